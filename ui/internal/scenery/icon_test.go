package scenery

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var redrawIcons = flag.Bool("redraw-icons", false, "write the site's icons afresh")

func TestTheSitesIconsAreWhatIconDraws(t *testing.T) {
	for name, side := range map[string]int{"icon-16.png": 16, "icon-32.png": 32, "icon.png": 512} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("..", "..", "..", "assets", "web", name)
			drawn := Icon(side)
			if *redrawIcons {
				writePNG(t, path, drawn)
			}
			kept := readPNG(t, path)
			if kept.Bounds() != drawn.Bounds() {
				t.Fatalf("got the size %v, want %v", kept.Bounds(), drawn.Bounds())
			}
			for i := range side * side {
				x, y := i%side, i/side
				if !nearlyEqual(kept.At(x, y), drawn.At(x, y)) {
					t.Fatalf("at %d, %d: got %v, want %v; -redraw-icons mends it", x, y, kept.At(x, y), drawn.At(x, y))
				}
			}
		})
	}
}

// nearlyEqual allows for processors that round differently.
func nearlyEqual(a, b color.Color) bool {
	const shades = 3
	near := func(x, y uint8) bool { return max(x, y)-min(x, y) <= shades }
	x := color.RGBAModel.Convert(a).(color.RGBA)
	y := color.RGBAModel.Convert(b).(color.RGBA)
	return near(x.R, y.R) && near(x.G, y.G) && near(x.B, y.B) && near(x.A, y.A)
}

func writePNG(t *testing.T, path string, picture image.Image) {
	t.Helper()
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err := encoder.Encode(&data, picture)
	if err == nil {
		err = os.WriteFile(path, data.Bytes(), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}
