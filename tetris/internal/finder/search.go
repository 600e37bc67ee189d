package finder

import (
	"math/bits"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A Search finds the resting places of a piece, and then holds them. One value can be run again and again.
type Search struct {
	finder *Finder
	// top is the highest word that is searched. The word above it is kept right too, and the rest are stale.
	top int
	// solid is the stack, with its walls and floor.
	solid board
	// free is where each shape fits, and reached is where the piece can get to in each state.
	free, reached [turning.States]board
	// rests is the reached places from which each shape cannot fall.
	rests [turning.States]board
	// lastTurned is the state into which turns were tried last.
	lastTurned int
	// startWord and startBit are where a piece began that was too near the stack to move freely.
	startState, startWord int
	startBit              uint64
}

// Run searches from a start that is inside a well of so many rows. If the stack is in its way, it finds nothing.
func (s *Search) Run(f *Finder, stack *well.Packed, ceiling int, start turning.Position) {
	s.finder = f
	// With its box a row clear of the stack, the piece can get to any place in the open air.
	if min(start.Top, ceiling-1)-forms.Size >= stack.Height() {
		s.fallFromAir(stack)
	} else {
		s.fallFromStart(stack, ceiling, start)
	}
	// Turns cost the most, so they are tried only while some resting place has been missed.
	for {
		missed := s.collectRests()
		if !missed || !s.turnOnce() {
			return
		}
	}
}

// fallFromAir lets the piece rain down in every state and column.
func (s *Search) fallFromAir(stack *well.Packed) {
	f := s.finder
	// From higher than this, a turn cannot be kicked by the stack.
	s.top = wordOfRow(stack.Height() + 1)
	s.startBit = 0
	s.copyStack(stack)

	for shape := range f.shapes {
		state := &f.states[shape]
		free := &s.free[shape]
		reached := &s.reached[shape]
		reachedByTwin := &s.reached[state.lastTwin]
		places := state.air
		free[s.top+1] = places
		reached[s.top+1] = places
		reachedByTwin[s.top+1] = places
		for word := s.top; word >= bottomWord; word-- {
			fits := state.fits(s.solid[word], s.solid[word+1])
			places = flood(fallenFrom(places)&fits, fits)
			free[word] = fits
			reached[word] = places
			reachedByTwin[word] = places
		}
	}
}

// fallFromStart follows the piece from its one place, since the stack or the ceiling may be in its way.
func (s *Search) fallFromStart(stack *well.Packed, ceiling int, start turning.Position) {
	f := s.finder
	// The piece may climb over the stack by kicks, but has nothing to gain once its box is clear of it.
	s.top = min(wordOfRow(stack.Height()+forms.Size), topWord)
	s.copyStack(stack)
	s.addCeiling(ceiling)
	s.reached = [turning.States]board{}
	for shape := range f.shapes {
		for word := bottomWord; word <= s.top; word++ {
			s.free[shape][word] = f.states[shape].fits(s.solid[word], s.solid[word+1])
		}
		s.free[shape][s.top+1] = f.states[shape].fits(s.solid[s.top+1], aboveCeiling(ceiling, s.top+2))
	}

	state := &f.states[start.State]
	x := start.X + state.anchor.X
	y := start.Top - state.anchor.Y
	s.startState = start.State
	if f.shapes == 1 {
		s.startState = 0 // an O is searched in one state
	}
	s.startWord = wordOfRow(y)
	s.startBit = 1 << (y%well.RowsInWord*well.RowBits + well.Width - 1 - x) & s.free[state.twin][s.startWord]
	s.spread(s.startState, s.startWord, s.startBit)
}

func (s *Search) copyStack(stack *well.Packed) {
	s.solid[bottomWord-1] = ^uint64(0)
	for word := bottomWord; word <= s.top+1; word++ {
		s.solid[word] = stack.Word(word-bottomWord) | ^well.Inside
	}
}

func (s *Search) addCeiling(ceiling int) {
	for word := bottomWord; word <= s.top+1; word++ {
		s.solid[word] |= aboveCeiling(ceiling, word)
	}
}

// aboveCeiling returns the bits of a word that are too high for any cell, or are in the walls.
func aboveCeiling(ceiling, word int) uint64 {
	rowsUnder := max(ceiling-(word-bottomWord)*well.RowsInWord, 0)
	return ^uint64(0)<<(rowsUnder*well.RowBits) | ^well.Inside
}

// fits returns the places in a word where no cell of the piece is solid. Its cells may reach into the word above.
func (s *state) fits(solid, above uint64) uint64 {
	blocked := straddle(solid, above, uint(s.cells[0])) |
		straddle(solid, above, uint(s.cells[1])) |
		straddle(solid, above, uint(s.cells[2])) |
		straddle(solid, above, uint(s.cells[3]))
	return well.Inside &^ blocked
}

// spread marks some places of a word as reached, with all that shifting and falling lead to from there.
func (s *Search) spread(state, word int, places uint64) {
	free := &s.free[s.finder.states[state].twin]
	reached := &s.reached[state]
	for places != 0 {
		reached[word] = flood(reached[word]|places, free[word])
		places = fallenFrom(reached[word]) & free[word-1] &^ reached[word-1]
		word--
	}
}

// collectRests brings the rests up to date, and reports whether the piece could rest somewhere not yet reached.
func (s *Search) collectRests() (missed bool) {
	var unreached uint64
	for shape := range s.finder.shapes {
		twin := s.finder.states[shape].lastTwin
		var freeUnder uint64
		for word := bottomWord; word <= s.top; word++ {
			free := s.free[shape][word]
			canFall := free<<well.RowBits | freeUnder>>(well.WordBits-well.RowBits)
			resting := free &^ canFall
			reached := s.reached[shape][word] | s.reached[twin][word]
			s.rests[shape][word] = resting & reached
			unreached |= resting &^ reached
			freeUnder = free
		}
	}
	return unreached != 0
}

// Count returns the number of resting places. No two of them cover the same cells.
func (s *Search) Count() (n int) {
	for shape := range s.finder.shapes {
		for word := bottomWord; word <= s.top; word++ {
			n += bits.OnesCount64(s.rests[shape][word])
		}
	}
	return n
}

// All yields the resting places, each in the lowest state that covers its cells.
func (s *Search) All(yield func(Place) bool) {
	for shape := range s.finder.shapes {
		for word := bottomWord; word <= s.top; word++ {
			for places := s.rests[shape][word]; places != 0; places = withoutFirst(places) {
				if !yield(firstOf(places, shape, word)) {
					return
				}
			}
		}
	}
}

// firstOf returns the place that the lowest set bit of a word stands for.
func firstOf(places uint64, state, word int) Place {
	return Place{state: uint16(state), bit: uint16((word-bottomWord)*well.WordBits + bits.TrailingZeros64(places))}
}

func withoutFirst(places uint64) uint64 { return places & (places - 1) }
