// Package finder lists where a piece can come to rest by shifting, turning and
// falling, with all the time in the world.
//
// It keeps the places of four rows in one word, and so moves them all at once. It looks no higher than the stack,
// and it tries turns only into the places that shifting and falling have missed, which most often are none.
package finder

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A Finder has what a search needs to know of one piece under one turning system.
type Finder struct {
	piece  *turning.Piece
	turns  []int
	states [turning.States]state
	// shapes is how many states differ in their cells. They come first, and the rest are their twins.
	shapes int
}

// A state describes the piece in one orientation. Its place is told by its anchor, which is the bottom right
// corner of the rectangle around its cells. So twins that cover the same cells have the same anchor.
type state struct {
	// anchor is counted from the top left of the piece's box, y down.
	anchor forms.Point
	// cells are the steps from the anchor to each cell, in reading order, and mask has those bits set.
	cells [4]uint8
	mask  uint64
	// air is where the piece fits in a word of empty rows.
	air uint64
	// corners mean something only for a T.
	corners corners
	// twin is the lowest state with the same cells, and that state's lastTwin is the highest. Both may be this one.
	twin, lastTwin int
	// entries are the turns that end in this state.
	entries []entry
}

// An entry is a turn, seen from the state in which it ends.
type entry struct {
	from int
	// tests are the steps that the turn tries for the anchor: first in place, and then each kick.
	tests []int
}

// New prepares a search that may use the given turns.
func New(piece *turning.Piece, turns []int) Finder {
	f := Finder{piece: piece, turns: turns}
	for i, shape := range piece.Shapes {
		f.states[i] = stateOf(shape)
		twin := piece.Canonical(turning.Position{State: i}).State
		f.states[i].twin = twin
		f.states[twin].lastTwin = i
		if twin == i {
			f.shapes++
		}
	}
	if piece.Shapes[0] == piece.Shapes[turning.Right] {
		return f // turning an O takes it nowhere
	}
	for from := range f.states {
		for _, turn := range turns {
			f.addEntry(from, turn)
		}
	}
	return f
}

func stateOf(shape forms.Form) state {
	corner, size := shape.Bounds()
	s := state{anchor: forms.Point{X: corner.X + size.X - 1, Y: corner.Y + size.Y - 1}}
	i := 0
	for cell := range shape.Cells() {
		s.cells[i] = uint8(s.stepTo(cell))
		s.mask |= 1 << s.cells[i]
		i++
	}
	s.air = s.fits(^well.Inside, ^well.Inside)
	s.corners = s.cornersOfT(shape)
	return s
}

// stepTo returns the step from the anchor to a cell of the box.
func (s *state) stepTo(cell forms.Point) int { return step(cell.X-s.anchor.X, s.anchor.Y-cell.Y) }

func (f *Finder) addEntry(from, turn int) {
	to := &f.states[(from+turn)%turning.States]
	inPlace := f.states[from].stepTo(to.anchor)
	e := entry{from: from, tests: []int{inPlace}}
	for _, kick := range f.piece.Kicks[from][turn] {
		e.tests = append(e.tests, inPlace+step(kick.X, kick.Y))
	}
	to.entries = append(to.entries, e)
}

// A Place is a turning.Position in the finder's own terms: a state, and the bit of its anchor in a well.Packed.
type Place struct{ state, bit uint16 }

// Position returns where the piece's box is at a place.
func (f *Finder) Position(p Place) turning.Position {
	anchor := f.states[p.state].anchor
	x := well.Width - 1 - int(p.bit%well.RowBits)
	return turning.Position{State: int(p.state), X: x - anchor.X, Top: p.Row() + anchor.Y}
}

// Row returns the y of the piece's lowest cell.
func (p Place) Row() int { return int(p.bit / well.RowBits) }

// Fits reports whether the piece is clear of the stack, at a position that is inside the well.
func (f *Finder) Fits(stack *well.Packed, at turning.Position) bool {
	for cell := range f.piece.Shapes[at.State].Cells() {
		if stack.Row(at.Top-cell.Y)&(1<<(well.Width-1-at.X-cell.X)) != 0 {
			return false
		}
	}
	return true
}

// Lock adds the piece to a stack, and returns the rows that it cleared.
func (f *Finder) Lock(stack *well.Packed, p Place) well.Lines {
	return stack.Lock(f.states[p.state].mask, uint(p.bit))
}
