// Package finder lists where a piece can come to rest by shifting, turning and
// falling, with all the time in the world.
//
// It keeps all the positions of a row in one word, and so moves them all at once.
package finder

import (
	"math/bits"

	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A band is a set of positions that have the same box top. Each state has a lane of it,
// in which the leftmost column has the highest bit, as in a well.Row.
type band uint64

const (
	laneBits = 16
	// columns are the bits of a lane that stand for a box column. The rest stay
	// clear, so a shift never carries a position into the next state.
	columns = 1<<(well.Width+well.Margin) - 1
	// reach is the furthest that a kick moves a piece up or down.
	reach = 2
	// bands covers every box top, with room for a kick on either side. A band's index is its top + reach.
	bands = well.MaxHeight + well.Margin + 2*reach
)

func (b band) lane(state int) uint16   { return uint16(b >> (state * laneBits)) }
func inLane(xs uint16, state int) band { return band(xs) << (state * laneBits) }

// bandOf returns the band that holds just one position, whatever its top.
func bandOf(at turning.Position) band { return inLane(1<<(well.Width-1-at.X), at.State) }

// turned moves every position into the lane of the state that a turn leads to.
func (b band) turned(turn int) band { return band(bits.RotateLeft64(uint64(b), turn*laneBits)) }

// sidesteps returns the positions one column to the left or the right.
func (b band) sidesteps() band { return b<<1 | b>>1 }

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
	cells [turning.States][4]boxCell
	// twins gives, for each state at the origin, the canonical position with the same cells.
	twins [turning.States]turning.Position
}

// A boxCell is a cell of a piece, counted from the top left of its box.
type boxCell struct{ x, y uint8 }

// New prepares a search that may use the given turns.
func New(piece *turning.Piece, turns []int) Finder {
	f := Finder{piece: piece, turns: turns, kicks: piece.HasKicks()}
	for state, shape := range piece.Shapes {
		i := 0
		for cell := range shape.Cells() {
			f.cells[state][i] = boxCell{x: uint8(cell.X), y: uint8(cell.Y)}
			i++
		}
		f.twins[state] = piece.Canonical(turning.Position{State: state})
	}
	return f
}

// Rests is a set of resting positions, no two of which cover the same cells.
type Rests struct {
	bands [bands]band
	// Only bands[low:high] hold any.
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
		for rest := uint64(r.bands[i]); rest != 0; {
			bit := bits.TrailingZeros64(rest)
			at := turning.Position{State: bit / laneBits, X: well.Width - 1 - bit%laneBits, Top: i - reach}
			if !yield(at) {
				return
			}
			rest &= rest - 1 // takes off the lowest bit
		}
	}
}

type search struct {
	*Finder
	well *well.Well
	// free is the positions where the piece fits, and reached those that it can get to.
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
	// Every position in open air leads to every other, so start no higher than just above the stack.
	openAir := w.Height() + well.Margin + reach
	first := min(start.Top+reach, openAir)
	// A kick may lift the piece above that, and another kick may look higher still.
	s := search{Finder: f, well: w, known: min(bands, openAir+2*reach+1)}
	limit := s.known - reach
	s.reached[first] = bandOf(start)

	low, high := first, first
	// pending has a bit for each band with positions that have not been moved yet. The highest goes first.
	for pending := uint64(1) << first; pending != 0; {
		i := bits.Len64(pending) - 1
		pending &^= 1 << i
		if i >= limit {
			continue
		}
		low = min(low, i)
		high = max(high, i)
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
	here := s.reached[i]
	free := s.free[i]
	// Shift and turn until that adds nothing. Two shifts to a round make for fewer rounds.
	for before := band(0); here != before; {
		before = here
		here |= here.sidesteps() & free
		here |= here.sidesteps() & free
		for _, turn := range s.turns {
			here |= here.turned(turn) & free
		}
	}
	s.reached[i] = here
	fallen := here & s.free[i-1]
	gained = s.add(i-1, fallen)
	if s.kicks {
		for _, turn := range s.turns {
			gained |= s.kick(i, turn)
		}
	}
	return gained
}

// add marks positions of band i as reached, and returns the band's bit if any of them is new.
func (s *search) add(i int, positions band) (gained uint64) {
	if positions&^s.reached[i] == 0 {
		return 0
	}
	s.reached[i] |= positions
	return 1 << i
}

// freeAt returns every position with that box top where the piece fits.
func (s *search) freeAt(top int) (free band) {
	rows := [4]well.Row{s.well.Solid(top), s.well.Solid(top - 1), s.well.Solid(top - 2), s.well.Solid(top - 3)}
	for state := range s.cells {
		var blocked well.Row
		for _, cell := range &s.cells[state] {
			// Both numbers are below 4 already. The masks tell the compiler so, which saves it two checks.
			row := rows[cell.y&3]
			blocked |= row >> ((well.Margin - cell.x) & 3)
		}
		free |= inLane(^uint16(blocked)&columns, state)
	}
	return free
}

// kick tries the kicks for the positions of band i that cannot turn in place.
func (s *search) kick(i, turn int) (gained uint64) {
	stuck := s.reached[i] &^ s.free[i].turned(-turn)
	for from := 0; from < turning.States && stuck != 0; from++ {
		xs := stuck.lane(from)
		to := (from + turn) % turning.States
		if xs != 0 && s.piece.CentreRule[from] {
			xs &^= s.blockedAtCentre(to, i-reach)
		}
		for _, kick := range s.piece.Kicks[from][turn] {
			if xs == 0 {
				break
			}
			landed := shifted(xs, kick.X) & s.free[i+kick.Y].lane(to)
			gained |= s.add(i+kick.Y, inLane(landed, to))
			// A position takes the first kick that fits, so only the others try the next.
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
		if cell.x == turning.MiddleColumn {
			xs |= blocked &^ earlier
		}
		earlier |= blocked
	}
	return xs
}

// rests collects the reached positions that cannot fall, each as its twin.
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
