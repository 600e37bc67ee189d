package duelview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/contestview"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/wellview"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the screens around a Duel say about it.

// Tips returns what a player could not guess about the game that is starting.
func (*View) Tips(firstGame bool) []string {
	if !firstGame {
		return nil
	}
	return []string{"A block on par sends its par in rows. The well's rows jolt the belt."}
}

// Defeat names the winner, and gives the rounds.
func (v *View) Defeat() (title, why string) { return v.contest.Defeat() }

// HasCode is false: only a game for one has a code.
func (*View) HasCode() bool { return false }

// Practice reports false, as no other game can start from a Duel's position.
func (*View) Practice() (match.Setup, bool) { return match.Setup{}, false }

// FiguresOf returns a seat's figures over all the rounds.
func (v *View) FiguresOf(seat int) []paint.Figure {
	if seat == match.WellSeat {
		return wellview.TotalFigures(v.duel.WellTotals())
	}
	totals := v.duel.BeltTotals()
	return append(contestview.AttackFigures(totals.Sent, totals.Ticks),
		widget.Counted("Shipped", totals.Complete),
		widget.Captioned("On par", wording.Percent(totals.OnPar, totals.Complete)),
		widget.Counted("Missed", totals.Missed),
		widget.Counted("Jolts", totals.Jolts),
	)
}

// Recap tells an ended match from the belt's side. Its chart and its lesson are those of the last round.
func (v *View) Recap() catalog.Recap {
	wins := v.duel.Standing().Wins
	recap := v.belt.Recap()
	recap.Headline = catalog.CountOf(wins[match.BeltSeat], fmt.Sprintf("to %d in rounds", wins[match.WellSeat]))
	recap.Figures = v.FiguresOf(match.BeltSeat)
	recap.Run.Caption = "The last round"
	return recap
}
