package beam

import (
	"math/bits"

	"github.com/conveyor/conveyor/tetris"
)

const fullRow = 1<<tetris.Width - 1

// A stack is a position's rows, in a form that can be changed and read past its top.
// Nothing here tells left from right, so a column is known by the number of its bit.
type stack struct {
	rows   [tetris.MaxRows + slotHeadroom]uint16
	height int
}

func (s *stack) copyFrom(p *tetris.Position) {
	s.height = p.Height()
	for y := range s.height {
		s.rows[y] = p.Row(y)
	}
}

// A survey describes the shape of a stack.
type survey struct {
	heights [tetris.Width]int
	// rowChanges counts the places along the rows where a filled cell or a wall meets an empty cell.
	rowChanges int
	// A covered cell that is empty is a nook if a piece could slide in from the side, and otherwise a hole.
	nooks, holes int
	// spoiledRows have a nook or a hole, and cover counts the cells that lie on top of those.
	spoiledRows, cover int
}

// deepestCover is where more cover over a hole stops making it worse.
const deepestCover = 6

// columnBits is enough for any height, and lets one word have a count for each column.
const columnBits = 6

// oneInEachColumn turns a row into such a word, with a count of one for each of its cells.
var oneInEachColumn = func() (counts [fullRow + 1]uint64) {
	for row := range counts {
		for x := range tetris.Width {
			counts[row] |= uint64(row>>x&1) << (x * columnBits)
		}
	}
	return counts
}()

// take works down the rows from the top. It is the hottest part of a search, so it does the same sums for every row,
// and never asks about one cell: the processor would guess the answer wrong too often.
func (v *survey) take(s *stack) {
	const (
		leftWall, rightWall = 1 << tetris.Width, 1
		// Even an empty row has a change at each wall.
		usualChanges = 2
		// Multiplying a row by this lays deepestCover copies of it side by side.
		copies = (1<<(deepestCover*tetris.Width) - 1) / fullRow
	)
	// covered is the columns that reach this row, and coveredAbove has the same for each of the rows just above.
	var covered, coveredAbove, heights uint64
	var rowChanges, allGaps, nooks, spoiledRows, cover int
	for y := s.height - 1; y >= 0; y-- {
		row := uint64(s.rows[y])
		rowChanges += bits.OnesCount64((leftWall|row)^(row<<1|rightWall)) - usualChanges
		coveredAbove = coveredAbove<<tetris.Width | covered
		covered |= row
		heights += oneInEachColumn[covered&fullRow]

		gaps, open := covered&^row, fullRow&^covered
		besideTwoOpen := open<<1&(open<<2) | open>>1&(open>>2)
		allGaps += bits.OnesCount64(gaps)
		nooks += bits.OnesCount64(gaps & besideTwoOpen)
		cover += bits.OnesCount64(gaps * copies & coveredAbove)
		// The sum carries out of the row only if it has a gap.
		spoiledRows += int((gaps + fullRow) >> tetris.Width)
	}
	v.rowChanges, v.nooks, v.holes, v.spoiledRows, v.cover = rowChanges, nooks, allGaps-nooks, spoiledRows, cover
	for x := range v.heights {
		v.heights[x] = int(heights % (1 << columnBits))
		heights >>= columnBits
	}
}

// well returns the lowest column, and how many rows from its foot upward lack only that column.
func (v *survey) well(s *stack) (column, readyRows int) {
	foot := v.heights[0]
	for x, height := range &v.heights {
		if height < foot {
			column = x
			foot = height
		}
	}
	for s.rows[foot+readyRows] == fullRow&^(1<<column) {
		readyRows++
	}
	return column, readyRows
}

// bumps sums the steps between neighbouring columns, and their squares, as if the well were not there.
func (v *survey) bumps(well int) (steps, squares int) {
	last := v.heights[0]
	if well == 0 {
		last = v.heights[1]
	}
	for x, height := range &v.heights {
		if x != well {
			step := max(height-last, last-height)
			steps += step
			squares += step * step
			last = height
		}
	}
	return steps, squares
}
