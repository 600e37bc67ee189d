package scenery

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

func TestThePaletteFollowsAChangeOfTheme(t *testing.T) {
	for _, id := range theme.BuiltIn() {
		colors := theme.Load(id)
		for range 2 {
			if got, want := PaletteOf(colors), mixPalette(colors); got != want {
				t.Errorf("%s: got %v, want %v", id, got, want)
			}
		}
	}
}

func BenchmarkPalette(b *testing.B) {
	colors := theme.Load(theme.Default)
	for name, paletteOf := range map[string]func(*theme.Theme) Palette{"mixed": mixPalette, "kept": PaletteOf} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				paletteOf(colors)
			}
		})
	}
}
