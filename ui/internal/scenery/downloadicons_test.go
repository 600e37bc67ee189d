package scenery

import (
	"fmt"
	"path/filepath"
	"testing"
)

// The program that builds the downloads cannot import this package, so it keeps the icons as files.
func TestTheDownloadsIconsAreWhatIconDraws(t *testing.T) {
	for _, side := range []int{16, 24, 32, 48, 64, 128, 256, 824} {
		path := filepath.Join("..", "..", "..", "internal", "dist", "icons", fmt.Sprint(side, ".png"))
		drawn := Icon(side)
		if *redrawIcons {
			writePNG(t, path, drawn)
		}
		kept := readPNG(t, path)
		if kept.Bounds() != drawn.Bounds() {
			t.Fatalf("%s: got the size %v, want %v", path, kept.Bounds(), drawn.Bounds())
		}
		for i := range side * side {
			x, y := i%side, i/side
			if got, want := kept.At(x, y), drawn.At(x, y); !nearlyEqual(got, want) {
				t.Fatalf("%s at %d, %d: got %v, want %v; -redraw-icons mends it", path, x, y, got, want)
			}
		}
	}
}
