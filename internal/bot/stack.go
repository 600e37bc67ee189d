package bot

import (
	"math/bits"

	"github.com/conveyor/conveyor/tetris"
)

// stack is the bot's own picture of the well, bit x for column x.
type stack [tetris.MaxRows]uint16

const fullRow = 1<<tetris.Width - 1

func stackOf(g *tetris.Game) (s stack) {
	for y := range g.Height() {
		for x, kind := range g.Row(y) {
			if kind != tetris.None {
				s[y] |= 1 << x
			}
		}
	}
	return s
}

type cells = [4]tetris.Cell

// landing returns where some cells come to rest.
func (s *stack) landing(at cells) cells {
	for {
		lower := at
		for i := range lower {
			c := &lower[i]
			if c.Y--; c.Y < 0 || s[c.Y]>>c.X&1 == 1 {
				return at
			}
		}
		at = lower
	}
}

// worth rates the stack that a placement leaves; more is better. The features
// are Pierre Dellacherie's. With steep set, it also wants a hill in the middle,
// because a piece that lands as it spawns can only roll downhill.
func (s stack) worth(at cells, steep bool) int {
	height, kept, lines := 0, 0, 0
	for _, c := range at {
		s[c.Y] |= 1 << c.X
		height += c.Y
	}
	for _, row := range s {
		if row == fullRow {
			lines++
		} else if row != 0 {
			s[kept] = row
			kept++
		}
	}

	var rowChanges, columnChanges, holes, wells int
	var above, covered uint16
	var depth, tops [tetris.Width]int
	for y := kept - 1; y >= 0; y-- {
		row, walled := s[y], s[y]<<1|1|1<<(tetris.Width+1)
		rowChanges += bits.OnesCount16((walled^walled>>1)&(fullRow<<1|1)) - 2
		columnChanges += bits.OnesCount16(row ^ above)
		holes += bits.OnesCount16(covered &^ row)
		for x := range depth {
			if depth[x]++; walled>>x&7 != 0b101 {
				depth[x] = 0
			}
			wells += depth[x]
			if (row&^covered)>>x&1 == 1 {
				tops[x] = y + 1
			}
		}
		above, covered = row, covered|row
	}
	columnChanges += bits.OnesCount16(fullRow &^ above)

	worth := 34*lines - 45*height/4 - 32*rowChanges - 93*columnChanges - 79*holes - 34*wells
	if steep {
		const middle = 4
		for x := range tetris.Width - 1 {
			rise := tops[x+1] - tops[x]
			if x < middle {
				rise = -rise
			}
			worth -= 60 * max(0, rise)
		}
	}
	return worth
}
