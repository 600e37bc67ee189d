package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/study"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the screens around a game say about it.

// Tips returns what a player could not guess about the game that is starting.
func (v *View) Tips(firstGame bool) (tips []string) {
	if firstGame && v.byTouch() {
		tips = append(tips, v.gestureTip())
	}
	if v.traits.TakesBack && v.player != nil {
		tips = append(tips, "A piece that takes too many presses comes back.")
	}
	if v.traits.Hints && v.ranked {
		tips = append(tips, "A hint or an undo keeps this game off the score tables.")
	}
	return tips
}

func (v *View) gestureTip() string {
	if v.offers(input.HardDrop) {
		return "Drag to move, double-tap to turn, swipe up to drop."
	}
	return "Drag to move, double-tap to turn, swipe down to lower."
}

// Defeat names the way in which the game was lost, and explains it.
func (v *View) Defeat() (title, why string) {
	_, hasBar := v.game.Bar()
	switch {
	case v.game.Reason() == tetris.BlockOut:
		return "Block out", "A new piece had no room to come in."
	case hasBar:
		return "Lock out", "A piece locked above the bar."
	}
	return "Lock out", "A piece locked above the top."
}

// HasCode reports whether the game can be given as a HATETRIS code.
func (v *View) HasCode() bool { return v.match.HasCode() }

// Practice returns a game of Zen that starts from where this one stands.
func (v *View) Practice() (match.Setup, bool) { return match.TetrisSetup(v.match.ZenFromHere()), true }

// Recap tells an ended game, for its results.
func (v *View) Recap() catalog.Recap {
	v.countCrates()
	recap := catalog.Recap{
		Headline: v.finalHeadline(),
		Figures:  v.finalFigures(),
		Pace:     "Pace: pieces a minute",
		Lesson:   v.lesson(),
		Crates:   v.crates,
		Keepsake: func(r paint.Rect) { DrawWell(v.canvas, v.settings, v.game, r) },
	}
	recap.HasFaults = v.hasFaults()
	if v.hasSplits() && v.splits().Passed() > 0 {
		recap.Run = v.splitsChart()
	}
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		recap.Counts = append(recap.Counts, widget.Counted(kind.String(), v.game.Stats().Dealt[kind]))
	}
	return recap
}

// finalHeadline is what the game is ranked by, and how far it got.
func (v *View) finalHeadline() catalog.Headline {
	g := v.game
	headline := catalog.CountOf(g.Score(), wording.Count(g.Lines(), "line"))
	switch {
	case v.traits.Race && g.Reason() == tetris.GoalReached:
		headline.Value = int64(g.Ticks())
		headline.Format = func(ticks int64) string { return wording.Stopwatch(int(ticks)) }
	case v.traits.Race && g.Goal().Garbage > 0:
		return catalog.CountOf(v.rowsDug(), "of "+wording.Count(g.Goal().Garbage, "row"))
	case v.traits.Race:
		// Points mean nothing in a race, so one that was not finished says how far it got.
		return catalog.CountOf(g.Lines(), "of "+wording.Count(g.Goal().Lines, "line"))
	case g.Grade() != "":
		headline.Aside = "grade " + g.Grade()
	case v.traits.Levels:
		headline.Aside = fmt.Sprint("level ", g.Level())
	}
	return headline
}

func (v *View) rowsDug() int { return max(0, v.game.Goal().Garbage-v.game.GarbageLeft()) }

// clears counts the pieces that cleared so many lines.
func (v *View) clears(lines int) int {
	all := v.game.Stats().Clears
	return all[tetris.NoSpin][lines] + all[tetris.MiniSpin][lines] + all[tetris.FullSpin][lines]
}

func (v *View) finalFigures() []paint.Figure {
	g := v.game
	s := g.Stats()
	time := widget.Captioned("Time", wording.Stopwatch(g.Ticks()))
	pieces := widget.Counted("Pieces", s.Pieces)
	if v.traits.Race && g.Reason() == tetris.GoalReached {
		// The headline has the time already.
		time, pieces = pieces, time
	}
	speed := widget.Captioned("Pieces/s", wording.Ratio(s.Pieces*match.Second, int(g.Ticks())))
	finesse := widget.Captioned("Finesse", v.finesse())
	first := []paint.Figure{time, speed, finesse}
	switch {
	case v.traits.TakesBack:
		first = []paint.Figure{widget.Counted("Faults", s.TakenBack), finesse, speed, time}
	case v.traits.Console:
		first = []paint.Figure{
			widget.Captioned("Tetris rate", v.tetrisRate()),
			widget.Counted("Drought", s.LongestDrought),
			widget.Counted("Burned", g.Lines()-v.linesInTetrises()),
			time, speed,
		}
	case !study.RatesFinesse(g):
		first = []paint.Figure{time, speed}
	}
	return append(first,
		widget.Counted("Lines", g.Lines()),
		widget.Counted("Level", g.Level()),
		pieces,
		widget.Counted("Singles", v.clears(1)),
		widget.Counted("Doubles", v.clears(2)),
		widget.Counted("Triples", v.clears(3)),
		widget.Counted("Tetrises", v.clears(mostLines)),
		widget.Counted("T-spins", v.match.Spins()),
		widget.Counted("All clears", s.EmptyWells),
		widget.Counted("Best combo", s.LongestCombo),
		widget.Captioned("Keys/piece", wording.Ratio(s.Keys, s.Pieces)),
		widget.Counted("Score", g.Score()),
	)
}
