package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file is what the monkey does with its devices.

var (
	likelyKeys = strings.Fields("Up Down Left Right Enter Enter Space Space Tab Digit1 Digit2 Digit4 R H U C P " +
		"PageUp PageDown Home End Delete ControlLeft+S ControlLeft+Z ControlLeft+C ControlLeft+V")
	// keysOfBothHalves has keys of either seat.
	keysOfBothHalves = strings.Fields("W A S D Q E Space Space Digit1 Digit3 H U ShiftLeft " +
		"Up Down Left Right Enter Enter Period Slash ShiftRight")
	likelyButtons = []input.Control{
		input.PadA, input.PadA, input.PadB, input.PadX, input.PadY, input.PadLeftBumper, input.PadRightBumper,
		input.PadLeftTrigger, input.PadRightTrigger, input.PadUp, input.PadDown, input.PadLeft, input.PadRight,
	}
)

// fidget does one random thing.
func (m *monkey) fidget() {
	roll := m.chance.Below(100)
	switch {
	case roll < 20:
		m.clickAt(m.somewhereMarked())
	case roll < 28 && len(m.canvas.Labels) > 0:
		m.clickAt(pick(m.chance, m.canvas.Labels...).Area.Middle())
	case roll < 33:
		m.doubleClickAt(m.somewhereMarked())
	case roll < 48:
		m.keys(pick(m.chance, likelyKeys...))
	case roll < 50:
		m.keys("Escape")
	case roll < 65:
		m.playOn()
	case roll < 70:
		m.holdAnything()
	case roll < 76:
		m.pointAtOnce(m.anywhere(), m.oneIn(2))
	case roll < 78:
		first := m.reading.Fingers[:min(len(m.reading.Fingers), 1)]
		m.reading.Fingers = append(slices.Clone(first), input.Finger{ID: 2, At: m.anywhere()})
	case roll < 82:
		m.releaseAll()
		m.byTouch = m.oneIn(2)
	case roll < 85:
		m.write(pick(m.chance, "t", "T", "f", "p", ".", ",", "8D73 ", "é漢\x1b", strings.Repeat("W", 90)))
	case roll < 88:
		m.reading.Wheel = pick(m.chance, -3, -1, -0.04, 0, 0.04, 1)
		m.reading.RightTapped = m.oneIn(2)
	case roll < 91:
		m.plugOrUnplug()
	case roll < 92:
		m.resizeAnyhow()
	case roll < 93:
		m.reading.Focused = false
		m.wait(1)
		m.reading.Focused = true
	case roll < 95:
		m.bringText()
	case roll < 96:
		m.settle()
	default:
		m.wait(m.chance.Below(90))
	}
}

// playOn does something that a player in either seat might do in a game.
func (m *monkey) playOn() {
	roll := m.chance.Below(10)
	switch {
	case roll < 4:
		m.keys(pick(m.chance, keysOfBothHalves...))
	case roll < 7 && len(m.reading.Pads) > 0:
		m.padOf(pick(m.chance, m.reading.Pads...).ID, pick(m.chance, likelyButtons...))
	case roll < 9:
		m.pointAtOnce(m.somewhereMarked(), true).pointAtOnce(m.somewhereMarked(), true).letGo()
	default:
		m.wait(m.chance.Below(60))
	}
}

// mash works both halves of the keyboard and every gamepad at once for a while, with several ticks to a frame.
func (m *monkey) mash() {
	for range m.chance.Below(100) {
		key := control(pick(m.chance, keysOfBothHalves...))
		m.reading.Held[key] = m.oneIn(4)
		m.reading.Tapped[key] = m.reading.Held[key]
		for i := range m.reading.Pads {
			m.reading.Pads[i].Held[pick(m.chance, likelyButtons...)] = m.oneIn(4)
		}
		m.ticks++
		m.update()
		if !m.inGame() {
			break
		}
	}
	m.releaseAll()
}

// anywhere may be just outside the window.
func (m *monkey) anywhere() paint.Point { return m.within(m.canvas.Area.Inset(-10)) }

func (m *monkey) within(area paint.Rect) paint.Point {
	part := func() float64 { return float64(m.chance.Below(1000)) / 1000 }
	return area.Corner().Add(area.W*part(), area.H*part())
}

// somewhereMarked is on a control, a block, a well or the like.
func (m *monkey) somewhereMarked() paint.Point {
	if len(m.canvas.Spots) == 0 {
		return m.anywhere()
	}
	return m.within(pick(m.chance, m.canvas.Spots...).Area)
}

