package scenery

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

func TestMarksStandOutFromPaper(t *testing.T) {
	for _, id := range theme.BuiltIn() {
		colors := theme.Load(id)
		for mark := range BlankMark {
			for _, ground := range []theme.Color{PaletteOf(colors).Paper, inkColors(colors).Panel} {
				if got := mark.Color(colors).Contrast(ground); got < ShapeContrast {
					t.Errorf("mark %d in %s: got a contrast of %.2f, want %v", mark, id, got, ShapeContrast)
				}
			}
		}
	}
}
