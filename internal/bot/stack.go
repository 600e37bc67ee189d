package bot

import (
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
			lower[i].Y--
			if s.blocks(lower[i]) {
				return at
			}
		}
		at = lower
	}
}

// blocks reports whether a cell is filled, or under the floor.
func (s *stack) blocks(c tetris.Cell) bool { return c.Y < 0 || s[c.Y]&(1<<c.X) != 0 }

// place adds a piece and clears lines. The stack is then s[:height], and the rows above are stale.
func (s *stack) place(at cells) (height, lines int) {
	for _, c := range at {
		s[c.Y] |= 1 << c.X
	}
	for _, row := range s {
		if row == fullRow {
			lines++
		} else if row != 0 {
			s[height] = row
			height++
		}
	}
	return height, lines
}
