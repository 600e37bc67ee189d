package seating

import "github.com/conveyor/conveyor/internal/match"

// A tally is the matches that each seat has won in a run of one game against one opponent.
type tally struct {
	kind     match.Kind
	opponent match.Opponent
	wins     [match.MostSeats]int
}

// CountMatch adds an ended match to the tally, and returns that. The winner may be match.Nobody.
func (s *Sofa) CountMatch(setup match.Setup, winner int) [match.MostSeats]int {
	if s.tally.kind != setup.Kind() || s.tally.opponent != setup.Opponent() {
		s.tally = tally{kind: setup.Kind(), opponent: setup.Opponent()}
	}
	if winner != match.Nobody {
		s.tally.wins[winner]++
	}
	return s.tally.wins
}

// swap keeps two people's wins with them as they change places.
func (t *tally) swap() {
	if t.opponent == match.Person {
		t.wins[0], t.wins[1] = t.wins[1], t.wins[0]
	}
}
