package paint

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Picture is drawn from paths once for each size and theme, and then kept in the atlas.
type Picture struct {
	// Name, Variant and Color must tell it from every other picture, since Draw is not called again for the same.
	Name    string
	Variant int
	Color   theme.Color
	// W and H are its size in the units that Draw uses.
	W, H float64
	Draw func(*Sketch)
}

// Picture draws a picture over an area.
func (c *Canvas) Picture(r Rect, p Picture) { c.Tinted(r, p, theme.White) }

// Tinted draws a picture through a colour, so that one white shape serves for every colour.
func (c *Canvas) Tinted(r Rect, p Picture, tint theme.Color) {
	to := c.box(r)
	if to.within(c.clip).empty() {
		return
	}
	w, h := to.size()
	key := spriteKey{kind: pictureSprite, name: p.Name, size: w, shape: h, variant: int32(p.Variant), color: p.Color}
	drawn := c.atlas.get(key, func() *image.RGBA { return p.Render(c.base, int(w), int(h)) })
	c.stamp(to.x0, to.y0, drawn.box, tint)
}

// Render returns the picture at a size in pixels.
func (p Picture) Render(colors *theme.Theme, w, h int) *image.RGBA {
	s := Sketch{
		Theme:  colors,
		pixels: image.NewRGBA(image.Rect(0, 0, w, h)),
		scale:  Point{float64(w) / p.W, float64(h) / p.H},
	}
	p.Draw(&s)
	return s.pixels
}

// A Sketch is a Picture while it is being drawn.
type Sketch struct {
	*theme.Theme
	pixels *image.RGBA
	// scale is the pixels in one of the picture's units.
	scale      Point
	rasterizer vector.Rasterizer
}

// Snap rounds a length to whole pixels, of which it has at least one. Edges that are on them are crisp.
func (s *Sketch) Snap(length float64) float64 {
	return max(1, math.Round(length*s.scale.X)) / s.scale.X
}

// Fill paints an area.
func (s *Sketch) Fill(path Path, color theme.Color) { s.Shade(path, color, color) }

// Shade paints an area in a colour that changes from its top to its bottom.
func (s *Sketch) Shade(path Path, top, bottom theme.Color) {
	path = path.changed(func(p Point) Point { return Point{p.X * s.scale.X, p.Y * s.scale.Y} })
	bounds := path.bounds()
	covered := image.Rect(
		int(math.Floor(bounds.X)), int(math.Floor(bounds.Y)),
		int(math.Ceil(bounds.Right())), int(math.Ceil(bounds.Bottom())),
	).Intersect(s.pixels.Rect)
	if len(path) == 0 || covered.Empty() {
		return
	}
	mask := s.mask(path, covered)
	if top == bottom {
		ink := image.NewUniform(premultiplied(top))
		draw.DrawMask(s.pixels, covered, ink, image.Point{}, mask, covered.Min, draw.Over)
		return
	}
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		down := clampPart((float64(y) + 0.5 - bounds.Y) / bounds.H)
		ink := image.NewUniform(premultiplied(top.Mix(bottom, down)))
		row := image.Rect(covered.Min.X, y, covered.Max.X, y+1)
		draw.DrawMask(s.pixels, row, ink, image.Point{}, mask, row.Min, draw.Over)
	}
}

// mask returns how much of each pixel in a rectangle a path covers.
func (s *Sketch) mask(path Path, within image.Rectangle) *image.Alpha {
	s.rasterizer.Reset(within.Dx(), within.Dy())
	for _, outline := range path.Moved(-float64(within.Min.X), -float64(within.Min.Y)) {
		s.rasterizer.MoveTo(float32(outline[0].X), float32(outline[0].Y))
		for _, p := range outline[1:] {
			s.rasterizer.LineTo(float32(p.X), float32(p.Y))
		}
		s.rasterizer.ClosePath()
	}
	mask := image.NewAlpha(s.rasterizer.Bounds())
	s.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = within
	return mask
}
