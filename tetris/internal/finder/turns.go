package finder

import "github.com/conveyor/conveyor/tetris/internal/turning"

// turnIntoTheRest tries to turn into each free place that has not been reached, until that gains nothing.
func (s *Search) turnIntoTheRest() {
	f := s.finder
	// Each gain may open a way into the other states, so the search ends after a whole round without one.
	for state, idle := 0, 0; idle < turning.States; state = (state + 1) % turning.States {
		idle++
		free := &s.free[f.states[state].twin]
		for word := s.top; word >= bottomWord; word-- {
			missed := free[word] &^ s.reached[state][word]
			if missed == 0 {
				continue
			}
			near, far := s.turnsInto(state, word, missed)
			if near|far != 0 {
				s.spread(state, word, near|far)
				idle = 1
			}
		}
	}
	for twin := f.shapes; twin < turning.States; twin++ {
		for word := bottomWord; word <= s.top; word++ {
			s.reached[f.states[twin].twin][word] |= s.reached[twin][word]
		}
	}
}

// turnsInto returns those of some free places in which a turn from a reached place ends.
// It tells the piece's far kick from all the other tests, since that decides a spin.
func (s *Search) turnsInto(state, word int, targets uint64) (near, far uint64) {
	f := s.finder
	free := &s.free[f.states[state].twin]
	for _, e := range f.states[state].entries {
		reached := &s.reached[e.from]
		for i, test := range e.tests {
			arrivals := targets & reached.at(word, -test)
			if arrivals == 0 {
				continue
			}
			// A turn ends at the first test that fits.
			for _, earlier := range e.tests[:i] {
				arrivals &^= free.at(word, earlier-test)
			}
			if i > 0 && f.piece.CentreRule[e.from] {
				arrivals &^= s.blockedAtCentre(state, word, e.tests[0]-test)
			}
			if i > 0 && i == f.piece.FarKick {
				far |= arrivals
			} else {
				near |= arrivals
			}
		}
	}
	return near, far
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
