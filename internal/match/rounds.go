package match

import "fmt"

// BreakTicks is the rest between two rounds of a Contest.
const BreakTicks = 3 * Second

const roundsToWin = 3

// rounds is the clock and the tally of a Contest. It is a plain value, so a copy is a clone.
type rounds struct {
	Standing
	// ticks counts the whole match, with its breaks.
	ticks  int
	reason string
}

func newRounds() rounds {
	return rounds{Standing: Standing{Round: 1, ToWin: roundsToWin, LastWinner: Nobody, Winner: Nobody}}
}

// A duty is what a Contest has to do on one tick.
type duty uint8

const (
	// rest is for a break, and for a match that is over.
	rest duty = iota
	// beginRound is to set the new round out. Its first tick of play is the next one.
	beginRound
	// playRound is to step both seats, and then call judge.
	playRound
)

// tick starts a tick of the match. It runs the clock and the break, and ends the match if a seat forfeits.
func (r *rounds) tick(inputs []Input) duty {
	if r.reason != "" {
		return rest
	}
	r.ticks++
	if inputs[0].Forfeits() || inputs[1].Forfeits() {
		r.finish(survivor(inputs[0].Forfeits(), inputs[1].Forfeits()), Forfeited)
		return rest
	}
	if r.Break == 0 {
		return playRound
	}
	r.Break--
	if r.Break > 0 {
		return rest
	}
	r.Round++
	return beginRound
}

// judge ends the round if a seat has lost it. If both have, it is a draw, which counts for neither.
func (r *rounds) judge(firstLost, secondLost bool) {
	if !firstLost && !secondLost {
		return
	}
	winner := survivor(firstLost, secondLost)
	r.LastWinner = winner
	r.Break = BreakTicks
	if winner == Nobody {
		return
	}
	r.Wins[winner]++
	if r.Wins[winner] == r.ToWin {
		r.finish(winner, GoalReached)
	}
}

// survivor returns the seat that has not lost, when at least one has.
func survivor(firstLost, secondLost bool) int {
	switch {
	case !firstLost:
		return 0
	case !secondLost:
		return 1
	}
	return Nobody
}

func (r *rounds) finish(winner int, reason string) {
	r.Winner = winner
	r.Break = 0
	r.reason = reason
}

// seed returns that of the present round. The first round has the match's own.
func (r *rounds) seed(ofMatch string) string {
	if r.Round == 1 {
		return ofMatch
	}
	return fmt.Sprintf("%s round %d", ofMatch, r.Round)
}

func (r *rounds) result(score int64) Result {
	return Result{Ticks: r.ticks, Score: score, Reason: r.reason, Wins: r.Wins}
}

// addTo folds the standing into a state hash.
func (r *rounds) addTo(d *digest) { d.add(r.Round, r.Wins[0], r.Wins[1], r.Break) }
