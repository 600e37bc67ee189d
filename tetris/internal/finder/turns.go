package finder

import "github.com/conveyor/conveyor/tetris/internal/turning"

// turnOnce goes round the states until turning into one of them reaches new places. It reports whether any did.
func (s *Search) turnOnce() (gained bool) {
	for range turning.States {
		state := (s.lastTurned + 1) % turning.States
		s.lastTurned = state
		free := &s.free[s.finder.states[state].twin]
		for word := s.top; word >= bottomWord; word-- {
			missed := free[word] &^ s.reached[state][word]
			if missed == 0 {
				continue
			}
			found := s.turnsInto(state, word, missed, everyTest)
			if found != 0 {
				s.spread(state, word, found)
				gained = true
			}
		}
		if gained {
			return true
		}
	}
	return false
}

// A testSet has a bit for some of a turn's tests: the lowest for the turn in place, and then one for each kick.
type testSet uint8

const everyTest = ^testSet(0)

// turnsInto returns those of some free places in which a turn from a reached place ends, by one of some tests.
func (s *Search) turnsInto(state, word int, targets uint64, tests testSet) (found uint64) {
	f := s.finder
	free := &s.free[f.states[state].twin]
	for _, e := range f.states[state].entries {
		reached := &s.reached[e.from]
		for i, test := range e.tests {
			arrivals := targets &^ found & reached.at(word, -test)
			if arrivals == 0 || tests&(1<<i) == 0 {
				continue
			}
			// A turn ends at the first test that fits.
			for _, earlier := range e.tests[:i] {
				arrivals &^= free.at(word, earlier-test)
			}
			if i > 0 && f.piece.CentreRule[e.from] {
				arrivals &^= s.blockedAtCentre(state, word, e.tests[0]-test)
			}
			found |= arrivals
			if found == targets {
				return found
			}
		}
	}
	return found
}

// blockedAtCentre returns the places of a word that are one step from a place
// where the piece's first blocked cell is in the middle column of its box.
func (s *Search) blockedAtCentre(state, word, step int) (places uint64) {
	var earlier uint64
	for cell := range s.finder.piece.Shapes[state].Cells() {
		blocked := s.solid.at(word, step+s.finder.states[state].stepTo(cell))
		if cell.X == turning.MiddleColumn {
			places |= blocked &^ earlier
		}
		earlier |= blocked
	}
	return places
}
