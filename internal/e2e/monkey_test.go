//go:build linux

package e2e

import (
	"errors"
	"flag"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/rng"
)

var monkeyTicks = flag.Int("monkey-ticks", 20_000, "how long the random player goes on")

// likelyKeys are those that get somewhere. The most useful are listed twice.
var likelyKeys = []ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeyTab,
	ebiten.KeyDigit1, ebiten.KeyDigit3, ebiten.KeyH,
	ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
}

var shortcutKeys = []ebiten.Key{ebiten.KeyS, ebiten.KeyZ, ebiten.KeyY}

// A monkey queues random input for a guest.
type monkey struct {
	guest  *guest
	chance *rng.Source
	// The next action happens at x and y, and holds what it presses for some ticks.
	x, y  float64
	ticks int
}

// monkeyActions says how many times in a thousand the monkey does each thing.
var monkeyActions = []struct {
	share int
	do    func(*monkey)
}{
	{400, (*monkey).pressLikelyKey},
	{20, (*monkey).pressEscape},
	{80, (*monkey).typeAnything},
	{20, (*monkey).pressShortcut},
	{50, (*monkey).doubleClick},
	{170, (*monkey).clickOrDrag},
	{180, (*monkey).tapOrSwipe},
	{70, (*monkey).usePadAndWheel},
	{3, (*monkey).resize},
	{7, (*monkey).rest},
}

// act queues one random action.
func (m *monkey) act() {
	size := m.guest.surface.Bounds().Size()
	m.x = float64(m.chance.Below(size.X))
	m.y = float64(m.chance.Below(size.Y))
	m.ticks = m.between(1, 5)
	roll := m.chance.Below(1000)
	for _, action := range monkeyActions {
		if roll < action.share {
			action.do(m)
			break
		}
		roll -= action.share
	}
	m.guest.AdvanceTicks(1)
}

// between returns a number from least up to, but not including, end.
func (m *monkey) between(least, end int) int { return least + m.chance.Below(end-least) }

func anyOf[T any](m *monkey, choices []T) T { return choices[m.chance.Below(len(choices))] }

func (m *monkey) press(keys ...ebiten.Key) {
	for _, key := range keys {
		m.guest.PressKey(key)
	}
	m.guest.AdvanceTicks(m.ticks)
	for _, key := range slices.Backward(keys) {
		m.guest.ReleaseKey(key)
	}
}

func (m *monkey) pressLikelyKey() { m.press(anyOf(m, likelyKeys)) }
func (m *monkey) pressEscape()    { m.press(ebiten.KeyEscape) }
func (m *monkey) pressShortcut()  { m.press(ebiten.KeyControlLeft, anyOf(m, shortcutKeys)) }

func (m *monkey) typeAnything() {
	// The characters run from the control codes through the Latin letters. The keys are the letters and sixty more.
	const characters, keys = 0x180, int(ebiten.KeyZ) + 60
	m.guest.TypeRune(rune(m.chance.Below(characters)))
	m.press(ebiten.Key(m.chance.Below(keys)))
}

func (m *monkey) doubleClick() {
	g := m.guest
	g.MoveCursor(m.x, m.y)
	for range 2 {
		g.PressMouseButton(ebiten.MouseButtonLeft)
		g.AdvanceTicks(m.ticks)
		g.ReleaseMouseButton(ebiten.MouseButtonLeft)
		g.AdvanceTicks(m.ticks)
	}
}

// clickOrDrag drags one time in three, and upwards, as from the bin to the belt.
func (m *monkey) clickOrDrag() {
	g := m.guest
	g.MoveCursor(m.x, m.y)
	g.PressMouseButton(ebiten.MouseButtonLeft)
	g.AdvanceTicks(1)
	if m.chance.Below(3) == 0 {
		across := float64(m.between(-200, 200))
		up := float64(m.between(0, 300))
		g.MoveCursor(m.x+across, m.y-up)
	}
	g.AdvanceTicks(m.ticks - 1)
	g.ReleaseMouseButton(ebiten.MouseButtonLeft)
}

// tapOrSwipe swipes one time in three, up or down.
func (m *monkey) tapOrSwipe() {
	g := m.guest
	g.PressTouch(firstFinger, m.x, m.y)
	g.AdvanceTicks(1)
	swipes := m.chance.Below(3) == 2
	down := float64(m.between(-200, 200))
	if swipes {
		g.MoveTouch(firstFinger, m.x, m.y+down)
	}
	g.AdvanceTicks(m.ticks - 1)
	g.ReleaseTouch(firstFinger)
}

func (m *monkey) usePadAndWheel() {
	g := m.guest
	g.holdPad(anyOf(m, padButtons))
	g.ScrollWheel(0, anyOf(m, []float64{-1, 0, 1}))
	g.AdvanceTicks(m.ticks)
	g.holdPad()
}

func (m *monkey) resize() { m.guest.resize(image.Pt(m.between(320, 1420), m.between(320, 920))) }
func (m *monkey) rest()   { m.guest.AdvanceTicks(m.between(0, 200)) }

// playFor goes on for about some ticks, or until the game ends.
func (m *monkey) playFor(ticks int) {
	const actionsPerFrame = 12
	for {
		for range actionsPerFrame {
			m.act()
		}
		m.guest.WaitTicks()
		if m.guest.ProcessedTicks() >= ticks || !m.guest.draw() {
			return
		}
	}
}

func TestMonkey(t *testing.T) {
	folder := newFolder(t)
	chance := rng.New("monkey")
	starts := 0
	for played := 0; played < *monkeyTicks; starts++ {
		g := startGuest(t, folder, desktopSize)
		m := monkey{guest: g, chance: &chance}
		m.playFor(*monkeyTicks - played)
		played += g.ProcessedTicks()
		// Esc on the main menu quits, which is the only way that the game may end.
		if err := g.Err(); err != nil && !errors.Is(err, ebiten.Termination) {
			t.Fatalf("after %d ticks: %v\n%s", played, err, &g.stderr)
		}
		g.stop()
	}

	want(t, "notices on opening everything", folder.complaints(), "")
	replays := folder.list("replays/*")
	for _, name := range replays {
		checkReplay(t, folder.read(name))
	}
	want(t, "files set aside", strings.Join(folder.list("*damaged*"), " "), "")
	wantAtLeast(t, "replays", len(replays), 1)
	t.Logf("%d ticks over %d starts: %d games of Tetris and %d of Conveyor finished, %d replays, %d packs",
		*monkeyTicks, starts, folder.gamesFinished("tetris"), folder.gamesFinished("conveyor"),
		len(replays), len(folder.packTitles()))
}
