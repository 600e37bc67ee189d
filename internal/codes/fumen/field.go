package fumen

import (
	"errors"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// The rows above the floor in each version. One more, of garbage that may rise, lies under the floor.
const (
	rowsIn115 = 23
	rowsIn110 = 21
)

// kinds is in the order of fumen's numbers for cells and pieces.
var kinds = []tetris.Kind{
	tetris.None, tetris.I, tetris.L, tetris.O, tetris.Z, tetris.T, tetris.J, tetris.S, tetris.Garbage,
}

const (
	runDigits = 2
	// noChange is added to the difference between two cells, so that it is never negative.
	noChange = 8
)

type row = [tetris.Width]tetris.Kind

// A field is the well of a page.
type field struct {
	rows int
	// well has the floor's row first.
	well    [rowsIn115]row
	garbage row
}

func cellsIn(rows int) int { return (rows + 1) * tetris.Width }

// placeOf turns the number of a cell, counted from the top left, into its place. The garbage row's Y is -1.
func placeOf(number, rows int) tetris.Cell {
	return tetris.Cell{X: number % tetris.Width, Y: rows - 1 - number/tetris.Width}
}

func (f *field) cell(number int) *tetris.Kind {
	place := placeOf(number, f.rows)
	if place.Y < 0 {
		return &f.garbage[place.X]
	}
	return &f.well[place.Y][place.X]
}

// read changes the field by the runs that come next. It reports whether they were one run that changed nothing.
func (f *field) read(d *digits) (unchanged bool, err error) {
	cells := cellsIn(f.rows)
	for done := 0; done < cells; {
		run, err := d.take(runDigits)
		if err != nil {
			return false, err
		}
		length := run%cells + 1
		change := run/cells - noChange
		if done+length > cells {
			return false, errors.New("has a field with too many cells; perhaps a character was changed or lost")
		}
		for range length {
			cell := f.cell(done)
			number := slices.Index(kinds, *cell) + change
			if number < 0 || number >= len(kinds) {
				return false, errors.New("has a cell of no known colour; perhaps a character was changed or lost")
			}
			*cell = kinds[number]
			done++
		}
		unchanged = length == cells && change == 0
	}
	return unchanged, nil
}

// write gives the field as a first page has it, which is as its difference from an empty one.
func (f *field) write(d *digits) {
	cells := cellsIn(f.rows)
	for start := 0; start < cells; {
		kind := *f.cell(start)
		length := 1
		for start+length < cells && *f.cell(start + length) == kind {
			length++
		}
		d.put((slices.Index(kinds, kind)+noChange)*cells+length-1, runDigits)
		if length == cells && kind == tetris.None {
			// No further page shares this field.
			d.put(0, 1)
		}
		start += length
	}
}

// apply makes what the next page starts from.
func (f *field) apply(a action) {
	if a.piece.Kind != tetris.None {
		for _, cell := range a.piece.Cells {
			f.well[cell.Y][cell.X] = a.piece.Kind
		}
	}
	well := f.well[:f.rows]
	// DeleteFunc moves the other rows down, and empties those that they leave.
	_ = slices.DeleteFunc(well, func(r row) bool { return !slices.Contains(r[:], tetris.None) })
	if a.rises {
		copy(well[1:], well)
		well[0] = f.garbage
		f.garbage = row{}
	}
	if a.mirrors {
		for y := range well {
			slices.Reverse(well[y][:])
		}
	}
}

// board returns the rows up to the highest that has a cell.
func (f *field) board() []row { return append([]row(nil), withoutEmptyTop(f.well[:])...) }

func withoutEmptyTop(board []row) []row {
	for len(board) > 0 && board[len(board)-1] == (row{}) {
		board = board[:len(board)-1]
	}
	return board
}

func fieldOf(board []row) (field, error) {
	f := field{rows: rowsIn115}
	board = withoutEmptyTop(board)
	if len(board) > f.rows {
		return f, fmt.Errorf("the stack is %d rows high, and a fumen string holds only %d", len(board), f.rows)
	}
	copy(f.well[:], board)
	return f, nil
}
