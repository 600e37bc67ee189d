package paint

import (
	"image"
	"io"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/conveyor/conveyor/assets"
)

// A Weight is how heavy text is.
type Weight uint8

// The weights.
const (
	Medium Weight = iota
	Bold
	Heavy
	weights
)

// capHeight is the height of Manrope's capitals, in ems.
const capHeight = 0.72

// measuringSize is big enough for the rounding of metrics not to matter.
const measuringSize = 1000

// subpixels is the parts of a pixel in which the font library counts.
const subpixels = 64

var fontFiles = [weights]string{
	Medium: "fonts/Manrope-Medium.ttf",
	Bold:   "fonts/Manrope-Bold.ttf",
	Heavy:  "fonts/Manrope-ExtraBold.ttf",
}

// A font is one weight, with the measurements that have been asked for so far.
type font struct {
	face   *sfnt.Font
	buffer sfnt.Buffer
	glyphs map[rune]glyph
	kerns  map[[2]sfnt.GlyphIndex]float64
}

// A glyph's advance is in ems.
type glyph struct {
	index   sfnt.GlyphIndex
	advance float64
}

// font loads a weight the first time that it is used.
func (c *Canvas) font(w Weight) *font {
	if c.fonts[w] == nil {
		c.fonts[w] = mustLoadFont(fontFiles[w])
	}
	return c.fonts[w]
}

// mustLoadFont panics on failure, since the files are built in.
func mustLoadFont(path string) *font {
	// The font is read where it lies in the program, to save a copy. Such a file needs no closing.
	file, err := assets.Files().Open(path)
	if err != nil {
		panic(err)
	}
	face, err := sfnt.ParseReaderAt(file.(io.ReaderAt))
	if err != nil {
		panic(err)
	}
	return &font{face: face, glyphs: map[rune]glyph{}, kerns: map[[2]sfnt.GlyphIndex]float64{}}
}

func ems(length fixed.Int26_6) float64 { return float64(length) / subpixels / measuringSize }

// glyph returns a character's glyph. The library fails only for a character that the font lacks,
// and then gives the index 0, which is the empty box that should be shown.
func (f *font) glyph(r rune) glyph {
	g, ok := f.glyphs[r]
	if !ok {
		g.index, _ = f.face.GlyphIndex(&f.buffer, r)
		advance, _ := f.face.GlyphAdvance(&f.buffer, g.index, fixed.I(measuringSize), 0)
		g.advance = ems(advance)
		if r == ' ' {
			g.advance *= 1.2 // Manrope's own is tight at small sizes
		}
		f.glyphs[r] = g
	}
	return g
}

// kern returns the change to the gap between two glyphs, in ems. An error only means that there is none.
func (f *font) kern(before, after sfnt.GlyphIndex) float64 {
	pair := [...]sfnt.GlyphIndex{before, after}
	k, ok := f.kerns[pair]
	if !ok {
		units, _ := f.face.Kern(&f.buffer, before, after, fixed.I(measuringSize), 0)
		k = ems(units)
		f.kerns[pair] = k
	}
	return k
}

// render draws a glyph whose pen is right of the origin by nudge, which is a fraction of a pixel.
func (f *font) render(index sfnt.GlyphIndex, size fixed.Int26_6, nudge float32) *image.RGBA {
	segments, _ := f.face.LoadGlyph(&f.buffer, index, size, nil)
	if len(segments) == 0 {
		return &image.RGBA{}
	}
	extent := segments.Bounds()
	bounds := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil()+1, extent.Max.Y.Ceil())
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, s := range segments {
		var x, y [3]float32
		for i, p := range s.Args {
			x[i] = float32(p.X)/subpixels + nudge - float32(bounds.Min.X)
			y[i] = float32(p.Y)/subpixels - float32(bounds.Min.Y)
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(pen.Bounds())
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return whiteInk(mask, bounds)
}

// whiteInk turns a glyph's coverage into a white picture of the same size, to be tinted when drawn.
func whiteInk(mask *image.Alpha, bounds image.Rectangle) *image.RGBA {
	// Screens show half coverage too dark, which thins small text.
	const gamma = 0.85
	picture := image.NewRGBA(bounds)
	for i, alpha := range mask.Pix {
		ink := uint8(255*math.Pow(float64(alpha)/255, gamma) + 0.5)
		copy(picture.Pix[4*i:], []uint8{ink, ink, ink, ink})
	}
	return picture
}
