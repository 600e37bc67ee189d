// Package well holds the stack as rows of bits. Here x grows right and y grows
// up from the floor.
package well

import (
	"math/bits"

	"github.com/conveyor/conveyor/forms"
)

// The well's measures, in cells.
const (
	Width     = 10
	Visible   = 20
	MaxHeight = 40
	// Margin is how far a piece's box can stick out at the side while a cell is inside.
	Margin = forms.Size - 1
)

// A Row has a bit for each cell, the left one highest as in a Form, and Margin
// spare bits on either side.
type Row uint16

// Full is a row with all ten cells; Walls is the spare bits.
const (
	Full  Row = (1<<Width - 1) << Margin
	Walls     = ^Full
)

// Column returns the bit of column x.
func Column(x int) Row { return 1 << (Width - 1 + Margin - x) }

// Lines is a set of rows, bit y for row y.
type Lines uint64

// Has reports whether row y is in the set.
func (l Lines) Has(y int) bool { return l&(1<<y) != 0 }

// Count returns the number of rows in the set.
func (l Lines) Count() int { return bits.OnesCount64(uint64(l)) }

// A Well is the stack, and the ceiling that no cell may reach.
type Well struct {
	Rows    [MaxHeight]Row
	Ceiling int
}

// Solid returns row y with the walls, floor and ceiling counted as filled.
func (w *Well) Solid(y int) Row {
	if y < 0 || y >= w.Ceiling {
		return Full | Walls
	}
	return w.Rows[y] | Walls
}

// Window returns the 4x4 view whose top-left cell is (x, top).
func (w *Well) Window(x, top int) forms.Form {
	if x < -Margin || x >= Width {
		return forms.Full
	}
	const fourCells = 1<<forms.Size - 1
	var window forms.Form
	for dy := range forms.Size {
		cells := w.Solid(top-dy) >> (Width - 1 - x)
		window = window<<forms.Size | forms.Form(cells&fourCells)
	}
	return window
}

// Fits reports whether shape is clear of everything with its box at (x, top).
func (w *Well) Fits(shape forms.Form, x, top int) bool {
	return shape.Fit(w.Window(x, top), forms.Point{}).Overlap == forms.Empty
}

// Floor returns the top of shape's box after it has fallen as far as it can.
func (w *Well) Floor(shape forms.Form, x, top int) int {
	for w.Fits(shape, x, top-1) {
		top--
	}
	return top
}

// Place adds a shape that is within the walls.
func (w *Well) Place(shape forms.Form, x, top int) {
	const bitsBelowTopRow = (forms.Size - 1) * forms.Size
	for y := top; shape != forms.Empty; y-- {
		// An empty row of the box may lie outside the well.
		if cells := Row(shape >> bitsBelowTopRow); cells != 0 {
			w.Rows[y] |= cells << (Width - 1 - x)
		}
		shape <<= forms.Size
	}
}

// Clear removes the full rows, lowers the rest, and returns which were full.
func (w *Well) Clear() (cleared Lines) {
	for y, row := range &w.Rows {
		if row == Full {
			cleared |= 1 << y
		}
	}
	Collapse(w.Rows[:], cleared)
	return cleared
}

// Collapse removes lines from any list of rows, so that colours follow the bits.
func Collapse[R any](rows []R, lines Lines) {
	if lines == 0 {
		return
	}
	kept := 0
	for y := range rows {
		if !lines.Has(y) {
			rows[kept] = rows[y]
			kept++
		}
	}
	clear(rows[kept:])
}

// Height returns the number of rows up to the highest filled cell.
func (w *Well) Height() int {
	height := w.Ceiling
	for height > 0 && w.Rows[height-1] == 0 {
		height--
	}
	return height
}
