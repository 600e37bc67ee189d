package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
)

func (r *rig) rankedEntries() (entries []profile.Score) {
	for _, table := range r.settle().profile.Scores.Get().Tables {
		entries = append(entries, table.Entries...)
	}
	return entries
}

func TestNoWayOfLeavingAGameSparesItsMisses(t *testing.T) {
	skipIfShort(t)
	ways := map[string]func(*rig) *rig{
		"killing the program": func(r *rig) *rig { return r.restart(Options{}) },
		"Quit":                func(r *rig) *rig { return r.keys("P").click("Quit") },
		"Restart":             func(r *rig) *rig { return r.keys("P").click("Restart") },
		"starting another":    func(r *rig) *rig { return r.keys("P").restart(belt(conveyor.Arcade, ledge)) },
	}
	for name, leave := range ways {
		r := newRig(t, belt(conveyor.Arcade, ledge)).fillOnPar(6)
		want(t, "scores after "+name, len(leave(r).rankedEntries()), 0)
	}

	r := newRig(t, belt(conveyor.Arcade, ledge)).fillOnPar(6).wait(100).restart(Options{}).click("Continue")
	score := int64(r.conveyor().Score())
	want(t, "the score of a continued game that is ended", r.click("End and score").rankedEntries()[0].Score, score-3)
}

func TestZenIsRankedByBlocksOnPar(t *testing.T) {
	r := newRig(t, belt(conveyor.Zen, ledge))
	finish := func(points int, keys string) {
		r.repeatUntil("there are enough points", func() bool { return r.conveyor().Score() == points }, func() {
			if front := r.conveyor().Belt()[0]; !front.Complete() {
				r.keys(keys)
			}
			r.hold(control("Space")).wait(20).release(control("Space"))
		})
		r.keys("P").click("End and score").settle()
	}
	finish(1, "Digit2 Enter")
	r.click("Play again")
	finish(3, "Digit1 Enter")
	r.sees("Number 2 in the table. The best is 1 on par.")
}
