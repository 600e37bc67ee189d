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

// take works down the rows from the top.
func (v *survey) take(s *stack) {
	const (
		leftWall, rightWall = 1 << tetris.Width, 1
		// Even an empty row has a change at each wall.
		usualChanges = 2
	)
	var covered uint16
	for y := s.height - 1; y >= 0; y-- {
		row := s.rows[y]
		v.rowChanges += bits.OnesCount16((leftWall|row)^(row<<1|rightWall)) - usualChanges
		for tops := row &^ covered; tops != 0; tops &= tops - 1 {
			v.heights[bits.TrailingZeros16(tops)] = y + 1
		}
		covered |= row
		if covered != row {
			v.countGaps(y, covered&^row, fullRow&^covered)
		}
	}
}

// countGaps takes a row's empty cells: the gaps, which are covered, and those that are open to the sky.
func (v *survey) countGaps(y int, gaps, open uint16) {
	besideTwoOpen := open<<1&(open<<2) | open>>1&(open>>2)
	v.spoiledRows++
	v.nooks += bits.OnesCount16(gaps & besideTwoOpen)
	v.holes += bits.OnesCount16(gaps &^ besideTwoOpen)
	for ; gaps != 0; gaps &= gaps - 1 {
		v.cover += min(v.heights[bits.TrailingZeros16(gaps)]-y-1, deepestCover)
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
