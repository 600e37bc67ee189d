package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the screens around a game of Versus say about it.

// Tips returns what a player could not guess about the game that is starting.
func (v *Versus) Tips(firstGame bool) []string { return v.sides[0].view.Tips(firstGame) }

// Defeat names the winner, and gives the rounds.
func (v *Versus) Defeat() (title, why string) { return v.contest.Defeat() }

// HasCode is false: only a game for one has a code.
func (*Versus) HasCode() bool { return false }

// Practice returns a game of Zen that starts from where the first seat's well stands.
func (v *Versus) Practice() (match.Setup, bool) { return v.sides[0].view.Practice() }

// FiguresOf returns a seat's figures over all the rounds.
func (v *Versus) FiguresOf(seat int) []paint.Figure { return TotalFigures(v.match.Totals(seat)) }

// TotalFigures returns the figures of a well in a contest, those that matter most first.
func TotalFigures(t match.WellTotals) []paint.Figure {
	spins := 0
	for lines := range t.Stats.Clears[tetris.FullSpin] {
		spins += t.Stats.Clears[tetris.MiniSpin][lines] + t.Stats.Clears[tetris.FullSpin][lines]
	}
	return append(attackFigures(t.Sent, t.Stats.Pieces, t.Ticks),
		widget.Counted("Lines", t.Lines),
		widget.Counted("Tetrises", t.Stats.Clears[tetris.NoSpin][mostLines]),
		widget.Counted("T-spins", spins),
		widget.Counted("Best combo", t.Stats.LongestCombo),
		widget.Captioned("Sent/piece", wording.Ratio(t.Sent, t.Stats.Pieces)),
		widget.Captioned("Finesse", wording.Percent(t.Stats.Efficient, t.Stats.Pieces)),
	)
}

// Recap tells an ended match from the first seat's side.
func (v *Versus) Recap() catalog.Recap {
	wins := v.match.Standing().Wins
	first := v.sides[0].view
	return catalog.Recap{
		Headline: catalog.CountOf(wins[0], fmt.Sprintf("to %d in rounds", wins[1])),
		Figures:  v.FiguresOf(0),
		Pace:     "Pace: pieces a minute",
		Lesson:   v.lesson(),
		Crates:   make([]bool, min(v.match.Totals(0).Sent, mostCrates)),
		Keepsake: func(r paint.Rect) { DrawWell(v.canvas, first.settings, first.game, r) },
	}
}

// lesson puts making each line count before speed.
func (v *Versus) lesson() catalog.Lesson {
	first := v.sides[0].view
	totals := v.match.Totals(0)
	if totals.Sent >= totals.Lines && totals.Lines > 0 {
		return first.speedLesson()
	}
	sent := fmt.Sprintf("Your %s sent %s.", wording.Count(totals.Lines, "line"), wording.Count(totals.Sent, "row"))
	if totals.Lines == 0 {
		sent = "Clear lines to attack."
	}
	return first.teach("Hit harder", sent+" One line alone sends nothing, and four at once send four.", fourAtOnce)
}
