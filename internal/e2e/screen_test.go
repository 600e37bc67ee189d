//go:build linux

package e2e

import (
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// A frame is what a program that was built with the probe tag says is on its screen. See ui/probe.go.
type frame struct {
	Number, Ticks int
	Window        area
	Labels        []struct {
		Text    string
		Visible area
	}
	Spots []spot
}

// A spot is a control, or an area that a view has marked, with its id.
type spot struct {
	ID            string
	Area, Visible area
}

// An area is in layout units. In the windows of these tests, those are the units of the mouse and of fingers too.
type area struct{ X, Y, W, H float64 }

func (a area) rectangle() image.Rectangle {
	return image.Rect(int(a.X), int(a.Y), int(a.X+a.W), int(a.Y+a.H))
}

// parseFrame returns an empty frame if there is no text yet.
func parseFrame(text string) (f frame) {
	if text == "" {
		return f
	}
	if err := json.Unmarshal([]byte(text), &f); err != nil {
		panic(err)
	}
	return f
}

// frameIn reads the file that a desktop program was given as CONVEYOR_FRAME.
func frameIn(path string) frame {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return frame{}
	}
	return parseFrame(string(must(text, err)))
}

func (f frame) words() (words []string) {
	for _, label := range f.Labels {
		words = append(words, label.Text)
	}
	return words
}

func (f frame) ids() (ids []string) {
	for _, marked := range f.Spots {
		ids = append(ids, marked.ID)
	}
	return ids
}

// label finds some words. If they are there twice it takes the later, since controls are drawn after titles.
func (f frame) label(words string) (image.Rectangle, bool) {
	for _, label := range slices.Backward(f.Labels) {
		place := label.Visible.rectangle()
		if label.Text == words && !place.Empty() {
			return place, true
		}
	}
	return image.Rectangle{}, false
}

// A screen is what a player would see, whether of a window, a guest or a tab.
type screen struct {
	t *testing.T
	// frame and picture return the latest of each.
	frame   func() frame
	picture func() image.Image
}

// newScreen returns a screen that, if the test fails, prints the words and ids that it last saw.
func newScreen(t *testing.T, latest func() frame, picture func() image.Image) screen {
	var seen frame
	t.Cleanup(func() {
		if t.Failed() && seen.Number > 0 {
			t.Logf("at tick %d the screen said %q, and had the ids %q", seen.Ticks, seen.words(), seen.ids())
		}
	})
	remember := func() frame {
		seen = latest()
		return seen
	}
	return screen{t: t, frame: remember, picture: picture}
}

// says reports whether some words are on the screen now.
func (s screen) says(words string) bool {
	_, found := s.frame().label(words)
	return found
}

// awaitWords waits for some words, and returns where they are.
func (s screen) awaitWords(words string) (place image.Rectangle) {
	s.t.Helper()
	eventually(s.t, "the words "+words, func() (found bool) {
		place, found = s.frame().label(words)
		return found
	})
	return place
}

// spot returns the area that is marked with an id, if all of it is in sight.
func (s screen) spot(id string) (image.Rectangle, bool) {
	f := s.frame()
	i := slices.IndexFunc(f.Spots, func(candidate spot) bool { return candidate.ID == id })
	if i < 0 {
		return image.Rectangle{}, false
	}
	// One pixel is allowed for rounding.
	whole := f.Spots[i].Area.rectangle()
	return whole, whole.Inset(1).In(f.Spots[i].Visible.rectangle())
}

func (s screen) awaitSpot(id string) (place image.Rectangle) {
	s.t.Helper()
	eventually(s.t, "the area "+id, func() (found bool) {
		place, found = s.spot(id)
		return found
	})
	return place
}

// awaitTicks lets the game play on.
func (s screen) awaitTicks(count int) {
	s.t.Helper()
	end := s.frame().Ticks + count
	eventually(s.t, "the game to play on", func() bool { return s.frame().Ticks >= end })
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// cellsAcross is the width and the height of a block.
const cellsAcross = 4

// cellOf returns the middle of one of a block's cells.
func cellOf(block image.Rectangle, column, row int) image.Point {
	side := block.Dx() / cellsAcross
	return block.Min.Add(image.Pt(column*side+side/2, row*side+side/2))
}

// slotCode is a block whose holes are an upright bar, so that the bar must be turned.
const slotCode = "BBBF"

// middleOfSlot returns the middle hole of a slotCode block.
func middleOfSlot(block image.Rectangle) image.Point { return cellOf(block, 1, 1) }

// aimAtSlot returns a place a little ahead of the first block's middle hole, as the belt runs on to the right.
func (s screen) aimAtSlot() image.Point {
	s.t.Helper()
	block := s.awaitSpot("block/1")
	quarterOfACell := block.Dx() / cellsAcross / 4
	return middleOfSlot(block).Add(image.Pt(quarterOfACell, 0))
}

// Colours of the Factory theme. Words say only what the game meant to draw, so the checks below look at pixels too.
var (
	badColor    = color.RGBA{0xff, 0x6b, 0x79, 0xff}
	holeColor   = color.RGBA{0x0a, 0x0e, 0x15, 0xff}
	accentColor = color.RGBA{0xff, 0xb9, 0x2e, 0xff}
)

// extent returns the box around the pixels of a colour in a part of a picture.
func extent(picture image.Image, within image.Rectangle, wanted color.RGBA) (box image.Rectangle) {
	// It takes several in a row, so that the soft edge of something else does not count.
	const leastRun = 4
	for y := within.Min.Y; y < within.Max.Y; y++ {
		run := 0
		for x := within.Min.X; x < within.Max.X; x++ {
			run++
			if color.RGBAModel.Convert(picture.At(x, y)) != wanted {
				run = 0
			}
			if run >= leastRun {
				box = box.Union(image.Rect(x+1-run, y, x+1, y+1))
			}
		}
	}
	return box
}

// isLit reports whether the button with its words at some place has the colour of the focus or of a push.
func isLit(picture image.Image, words image.Rectangle) bool {
	around := words.Inset(-words.Dy() / 2)
	return extent(picture, around, accentColor) == around
}

// showsMenu reports whether the main menu is on the screen, with its first button lit.
func (s screen) showsMenu() bool {
	f := s.frame()
	if _, isMenu := f.label("Block editor"); !isMenu {
		return false
	}
	first, found := f.label("Continue")
	if !found {
		first, _ = f.label("Conveyor")
	}
	return isLit(s.picture(), first)
}

// showsWell reports whether a game of Tetris is in sight.
func (s screen) showsWell() bool {
	well, found := s.spot("well")
	return found && extent(s.picture(), well, holeColor).Dx() > well.Dx()*9/10
}

// warning returns the last line of a notice with a red edge, or "" if none is showing.
func (s screen) warning() string {
	f := s.frame()
	if len(f.Labels) == 0 {
		return ""
	}
	// Notices are drawn last, and a notice's edge is less than three lines from its text.
	last := f.Labels[len(f.Labels)-1]
	words := last.Visible.rectangle()
	if extent(s.picture(), words.Inset(-3*words.Dy()), badColor).Dx() < words.Dx() {
		return ""
	}
	return last.Text
}

// awaitWarning waits for a notice with a red edge, and checks that the screen says something.
func (s screen) awaitWarning(part string) {
	s.t.Helper()
	eventually(s.t, "a warning", func() bool { return s.warning() != "" })
	wantWithin(s.t, "the warning", strings.Join(s.frame().words(), " "), part)
}
