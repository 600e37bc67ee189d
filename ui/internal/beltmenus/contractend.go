package beltmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
)

// Outcome sums up an ended game that is not of puzzles. Only a contract has more to it than its score.
func (m *Menus) Outcome(game *conveyor.Game, result match.Result) catalog.Outcome {
	if !game.Traits().Dealt {
		return catalog.Outcome{}
	}
	status := game.Contract()
	outcome := catalog.Outcome{
		Subtitle: fmt.Sprint("Contract, grade ", status.Grade),
		Headline: catalog.CountOf(status.Passed, fmt.Sprintf("of %d batches", conveyor.ContractBatches())),
	}
	outcome.Headline.Aside = wording.Count(int(result.Score), "point")
	if status.Passed < conveyor.ContractBatches() {
		return outcome
	}
	outcome.Title = "Contract won"
	outcome.Why = "You met every quota."
	switch next := status.Grade + 1; {
	case next > conveyor.HighestGrade():
		outcome.Remark = "That was the hardest grade."
	case next <= m.Profile.Progress.Get().HighestGrade():
		outcome.Remark = fmt.Sprintf("Grade %d is open. %s", next, conveyor.AboutGrade(next))
		outcome.NextLabel = fmt.Sprint("Play grade ", next)
		outcome.Next = contractAt(next)
	}
	return outcome
}