// holdAnything presses any key or button at all, which stays down. A stick may stay pushed too.
func (m *monkey) holdAnything() {
	if len(m.reading.Pads) == 0 || m.oneIn(2) {
		m.reading.Held = input.Controls{}
		m.hold(input.Control(m.chance.Below(int(input.PadA))))
		return
	}
	pad := &m.reading.Pads[m.chance.Below(len(m.reading.Pads))]
	pad.Held = input.Controls{}
	pad.Held[input.PadA+input.Control(m.chance.Below(len(pad.Held)-int(input.PadA)))] = true
	pad.Stick = paint.Point{X: pick(m.chance, -1, 0, 0, 0.6), Y: pick(m.chance, -0.6, 0, 0, 1)}
}

func (m *monkey) releaseAll() {
	m.reading.Held = input.Controls{}
	for i, pad := range m.reading.Pads {
		m.reading.Pads[i] = input.Pad{ID: pad.ID}
	}
	m.letGo()
}

func (m *monkey) isPlugged(id input.DeviceID) bool {
	return slices.ContainsFunc(m.reading.Pads, func(pad input.Pad) bool { return pad.ID == id })
}

func (m *monkey) plugIfOut(id input.DeviceID) {
	if !m.isPlugged(id) {
		m.plug(id)
	}
}

func (m *monkey) plugOrUnplug() {
	id := pick(m.chance, firstPad, secondPad)
	if m.isPlugged(id) {
		m.unplug(id)
	} else {
		m.plug(id)
	}
}

func (m *monkey) resizeAnyhow() {
	width := pick[float64](m.chance, 200, 320, 499, 500, 568, 800, 801, 1280, 2600)
	height := pick[float64](m.chance, 150, 320, 390, 568, 720, 1500)
	m.resize(width, height, pick(m.chance, 1, 1.25))
}

// bringText pastes a text, follows it as a link or drops it, perhaps with another. It may have been cut short.
func (m *monkey) bringText() {
	file := pick(m.chance, m.texts...)
	if m.oneIn(6) {
		file.Data = file.Data[:m.chance.Below(len(file.Data))]
	}
	switch m.chance.Below(5) {
	case 0, 1:
		m.pasteText(string(file.Data))
	case 2:
		m.followLink(string(file.Data))
	case 3:
		m.reading.Dropped = fstest.MapFS{file.Name: {Data: file.Data}}
	default:
		other := pick(m.chance, m.texts...)
		m.reading.Dropped = fstest.MapFS{file.Name: {Data: file.Data}, other.Name: {Data: other.Data}}
	}
}

// monkeyTexts has some of each kind of text that the game takes in.
func monkeyTexts(t *testing.T) []host.File {
	files := []host.File{
		{Name: "codes.txt", Data: []byte("8D73 F9BF")},
		{Name: "either.txt", Data: []byte("C02A AAAA AAAB 0AAA")},
		{Name: "link.txt", Data: []byte("blocks=8D73,F9BF")},
		{Name: "hatetris.txt", Data: []byte(hexGame)},
		{Name: "fumen.txt", Data: []byte(twoPages)},
		{Name: "board.txt", Data: []byte("XXXX..XXXX\nXXXX..XXXX")},
		{Name: "rubbish.txt", Data: []byte("how are you?\x00\xff")},
	}
	for _, path := range []string{
		"replay/testdata/modern-versus.replay", "replay/testdata/duel.replay", "replay/testdata/conveyor-team.replay",
		"replay/testdata/modern-drill.replay", "replay/testdata/conveyor-orders.replay", "study/testdata/faults.replay",
		"challenge/testdata/orders.challenge", "challenge/testdata/conveyor-arcade.challenge",
		"profile/testdata/format-1.backup",
	} {
		data, err := os.ReadFile("../internal/" + path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, host.File{Name: filepath.Base(path), Data: data})
	}
	return files
}

func (m *monkey) has(id string) bool { return slices.Contains(m.ids(), id) }

// try presses widgets in turn, and stops at one that is not there. Earlier moves may have changed what is offered.
func (m *monkey) try(ids ...string) {
	for _, id := range ids {
		inSight := func() bool { return m.spot(id).Visible.Has(m.spot(id).Area.Middle()) }
		for turn := 0; turn < scrollTries && m.has(id) && !inSight(); turn++ {
			m.scrollTowards(m.spot(id).Area.Middle())
		}
		if !m.has(id) {
			return
		}
		m.clickAt(m.spot(id).Area.Middle()).settle().note(m.seen)
	}
}

// tryWords presses those of the labels that are in sight when their turn comes.
func (m *monkey) tryWords(texts ...string) {
	for _, text := range texts {
		if _, found := m.find(text); found {
			m.click(text).note(m.seen)
		}
	}
}

// scrollTowards turns the wheel in the middle of the window's height, above or below a place.
func (m *monkey) scrollTowards(place paint.Point) {
	middle := m.canvas.Area.Middle().Y
	m.reading.Mouse = m.pixel(paint.Point{X: place.X, Y: middle})
	m.reading.Wheel = 1
	if place.Y > middle {
		m.reading.Wheel = -1
	}
	m.wait(5)
}
