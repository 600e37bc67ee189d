package beltmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// Outcome sums up an ended game that is not of puzzles. Only a contract has more to it than its score.
func (m *Menus) Outcome(game *conveyor.Game, result match.Result) catalog.Outcome {
	if !game.Traits().Dealt {
		return catalog.Outcome{}
	}
	status := game.Contract()
	outcome := catalog.Outcome{
		Subtitle: fmt.Sprint("Contract, grade ", status.Grade),
		Headline: []paint.Figure{
			widget.Captioned("Batches", fmt.Sprintf("%d of %d", status.Passed, conveyor.Batches)),
			widget.Counted("Points", result.Score),
		},
	}
	if status.Passed < conveyor.Batches {
		return outcome
	}
	outcome.Title = "Contract won"
	outcome.Why = "You met every quota."
	switch next := status.Grade + 1; {
	case next > conveyor.Grades:
		outcome.Remark = "That was the hardest grade."
	case next <= m.Profile.Progress.Get().HighestGrade():
		outcome.Remark = fmt.Sprintf("Grade %d is open. %s", next, conveyor.AboutGrade(next))
		outcome.NextLabel = fmt.Sprint("Play grade ", next)
		outcome.Next = contractAt(next)
	}
	return outcome
}
