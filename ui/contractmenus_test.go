package ui

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
)

func (r *rig) toContract() *rig { return r.home().click("Conveyor").press("mode/contract") }

func TestAWinOpensTheNextGrade(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).dealWinner().toContract().sees("Win grade 1 to open")
	want(t, "grade 2 can be chosen", slices.Contains(r.ids(), "grade/2"), false)
	r.press("start").playOut(carefulMove).sees("Contract won", "8 of 8", "Grade 2 is open", conveyor.AboutGrade(2))
	r.press("next")
	want(t, "the next game's grade", r.conveyorConfig().Grade, 2)
	r.playOut(scrapping).sees("Quota missed", "0 of 8", "grade 2").keys("Escape").wantOn("start", "grade 2")

	r = r.restart(Options{}).click("Conveyor").wantOn("mode/contract", "Grade 2: 0 of 8").press("mode/contract")
	r.wantOn("start", "grade 2").wantOn("grade/1", "Won").sees("Win grade 2 to open").press("grade/1").sees("8 batches")
	r.home().click("Conveyor").sees("Mixed pack").lacks("grade").home()
	r.click("Scores", "Lifetime statistics").sees("Batches 8", "Contracts won 1")
}

func TestTheSettingsCannotOpenAGrade(t *testing.T) {
	r := veteran(t)
	r.profile.Settings.Update(func(s *profile.Settings) { s.Conveyor[match.GradeKey] = "5" })
	want(t, "the grade", r.toContract().press("start").conveyor().Contract().Grade, 1)
}

// passBatches plays on until that many have been passed.
func (r *rig) passBatches(batches int) *rig {
	passed := func() bool { return r.conveyor().Contract().Passed == batches }
	return r.repeatUntil("the batches are passed", passed, func() { r.move(carefulMove(r.conveyor())) })
}

func TestAContractWithABatchRanksEvenWithNoPoints(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).dealWinner().toContract().press("start").passBatches(1)
	r.keys("P").press("end")
	if score := r.rankedEntries()[0].Score; score > 0 {
		t.Fatalf("got the score %d, want none above 0 once the next batch counts as misses", score)
	}
	r.sees("A new best!").press("play-again").passBatches(2).keys("P").sees("costs 6 points").press("end")
	r.wait(stampTicks).sees("A new best!", "2 of 8").home().click("Scores").sees("2 batches", "1 batch")
	r.home().click("Conveyor").wantOn("mode/contract", "Best: batch 2")
}

func TestAContractIsContinuedAndWatched(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).dealWinner().toContract().press("start").passBatches(1).keys("P")
	hash := r.recorder().Game.Hash()
	r = r.restart(Options{}).prompted().toContract().press("continue")
	want(t, "the continued game", r.recorder().Game.Hash(), hash)
	r.press("resume").playOut(carefulMove).sees("Contract won")

	board := r.tapNextBoard()
	r.press("watch").wait(2).keys("End").lacks("may not play")
	want(t, "batches in the replay", board.shown.Summary().Batches, conveyor.ContractBatches())
}
