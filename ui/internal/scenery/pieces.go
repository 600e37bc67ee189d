package scenery

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// PieceColors has a colour for each kind of Tetris piece, and for garbage.
type PieceColors [tetris.Garbage + 1]theme.Color

// PieceColorsAt returns a theme's colours for a level, made lighter if they would not show in a well.
func PieceColorsAt(t *theme.Theme, level int) (colors PieceColors) {
	hollow := PaletteOf(t).Hollow
	for kind := tetris.I; kind <= tetris.Garbage; kind++ {
		colors[kind] = t.Piece(kind, level).Against(hollow, ShapeContrast)
	}
	return colors
}

// Piece draws a Tetris piece as one solid thing, like a part, unless the theme draws its own tiles.
func Piece(c *paint.Canvas, grid paint.Grid, form forms.Form, kind tetris.Kind, color theme.Color) {
	if c.Tiles[kind] == nil {
		solid{form, kind, color}.draw(c, grid)
		return
	}
	for cell := range form.Cells() {
		c.Tile(grid.At(cell.X, cell.Y), kind, color)
	}
}
