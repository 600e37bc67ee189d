package challenge

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
)

// A Verdict is how a race ended for the player.
type Verdict int

// The verdicts.
const (
	Lost Verdict = iota - 1
	Tied
	Won
)

// A Comparison is the player's game beside a rival's.
type Comparison struct {
	Verdict Verdict
	// Measure is what decided it, or in a tie the first that the mode ranks by. Yours and Theirs are its values.
	Measure       match.Measure
	Yours, Theirs int64
}

// Compare ranks the player's game against the rival's, as the mode's own table would.
// The game must be from the rival's Setup. The result is the Recorder's, which knows if the player quit.
func (r *Rival) Compare(game match.Game, result match.Result) Comparison {
	if !result.Over() {
		result = game.ResultIfQuit()
	}
	return compare(match.MarksOf(game, result), r.marks)
}

// CompareWith ranks a game that the player has already played, such as the one that this rival is an answer to.
func (r *Rival) CompareWith(yours *Rival) Comparison { return compare(yours.marks, r.marks) }

func compare(yours, theirs []match.Mark) Comparison {
	at := func(i int, verdict Verdict) Comparison {
		return Comparison{Verdict: verdict, Measure: yours[i].Measure, Yours: yours[i].Value, Theirs: theirs[i].Value}
	}
	for i := range min(len(yours), len(theirs)) {
		if order := yours[i].Compare(theirs[i]); order != 0 {
			return at(i, Verdict(order))
		}
	}
	if yours[0].Measure == match.Finish {
		// That both finished says less than the time that both took.
		return at(1, Tied)
	}
	return at(0, Tied)
}

// Margin returns by how much it was won or lost.
func (c Comparison) Margin() int64 { return max(c.Yours-c.Theirs, c.Theirs-c.Yours) }

// margins has the words for a Margin of one, and the pattern for any other.
var margins = map[match.Measure]struct{ one, many string }{
	match.Points:  {"1 point", "%s points"},
	match.Lines:   {"1 line", "%s lines"},
	match.Garbage: {"1 row", "%s rows"},
	match.Level:   {"1 level", "%s levels"},
	match.Blocks:  {"1 block", "%s blocks"},
	match.OnPar:   {"1 block on par", "%s blocks on par"},
	match.Batches: {"1 batch", "%s batches"},
	match.Solved:  {"1 puzzle", "%s puzzles"},
	match.Hints:   {"1 hint", "%s hints"},
	match.Lifts:   {"1 lift", "%s lifts"},
}

// Sentence tells the player who won, and by how much. It has no name in it, so it suits any rival.
func (c Comparison) Sentence() string {
	switch {
	case c.Verdict == Tied:
		return "It is a tie."
	case c.Measure == match.Finish && c.Verdict == Won:
		return "You won, since only you reached the goal."
	case c.Measure == match.Finish:
		return "You lost, since you did not reach the goal."
	case c.Verdict == Won:
		return fmt.Sprintf("You won by %s.", c.marginText())
	}
	return fmt.Sprintf("You lost by %s.", c.marginText())
}

func (c Comparison) marginText() string {
	switch {
	case c.Measure == match.Time:
		return wording.Stopwatch(int(c.Margin()))
	case c.Margin() == 1:
		return margins[c.Measure].one
	}
	return fmt.Sprintf(margins[c.Measure].many, wording.Number(c.Margin()))
}
