package scenery

import (
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// SeatColor returns the colour that marks all that is one seat's in a game for two: amber, and then cyan.
func SeatColor(t *theme.Theme, seat int) theme.Color {
	if seat == 0 {
		return PaletteOf(t).Yellow
	}
	return t.Piece(tetris.I, theme.NoLevel)
}
