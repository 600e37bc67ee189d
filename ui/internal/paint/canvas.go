// Package paint draws everything. A frame is recorded as a list of rectangles
// cut from one atlas, so the whole picture is one draw call, only what differs
// from the last frame is drawn again, and a test can read a frame with no window.
package paint

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Canvas records one frame at a time.
type Canvas struct {
	// Theme is the one in use.
	*theme.Theme
	// Area is the whole window.
	Area Rect
	// Calm asks for no motion that is only for show: scenery stands still, and nothing shakes or flies about.
	Calm bool
	// Labels is the text of the last frame, in the order drawn.
	Labels []Label
	// Spots is the areas that were marked in the last frame, in the order marked.
	Spots []Spot

	scale float64
	// pixels is the whole window, and clip the part of it that may be drawn on.
	pixels  box
	clip    box
	opacity float64
	edges   edges
	turning turning
	base    *theme.Theme
	pace    pace

	// earlier is the frame before the one in quads.
	quads, earlier []quad
	atlas          atlas
	fonts          [weights]*font
	shown          shown
}

// Resize sets the window's size in pixels, and how many of them make a layout unit.
func (c *Canvas) Resize(width, height int, scale float64) {
	c.pixels = box{0, 0, int32(width), int32(height)}
	c.scale = scale
	c.Area = Rect{0, 0, float64(width) / scale, float64(height) / scale}
}

// Scale returns the pixels in a layout unit.
func (c *Canvas) Scale() float64 { return c.scale }

// SetTheme chooses the theme, which a Canvas needs before anything else.
func (c *Canvas) SetTheme(t *theme.Theme) {
	if t != c.base {
		c.base = t
		c.Theme = t
		c.atlas.reset()
	}
}

// Base returns the theme that SetTheme chose, whatever Recolor has done.
func (c *Canvas) Base() *theme.Theme { return c.base }

// Recolor draws in other colours until restore is called, as for text on paper. Pictures keep the theme's.
func (c *Canvas) Recolor(colors theme.Colors) (restore func()) {
	before := c.Theme
	recolored := *before
	recolored.Colors = colors
	c.Theme = &recolored
	return func() { c.Theme = before }
}

// Record makes a frame. It calls draw again if the atlas runs out of room on the way.
func (c *Canvas) Record(draw func()) {
	c.quads, c.earlier = c.earlier, c.quads
	c.recordOnce(draw)
	if !c.atlas.full {
		return
	}
	// The atlas may be full of pictures that are no longer in use, so it is emptied before it is made bigger.
	c.atlas.reset()
	c.recordOnce(draw)
	for c.atlas.full && c.atlas.side < maxAtlas {
		c.atlas.grow()
		c.recordOnce(draw)
	}
}

// Changed reports whether the last frame differs from the one before it.
func (c *Canvas) Changed() bool { return !slices.Equal(c.quads, c.earlier) }

func (c *Canvas) recordOnce(draw func()) {
	c.quads = c.quads[:0]
	c.Labels = c.Labels[:0]
	c.Spots = c.Spots[:0]
	c.clip = c.pixels
	c.opacity = 1
	c.Backdrop()
	draw()
}

// Backdrop covers the window with the background.
func (c *Canvas) Backdrop() { c.Gradient(c.Area, c.Background, c.BackgroundLow) }

// Gradient paints an area in a colour that changes from its top to its bottom.
func (c *Canvas) Gradient(r Rect, top, bottom theme.Color) {
	// Bands of one colour each come out the same whichever part is drawn again. Two shades apart, they do not show.
	const shadesInABand, mostBands = 2, 64
	to := c.box(r)
	_, height := to.size()
	bands := max(1, min(int32(top.Difference(bottom))/shadesInABand, height, mostBands))
	for i := range bands {
		band := box{to.x0, to.y0 + height*i/bands, to.x1, to.y0 + height*(i+1)/bands}
		c.put(band, c.atlas.white(), top.Mix(bottom, (float64(i)+0.5)/float64(bands)))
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
	c.opacity *= clampPart(opacity)
	return func() { c.opacity = before }
}

// clampPart keeps a part of something between 0 and 1.
func clampPart(part float64) float64 { return min(max(part, 0), 1) }

// px rounds a length in layout units to pixels.
func (c *Canvas) px(length float64) int32 { return int32(math.Floor(length*c.scale + 0.5)) }

// Snap rounds a length down to whole pixels, so that a row of cells is even.
func (c *Canvas) Snap(length float64) float64 {
	// A length that is whole but for a rounding error must not lose a pixel.
	const tolerance = 1e-6
	return math.Floor(length*c.scale+tolerance) / c.scale
}

// box rounds the corner and the size separately, so that a moving thing keeps its size.
func (c *Canvas) box(r Rect) box {
	x, y := c.px(r.X), c.px(r.Y)
	return box{x, y, x + c.px(r.W), y + c.px(r.H)}
}

// put adds a quad to the frame, unless nothing of it would show.
func (c *Canvas) put(to, from box, tint theme.Color) {
	if c.opacity < 1 {
		tint = tint.Fade(c.opacity)
	}
	q := quad{to: to, from: from, tint: tint, turning: c.turning}
	if q.turning.angle == 0 {
		q = q.clipped(c.clip)
	}
	switch {
	case q.to.empty() || tint.A == 0 || from.empty():
	case q.turning.angle == 0 && c.edges.touch(q.to):
		c.putInBands(q)
	default:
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
	if r.Empty() {
		return
	}
	to := c.box(r)
	to.x1 = max(to.x1, to.x0+1)
	to.y1 = max(to.y1, to.y0+1)
	c.put(to, c.atlas.white(), color)
}

// Veil dims all that has been drawn, to put something in front of it.
// The labels and spots behind it are forgotten, since the player can no longer use them.
func (c *Canvas) Veil() {
	const opacity = 0.76
	c.Fill(c.Area, c.BackgroundLow.Fade(opacity))
	c.Labels = c.Labels[:0]
	c.Spots = c.Spots[:0]
}
