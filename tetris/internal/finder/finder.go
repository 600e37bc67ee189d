// Package finder lists where a piece can come to rest by shifting, turning and
// falling, with all the time in the world.
//
// It moves every position of a row at once. A band holds one row of the
// search: 16 bits for each of the four states, a bit for each column of the box.
package finder

import (
	"math/bits"

	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

type band uint64

const (
	laneBits = 16
	// columns are the bits of a lane that stand for a box column. The rest stay
	// clear, so a shift never carries a position into the next state.
	columns = 1<<(well.Width+well.Margin) - 1
	// reach is the furthest that a kick moves a piece up or down.
	reach = 2
	// bands covers every box top, with room for a kick on either side.
	bands = well.MaxHeight + well.Margin + 2*reach
)

func (b band) lane(state int) uint16   { return uint16(b >> (state * laneBits)) }
func inLane(xs uint16, state int) band { return band(xs) << (state * laneBits) }

// shifted moves a set of box columns to the right.
func shifted(xs uint16, right int) uint16 {
	if right >= 0 {
		return xs >> right
	}
	return xs << -right
}

// A Finder searches for one piece under one turning system.
type Finder struct {
	piece *turning.Piece
	turns []int
	kicks bool
	cells [turning.States][4]struct{ x, y uint8 }
	// twins gives, for each state at the origin, the plainest position with the same cells.
	twins [turning.States]turning.Position
}

// New prepares a search that may use the given turns.
func New(piece *turning.Piece, turns []int) Finder {
	f := Finder{piece: piece, turns: turns, kicks: piece.HasKicks()}
	for state, shape := range piece.Shapes {
		i := 0
		for cell := range shape.Cells() {
			f.cells[state][i].x, f.cells[state][i].y = uint8(cell.X), uint8(cell.Y)
			i++
		}
		f.twins[state] = piece.Plainest(turning.Position{State: state})
	}
	return f
}

// Rests is a set of resting positions, no two of which cover the same cells.
type Rests struct {
	bands     [bands]band // indexed by box top + reach
	low, high int
}

// Count returns the size of the set.
func (r *Rests) Count() (n int) {
	for _, b := range r.bands[r.low:r.high] {
		n += bits.OnesCount64(uint64(b))
	}
	return n
}

// All yields the positions from the floor up.
func (r *Rests) All(yield func(turning.Position) bool) {
	for i := r.low; i < r.high; i++ {
		for b := uint64(r.bands[i]); b != 0; b &= b - 1 {
			bit := bits.TrailingZeros64(b)
			if !yield(turning.Position{State: bit / laneBits, X: well.Width - 1 - bit%laneBits, Top: i - reach}) {
				return
			}
		}
	}
}

type search struct {
	*Finder
	well          *well.Well
	free, reached [bands]band
	// known is the lowest band whose free positions are worked out; a search
	// seldom gets to the bottom of a stack.
	known int
}

// Find returns every resting place that the piece can reach from start.
func (f *Finder) Find(w *well.Well, start turning.Position) Rests {
	if !f.piece.Fits(w, start) {
		return Rests{}
	}
	// Every position in open air leads to every other, so skip down to the stack.
	height := w.Height()
	first := min(start.Top, height+well.Margin) + reach
	s := search{Finder: f, well: w, known: min(bands, max(first, height+well.Margin+reach)+2*reach+1)}
	limit := s.known - reach
	s.reached[first] = inLane(1<<(well.Width-1-start.X), start.State)

	low, high := first, first
	for pending := uint64(1) << first; pending != 0; {
		i := bits.Len64(pending) - 1
		pending &^= 1 << i
		if i >= limit {
			continue
		}
		low, high = min(low, i), max(high, i)
		pending |= s.spread(i)
	}
	return s.rests(low, high)
}

// spread makes every move from band i, and returns the bands that gained a position.
func (s *search) spread(i int) (gained uint64) {
	for s.known > max(i-reach, reach) {
		s.known--
		s.free[s.known] = s.freeAt(s.known - reach)
	}
	here, free := s.reached[i], s.free[i]
	for before := band(0); here != before; {
		before = here
		here |= (here<<1 | here>>1) & free
		here |= (here<<1 | here>>1) & free
		for _, turn := range s.turns {
			here |= band(bits.RotateLeft64(uint64(here), turn*laneBits)) & free
		}
	}
	s.reached[i] = here
	gained = s.add(i-1, here&s.free[i-1])
	if s.kicks {
		for _, turn := range s.turns {
			gained |= s.kick(i, turn)
		}
	}
	return gained
}

func (s *search) add(i int, positions band) (gained uint64) {
	if positions&^s.reached[i] == 0 {
		return 0
	}
	s.reached[i] |= positions
	return 1 << i
}

func (s *search) freeAt(top int) (free band) {
	rows := [4]well.Row{s.well.Solid(top), s.well.Solid(top - 1), s.well.Solid(top - 2), s.well.Solid(top - 3)}
	for state := range s.cells {
		var blocked well.Row
		for _, cell := range &s.cells[state] {
			blocked |= rows[cell.y&3] >> ((well.Margin - cell.x) & 3)
		}
		free |= inLane(^uint16(blocked)&columns, state)
	}
	return free
}

// kick tries the kicks for the positions of band i that cannot turn in place.
func (s *search) kick(i, turn int) (gained uint64) {
	stuck := s.reached[i] &^ band(bits.RotateLeft64(uint64(s.free[i]), -turn*laneBits))
	for from := 0; from < turning.States && stuck != 0; from++ {
		xs, to := stuck.lane(from), (from+turn)%turning.States
		if xs != 0 && s.piece.CentreRule[from] {
			xs &^= s.blockedAtCentre(to, i-reach)
		}
		for _, kick := range s.piece.Kicks[from][turn] {
			if xs == 0 {
				break
			}
			landed := shifted(xs, kick.X) & s.free[i+kick.Y].lane(to)
			gained |= s.add(i+kick.Y, inLane(landed, to))
			xs &^= shifted(landed, -kick.X)
		}
	}
	return gained
}

// blockedAtCentre returns the box columns where a state's first blocked cell is in the middle.
func (s *search) blockedAtCentre(state, top int) (xs uint16) {
	var earlier uint16
	for _, cell := range &s.cells[state] {
		blocked := uint16(s.well.Solid(top-int(cell.y)) >> (well.Margin - cell.x))
		if cell.x == 1 {
			xs |= blocked &^ earlier
		}
		earlier |= blocked
	}
	return xs
}

func (s *search) rests(low, high int) Rests {
	r := Rests{low: low - 1, high: min(bands, high+reach)}
	for i := low; i <= high; i++ {
		resting := s.reached[i] &^ s.free[i-1]
		if resting == 0 {
			continue
		}
		for state, twin := range &s.twins {
			r.bands[i+twin.Top] |= inLane(shifted(resting.lane(state), twin.X), twin.State)
		}
	}
	return r
}
