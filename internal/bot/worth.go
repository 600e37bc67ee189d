package bot

import (
	"math/bits"

	"github.com/conveyor/conveyor/tetris"
)

// The weights of the features of a placement. All but the last are Pierre Dellacherie's features.
const (
	lineReward       = 34
	heightCost       = 45
	rowChangeCost    = 32
	columnChangeCost = 93
	holeCost         = 79
	gapCost          = 34
	uphillCost       = 60
)

// worth rates the stack that a placement leaves; more is better. When pieces fall fast it also
// wants a hill in the middle, because a piece that lands as it spawns can only roll downhill.
func (s stack) worth(at cells, fast bool) int {
	height, lines := s.place(at)
	shape := measure(s[:height])
	sumOfY := 0
	for _, c := range at {
		sumOfY += c.Y
	}

	worth := lineReward * lines
	worth -= heightCost * sumOfY / len(at)
	worth -= rowChangeCost * shape.rowChanges
	worth -= columnChangeCost * shape.columnChanges
	worth -= holeCost * shape.holes
	worth -= gapCost * shape.gaps
	if fast {
		worth -= uphillCost * shape.uphill()
	}
	return worth
}

// features describe the shape of a stack.
type features struct {
	// rowChanges and columnChanges count the places where a filled cell meets an empty one.
	rowChanges, columnChanges int
	// holes counts the empty cells that have a filled one somewhere above.
	holes int
	// gaps counts the empty cells between two filled ones, each by how deep in its gap it is.
	gaps int
	// heights is the height of each column.
	heights [tetris.Width]int
}

// measure works down the rows from the top.
func measure(rows []uint16) (f features) {
	const (
		walls = 1 | 1<<(tetris.Width+1)
		// edges has a bit for each pair of neighbours in a row with its walls.
		edges = 1<<(tetris.Width+1) - 1
		// An empty row has a change at each wall, so only those beyond these two count.
		usualChanges = 2
	)
	var above, covered uint16
	var gapDepths [tetris.Width]int
	for y := len(rows) - 1; y >= 0; y-- {
		row := rows[y]
		walled := row<<1 | walls
		changes := (walled ^ walled>>1) & edges
		f.rowChanges += bits.OnesCount16(changes) - usualChanges
		f.columnChanges += bits.OnesCount16(row ^ above)
		f.holes += bits.OnesCount16(covered &^ row)

		uncovered := row &^ covered
		for x := range tetris.Width {
			withNeighbours := (walled >> x) & 0b111
			gapDepths[x]++
			if withNeighbours != 0b101 {
				gapDepths[x] = 0
			}
			f.gaps += gapDepths[x]
			if uncovered&(1<<x) != 0 {
				f.heights[x] = y + 1
			}
		}
		above = row
		covered |= row
	}
	// The floor counts as filled.
	f.columnChanges += bits.OnesCount16(fullRow &^ above)
	return f
}

// uphill is how many rows a piece would have to climb to go from the middle to both walls.
func (f *features) uphill() (rows int) {
	const middle = 4
	for x := range tetris.Width - 1 {
		rise := f.heights[x+1] - f.heights[x]
		if x < middle {
			rise = -rise
		}
		rows += max(0, rise)
	}
	return rows
}
