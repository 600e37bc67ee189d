// Package forms is the geometry that both games share: a 4x4 grid of squares
// that can be turned, mirrored and laid on another at any offset.
//
// Coordinates count from the top-left cell, x to the right and y down. The
// package only reports what a fit covers; each game decides what that means.
package forms

import (
	"iter"
	"math/bits"
)

// Size is the width and the height of a Form, in cells.
const Size = 4

// A Piece is one square, which exists or not.
type Piece bool

// The two values of a Piece.
const (
	Absent  Piece = false
	Present Piece = true
)

// A Form is a 4x4 grid of Pieces. Each hex digit is a row, from the top, and
// its highest bit is the left cell, so &, | and &^ are the set operations.
type Form uint16

// The Forms with no Piece and with all sixteen.
const (
	Empty Form = 0
	Full  Form = 0xFFFF
)

// wholeRow is the bits of one row, and multiplying a row by everyRow repeats it in all four.
const (
	wholeRow = 0xF
	everyRow = 0x1111
)

// A Point is a cell or an offset.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// topLeftCell is the first cell in reading order. Each later one is a bit lower.
const topLeftCell = 0x8000

// only is the Form with just that cell, or Empty for one outside the grid.
func only(p Point) Form {
	if p.X < 0 || p.X >= Size || p.Y < 0 || p.Y >= Size {
		return Empty
	}
	return topLeftCell >> (p.Y*Size + p.X)
}

// At returns the Piece at p. Everything outside the grid is Absent.
func (f Form) At(p Point) Piece { return f&only(p) != Empty }

// With returns f with the Piece at p replaced. Outside the grid it changes nothing.
func (f Form) With(p Point, piece Piece) Form {
	if piece == Present {
		return f | only(p)
	}
	return f &^ only(p)
}

// Count returns how many Pieces are present.
func (f Form) Count() int { return bits.OnesCount16(uint16(f)) }

// Cells yields the present cells in reading order.
func (f Form) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for rest := uint16(f); rest != 0; {
			i := bits.LeadingZeros16(rest)
			if !yield(Point{i % Size, i / Size}) {
				return
			}
			rest &^= topLeftCell >> i
		}
	}
}

// Bounds returns the top-left corner and the size of the smallest box around
// the present cells. Both are zero for Empty.
func (f Form) Bounds() (corner, size Point) {
	if f == Empty {
		return Point{}, Point{}
	}
	// Laying the four rows on one another shows which columns are in use.
	columns := uint8(f|f>>Size|f>>(2*Size)|f>>(3*Size)) & wholeRow
	rowsAbove := bits.LeadingZeros16(uint16(f)) / Size
	rowsBelow := bits.TrailingZeros16(uint16(f)) / Size
	corner = Point{Size - bits.Len8(columns), rowsAbove}
	end := Point{Size - bits.TrailingZeros8(columns), Size - rowsBelow}
	return corner, end.Sub(corner)
}
