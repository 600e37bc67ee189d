// Package scenery is the game's art. All of it is drawn by code from the theme's colours, so it is sharp at any size.
package scenery

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A partLook takes a part's colour from a theme's Tetris pieces: one piece's, mixed with another's and with white.
type partLook struct {
	kind, other  tetris.Kind
	mixed, paler float64
}

// partLooks has more shapes than a theme has pieces, so some share a piece and are told apart by mixing.
var partLooks = [...]partLook{
	conveyor.Single: {kind: tetris.O},
	conveyor.Bar:    {kind: tetris.I},
	conveyor.Corner: {kind: tetris.L},
	conveyor.Tee:    {kind: tetris.T},
	conveyor.Pair:   {kind: tetris.Z, other: tetris.T, mixed: 0.3, paler: 0.25},
	conveyor.Square: {kind: tetris.O, other: tetris.S, mixed: 0.4},
	conveyor.Rod:    {kind: tetris.I, other: tetris.J, mixed: 0.3, paler: 0.55},
	conveyor.Ess:    {kind: tetris.S},
	conveyor.Zed:    {kind: tetris.Z},
	conveyor.Ell:    {kind: tetris.L, other: tetris.Garbage, mixed: 0.25, paler: 0.3},
	conveyor.Jay:    {kind: tetris.J},
}

// partKind returns the Tetris piece whose pattern a shape has, in a theme that draws its own tiles.
func partKind(shape conveyor.Shape) tetris.Kind { return partLooks[shape].kind }

// PartColor returns a shape's colour.
func PartColor(t *theme.Theme, shape conveyor.Shape) theme.Color {
	look := partLooks[shape]
	mixed := t.Piece(look.kind, theme.NoLevel).Mix(t.Piece(look.other, theme.NoLevel), look.mixed)
	return mixed.Lighter(look.paler).Against(PaletteOf(t).Hollow, ShapeContrast)
}
