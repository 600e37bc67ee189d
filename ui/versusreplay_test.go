package ui

import (
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// winRounds has the second seat drop its pieces until the first has won that many rounds.
func (r *rig) winRounds(wins int) *rig {
	recorder := r.recorder()
	won := func() bool { return recorder.Result().Wins[0] == wins }
	return r.repeatUntil("the rounds are won", won, func() { r.padOf(secondPad, input.PadUp).wait(8) })
}

func TestVersusIsListedByItsRoundsAndCanBeContinued(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(match.VersusSetup(match.Person), firstPad, secondPad).winRounds(1)
	hash := r.recorder().Game.Hash()
	r.saveNow()
	r = r.restart(Options{}).click("Tetris", "Start").wait(5).press("pause", "quit")
	r.home().click("Replays").settle().sees("Tetris Versus", "1 – 0", "unfinished, Two players")
	r.click("Tetris Versus").settle().sees("Watch").press("continue")
	want(t, "the state after Continue", r.recorder().Game.Hash(), hash)
}
