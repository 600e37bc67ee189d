// Package paint draws everything. A frame is recorded as a list of rectangles
// cut from one atlas, so the whole picture is one draw call, only what differs
// from the last frame is drawn again, and a test can read a frame with no window.
package paint

import (
	"image"
	"math"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A quad is a part of the atlas, stretched over some pixels and tinted.
type quad struct {
	to, from box
	tint     theme.Color
}

// A box is a rectangle of pixels.
type box struct{ x0, y0, x1, y1 int32 }

func (b box) within(o box) box {
	return box{max(b.x0, o.x0), max(b.y0, o.y0), min(b.x1, o.x1), min(b.y1, o.y1)}
}
func (b box) empty() bool             { return b.x0 >= b.x1 || b.y0 >= b.y1 }
func (b box) size() (w, h int32)      { return b.x1 - b.x0, b.y1 - b.y0 }
func (b box) bounds() image.Rectangle { return image.Rect(int(b.x0), int(b.y0), int(b.x1), int(b.y1)) }

// clipped returns the part of q inside a box.
func (q quad) clipped(clip box) quad {
	to := q.to.within(clip)
	if to == q.to || to.empty() {
		q.to = to
		return q
	}
	// A stretched side is one texel long, and needs no trimming.
	w, h := q.to.size()
	fromW, fromH := q.from.size()
	if fromW == w {
		q.from.x0, q.from.x1 = q.from.x0+to.x0-q.to.x0, q.from.x1+to.x1-q.to.x1
	}
	if fromH == h {
		q.from.y0, q.from.y1 = q.from.y0+to.y0-q.to.y0, q.from.y1+to.y1-q.to.y1
	}
	q.to = to
	return q
}

// A Canvas records one frame at a time.
type Canvas struct {
	// Theme is the one in use.
	*theme.Theme
	// Area is the whole window.
	Area Rect
	// Labels is the text of the last frame, in the order drawn.
	Labels []Label
	// Spots is the areas that were marked in the last frame, in the order marked.
	Spots []Spot

	scale   float64
	pixels  box
	clip    box
	opacity float64
	quads   []quad
	atlas   atlas
	fonts   [weights]*font
	shown   shown
}

// Resize sets the window's size in pixels, and how many of them make a layout unit.
func (c *Canvas) Resize(width, height int, scale float64) {
	c.pixels, c.scale = box{0, 0, int32(width), int32(height)}, scale
	c.Area = Rect{0, 0, float64(width) / scale, float64(height) / scale}
}

// Scale returns the pixels in a layout unit.
func (c *Canvas) Scale() float64 { return c.scale }

// SetTheme chooses the theme, which a Canvas needs before anything else.
func (c *Canvas) SetTheme(t *theme.Theme) {
	if t != c.Theme {
		c.Theme = t
		c.atlas.reset(false)
	}
}

// Record makes a frame. It calls draw again if the atlas runs out of room on the way.
func (c *Canvas) Record(draw func()) {
	for retry := false; ; retry = true {
		c.quads = c.quads[:0]
		c.Labels = c.Labels[:0]
		c.Spots = c.Spots[:0]
		c.clip = c.pixels
		c.opacity = 1
		c.Backdrop()
		draw()
		if !c.atlas.full || retry && c.atlas.side == maxAtlas {
			return
		}
		c.atlas.reset(retry)
	}
}

// Backdrop covers the window with the background.
func (c *Canvas) Backdrop() {
	// Bands of one colour each come out the same whichever part is drawn again.
	const bands = 32
	for i := range int32(bands) {
		band := box{0, c.pixels.y1 * i / bands, c.pixels.x1, c.pixels.y1 * (i + 1) / bands}
		c.put(band, c.atlas.white(), c.Background.Mix(c.BackgroundLow, float64(i)/(bands-1)))
	}
}

// Clip limits drawing to an area until restore is called.
func (c *Canvas) Clip(r Rect) (restore func()) {
	before := c.clip
	c.clip = before.within(c.box(r))
	return func() { c.clip = before }
}

// clipArea returns the area to which drawing is limited, in layout units.
func (c *Canvas) clipArea() Rect {
	w, h := c.clip.size()
	return Rect{
		X: float64(c.clip.x0) / c.scale,
		Y: float64(c.clip.y0) / c.scale,
		W: float64(w) / c.scale,
		H: float64(h) / c.scale,
	}
}

// Fade makes drawing translucent until restore is called.
func (c *Canvas) Fade(opacity float64) (restore func()) {
	before := c.opacity
	c.opacity *= min(max(opacity, 0), 1)
	return func() { c.opacity = before }
}

func (c *Canvas) px(length float64) int32 { return int32(math.Floor(length*c.scale + 0.5)) }

// Snap rounds a length down to whole pixels, so that a row of cells is even.
func (c *Canvas) Snap(length float64) float64 { return math.Floor(length*c.scale+1e-6) / c.scale }

// box rounds the corner and the size separately, so that a moving thing keeps its size.
func (c *Canvas) box(r Rect) box {
	x, y := c.px(r.X), c.px(r.Y)
	return box{x, y, x + c.px(r.W), y + c.px(r.H)}
}

func (c *Canvas) put(to, from box, tint theme.Color) {
	if c.opacity < 1 {
		tint = tint.Fade(c.opacity)
	}
	if q := (quad{to, from, tint}).clipped(c.clip); !q.to.empty() && tint.A > 0 && !from.empty() {
		c.quads = append(c.quads, q)
	}
}

// stamp puts a sprite at its own size.
func (c *Canvas) stamp(x, y int32, sprite box, tint theme.Color) {
	w, h := sprite.size()
	c.put(box{x, y, x + w, y + h}, sprite, tint)
}

// Fill paints an area, at least a pixel thick.
func (c *Canvas) Fill(r Rect, color theme.Color) {
	if b := c.box(r); !r.Empty() {
		c.put(box{b.x0, b.y0, max(b.x1, b.x0+1), max(b.y1, b.y0+1)}, c.atlas.white(), color)
	}
}

// Veil dims all that has been drawn, to put something in front of it.
func (c *Canvas) Veil() {
	c.Fill(c.Area, c.BackgroundLow.Fade(0.82))
	c.Labels = c.Labels[:0]
	c.Spots = c.Spots[:0]
}
