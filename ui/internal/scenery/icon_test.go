package scenery

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var redrawIcons = flag.Bool("redraw-icons", false, "write the site's icons afresh")

// onWall puts the icon in the middle of an opaque square, for systems that cut out a shape of their own.
func onWall(side, margin int) *image.RGBA {
	wall := color.RGBA{0x1e, 0x2c, 0x47, 0xff}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(wall), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(margin), Icon(side-2*margin), image.Point{}, draw.Over)
	return picture
}

func TestTheSitesIconsAreWhatIconDraws(t *testing.T) {
	for name, drawn := range map[string]*image.RGBA{
		"icon-16.png": Icon(16), "icon-32.png": Icon(32), "icon-192.png": Icon(192), "icon.png": Icon(512),
		"icon-apple.png": onWall(180, 18),
		// A mask may cut off all but a circle of four fifths of the width.
		"icon-maskable.png": onWall(512, 96),
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("..", "..", "..", "assets", "web", name)
			side := drawn.Rect.Dx()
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
