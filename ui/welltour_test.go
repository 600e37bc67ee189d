package ui

import (
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file is the tour of Tetris and the editor in their fullest and their worst states.

func TestTourOfTheWellAndTheWorkshop(t *testing.T) {
	skipIfShort(t)
	atEverySize(t, tourWellAndWorkshop)
	for _, id := range theme.BuiltIn()[1:] {
		t.Run(id, func(t *testing.T) {
			r := newRig(t, Options{})
			r.profile.Settings.Update(func(s *profile.Settings) { s.SetTheme(id) })
			tourWellAndWorkshop(r.wait(1))
		})
	}
}

func tourWellAndWorkshop(r *rig) {
	r.home().start(well(tetris.Config{Mode: tetris.Dig, Previews: new(5)}, "")).wait(countdownTicks).keys("C")
	nearlyFull := func() bool { return r.tetris().Height() > 17 }
	r.repeatUntil("the well is nearly full", nearlyFull, func() { r.keys("Space") })
	r.touchNothing().wait(20).inspect("danger")

	r.home().click("Tetris").press("custom", "randomizer", "gravity", "turning", "hold", "lock-delay", "ghost")
	r.inspect("custom-changed")
	r.press("start").lose().home().touchNothing().click("Tetris").inspect("setup-scored")
	for _, rules := range tetris.Modern.Values()[1:] {
		r.press("rules/" + string(rules)).inspect("setup-" + string(rules))
	}

	r.home().click("Block editor")
	for x := 1.5; x < 4; x++ {
		r.wait(afterATap).clickAt(r.onCells("cells", x, 0.5))
	}
	r.inspect("faulty-block")
}

// BenchmarkWellFrame is one tick of Tetris over a deep stack, with the recording of its frame.
func BenchmarkWellFrame(b *testing.B) {
	r := newRig(b, well(tetris.Config{Mode: tetris.Dig, Gravity: tetris.NoGravity}, ""))
	b.ReportAllocs()
	for b.Loop() {
		r.wait(1)
	}
}

func TestGenerateAddsTheBlockOfTheParThatItShows(t *testing.T) {
	r := newRig(t, Options{Edit: true}).press("generate").keys("Down Right").press("another", "add-it")
	r.sees("61 blocks", "Par 4")
	r.press("generate", "another", "cancel").sees("61 blocks")
}

func TestPacksSayHowToGetOneUntilThePlayerHas(t *testing.T) {
	const advice = "You have no pack of your own"
	r := newRig(t, Options{Edit: true}).press("packs").sees(advice)
	r.press("new-pack", "confirm", "packs").lacks(advice)
}
