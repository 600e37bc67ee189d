package fumen

import (
	"errors"

	"github.com/conveyor/conveyor/tetris"
)

// An action is a page's piece, and what happens on the way to the next page.
type action struct {
	piece                             tetris.Piece
	rises, mirrors, hasComment, locks bool
}

// An action is one number, from which these are divided out in turn: the piece, its facing, its cell and the flags.
const (
	actionDigits = 3
	pieceChoices = 8
)

// The flags of an action.
const (
	riseFlag = 1 << iota
	mirrorFlag
	// colourFlag asks an editor for the guideline's colours.
	colourFlag
	commentFlag
	noLockFlag
)

// The ways that a piece can face, as a tetris.Piece's State has them.
const (
	north = iota
	east
	south
	west
)

// facings is in the order of fumen's numbers for them.
var facings = [...]int{south, east, north, west}

// shapes has each piece facing north, around its centre.
var shapes = map[tetris.Kind][4]tetris.Cell{
	tetris.I: {{X: -1}, {}, {X: 1}, {X: 2}},
	tetris.O: {{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}},
	tetris.T: {{X: -1}, {}, {X: 1}, {Y: 1}},
	tetris.L: {{X: -1}, {}, {X: 1}, {X: 1, Y: 1}},
	tetris.J: {{X: -1}, {}, {X: 1}, {X: -1, Y: 1}},
	tetris.S: {{X: -1}, {}, {Y: 1}, {X: 1, Y: 1}},
	tetris.Z: {{X: 1}, {}, {Y: 1}, {X: -1, Y: 1}},
}

// toCentre leads from the cell that a string stores to the piece's centre, where those differ.
var toCentre = map[tetris.Kind][len(facings)]tetris.Cell{
	tetris.O: {north: {Y: -1}, south: {X: 1}, west: {X: 1, Y: -1}},
	tetris.I: {south: {X: 1}, west: {Y: -1}},
	tetris.S: {north: {Y: -1}, east: {X: -1}},
	tetris.Z: {north: {Y: -1}, west: {X: 1}},
}

func readAction(d *digits, rows int) (action, error) {
	number, err := d.take(actionDigits)
	if err != nil {
		return action{}, err
	}
	kind := kinds[number%pieceChoices]
	number /= pieceChoices
	facing := facings[number%len(facings)]
	number /= len(facings)
	stored := placeOf(number%cellsIn(rows), rows)
	flags := number / cellsIn(rows)

	a := action{
		rises:      flags&riseFlag != 0,
		mirrors:    flags&mirrorFlag != 0,
		hasComment: flags&commentFlag != 0,
		locks:      flags&noLockFlag == 0,
	}
	if kind == tetris.None {
		return a, nil
	}
	a.piece = pieceAt(kind, facing, stored)
	for _, cell := range a.piece.Cells {
		if cell.X < 0 || cell.X >= tetris.Width || cell.Y < 0 || cell.Y >= rows {
			return action{}, errors.New("has a piece outside the well; perhaps a character was changed or lost")
		}
	}
	return a, nil
}

func pieceAt(kind tetris.Kind, facing int, stored tetris.Cell) tetris.Piece {
	piece := tetris.Piece{Kind: kind, State: facing}
	step := toCentre[kind][facing]
	for i, cell := range shapes[kind] {
		for range facing {
			cell = tetris.Cell{X: cell.Y, Y: -cell.X}
		}
		piece.Cells[i] = tetris.Cell{X: stored.X + step.X + cell.X, Y: stored.Y + step.Y + cell.Y}
	}
	return piece
}

// writeEmptyAction is for a page that shows no piece.
func writeEmptyAction(d *digits, hasComment bool) {
	flags := colourFlag
	if hasComment {
		flags |= commentFlag
	}
	d.put(flags*cellsIn(rowsIn115)*len(facings)*pieceChoices, actionDigits)
}
