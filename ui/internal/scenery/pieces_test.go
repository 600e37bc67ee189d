package scenery

import (
	"testing"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

func TestEveryPieceStandsOutFromTheWellAtEveryLevel(t *testing.T) {
	const levels = 20
	for _, id := range theme.BuiltIn() {
		colors := theme.Load(id)
		for level := range levels {
			for kind := tetris.I; kind <= tetris.Garbage; kind++ {
				got := PieceColorsAt(colors, level)[kind].Contrast(PaletteOf(colors).Hollow)
				if got < ShapeContrast {
					t.Errorf("%v, level %d, %s: got a contrast of %.2f, want %v", kind, level, id, got, ShapeContrast)
				}
			}
		}
	}
}
