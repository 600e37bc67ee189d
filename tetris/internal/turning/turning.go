// Package turning holds the four turning systems: each piece's shapes, and
// which kicks a blocked turn tries.
package turning

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A Kind is one of the seven pieces, numbered as in Letters.
type Kind uint8

// The seven pieces.
const (
	I Kind = iota
	J
	L
	O
	S
	T
	Z
	Kinds = 7
)

// Letters names the Kinds in order.
const Letters = "IJLOSTZ"

// States is the number of orientations, counted in right turns from the spawn.
const States = 4

// Turns, as quarter turns to the right.
const (
	Right = 1
	Half  = 2
	Left  = 3
)

// SpawnX is the column of every spawning box, in all four systems.
const SpawnX = 3

// MiddleColumn is the middle of a box that is three cells wide.
const MiddleColumn = 1

// A Position is a piece's orientation and the top-left cell of its box.
type Position struct{ State, X, Top int }

// A Kick is an offset that a turn tries, y up.
type Kick struct{ X, Y int }

// A Piece is one Kind under one system.
type Piece struct {
	Shapes [States]forms.Form
	// Kicks are tried in order after the turn in place, by state and by turn.
	Kicks [States][States][]Kick
	// CentreRule marks the states out of which a turn does not kick when its
	// first blocked cell is in the box's middle column.
	CentreRule [States]bool
	// FarKick is the kick, counted from 1, that makes any spin a full one; 0 for none.
	FarKick int
}

// A System is all seven pieces.
type System [Kinds]Piece

// WithoutKicks returns the same shapes, turning only in place.
func (s *System) WithoutKicks() *System {
	plain := *s
	for kind := range plain {
		plain[kind].Kicks = [States][States][]Kick{}
	}
	return &plain
}

// HasKicks reports whether any piece tries other places when a turn is blocked.
func (s *System) HasKicks() bool {
	for kind := range s {
		if s[kind].HasKicks() {
			return true
		}
	}
	return false
}

// HasKicks reports whether any of the piece's turns tries other places when it is blocked.
func (p *Piece) HasKicks() bool {
	for _, turns := range &p.Kicks {
		for _, kicks := range turns {
			if len(kicks) > 0 {
				return true
			}
		}
	}
	return false
}

// Fits reports whether the piece is clear of everything at a position.
func (p *Piece) Fits(w *well.Well, at Position) bool {
	return w.Fits(p.Shapes[at.State], at.X, at.Top)
}

// Dropped returns where the piece comes to rest from a position.
func (p *Piece) Dropped(w *well.Well, at Position) Position {
	at.Top = w.Floor(p.Shapes[at.State], at.X, at.Top)
	return at
}

// Rows returns the y of the piece's lowest and highest cells.
func (p *Piece) Rows(at Position) (lowest, highest int) {
	corner, size := p.Shapes[at.State].Bounds()
	highest = at.Top - corner.Y
	return highest - size.Y + 1, highest
}

// Turn tries a turn. It returns where the piece ends and which test passed:
// 0 in place, then 1 for the first kick.
func (p *Piece) Turn(w *well.Well, from Position, turn int) (to Position, test int, ok bool) {
	to = Position{(from.State + turn) % States, from.X, from.Top}
	blocked := p.Shapes[to.State].Fit(w.Window(to.X, to.Top), forms.Point{}).Overlap
	if blocked == forms.Empty {
		return to, 0, true
	}
	if p.CentreRule[from.State] && firstColumn(blocked) == MiddleColumn {
		return from, 0, false
	}
	for i, kick := range p.Kicks[from.State][turn] {
		kicked := Position{to.State, to.X + kick.X, to.Top + kick.Y}
		if p.Fits(w, kicked) {
			return kicked, i + 1, true
		}
	}
	return from, 0, false
}

// firstColumn returns the column of the first cell in reading order.
func firstColumn(f forms.Form) int {
	for cell := range f.Cells() {
		return cell.X
	}
	return -1
}

// Canonical returns the position with the lowest state that covers the same
// cells, so that equal placements compare equal.
func (p *Piece) Canonical(at Position) Position {
	shape := p.Shapes[at.State]
	for state, other := range p.Shapes[:at.State] {
		if other.Corner() == shape.Corner() {
			mine, _ := shape.Bounds()
			theirs, _ := other.Bounds()
			return Position{state, at.X + mine.X - theirs.X, at.Top - mine.Y + theirs.Y}
		}
	}
	return at
}

// CentreOfT returns a T's middle cell, and the step from there to the cell that sticks out.
// It works from the cells alone, so it holds under every turning system.
func CentreOfT(shape forms.Form) (centre, pointing forms.Point) {
	const cells = 4
	var sum forms.Point
	for cell := range shape.Cells() {
		sum = sum.Add(cell)
	}
	// The two arms cancel out, so the rounded mean is the centre, and the remainder is the step.
	centre = forms.Point{X: (sum.X + cells/2) / cells, Y: (sum.Y + cells/2) / cells}
	pointing = sum.Sub(forms.Point{X: cells * centre.X, Y: cells * centre.Y})
	return centre, pointing
}
