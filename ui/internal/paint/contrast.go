package paint

import (
	"image"
	"image/color"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file lets a test with no window see what is behind a frame's text, and whether the frame has changed.

// Contrast returns the least contrast between a label of the last frame and what it was drawn on.
// It reports false for text that is fading, turning or disabled, and once Present has taken the pictures away.
func (c *Canvas) Contrast(label Label) (least float64, known bool) {
	const samples = 5
	if label.color.A < 0xFF || label.atEdge || label.turned || label.Visible.Empty() || c.shown.texture != nil {
		return 0, false
	}
	least = theme.White.Contrast(theme.Black)
	for i := range samples {
		at := label.Visible.Column(i, samples, 0).Middle()
		ground := c.colorAt(c.px(at.X), c.px(at.Y), c.quads[:label.under])
		least = min(least, label.color.Contrast(ground))
	}
	return least, true
}

// ColorAt returns the colour of a point in the last frame, until Present has taken the pictures away.
func (c *Canvas) ColorAt(at Point) theme.Color { return c.colorAt(c.px(at.X), c.px(at.Y), c.quads) }

// colorAt blends the upright quads that cover a pixel.
func (c *Canvas) colorAt(x, y int32, quads []quad) theme.Color {
	blended := theme.Black
	for _, q := range quads {
		pixel := q.clipped(box{x, y, x + 1, y + 1})
		if pixel.to.empty() || q.turning.angle != 0 {
			continue
		}
		ink := c.atlas.colorAt(image.Pt(int(pixel.from.x0), int(pixel.from.y0)))
		tinted := func(channel, tint uint8) uint8 { return uint8(uint(channel) * uint(tint) / 0xFF) }
		opaque := theme.Black
		opaque.R, opaque.G, opaque.B = tinted(ink.R, q.tint.R), tinted(ink.G, q.tint.G), tinted(ink.B, q.tint.B)
		blended = blended.Mix(opaque, float64(tinted(ink.A, q.tint.A))/0xFF)
	}
	return blended
}

func (a *atlas) colorAt(at image.Point) theme.Color {
	for _, picture := range a.pending {
		if at.In(picture.Rect) {
			return theme.Color(color.NRGBAModel.Convert(picture.At(at.X, at.Y)).(color.NRGBA))
		}
	}
	return theme.Color{}
}

// Fingerprint sums up the last frame. While it stays the same, Present draws nothing.
func (c *Canvas) Fingerprint() (sum uint64) {
	for _, q := range c.quads {
		sum = rng.Mix(sum + q.hash())
	}
	return sum
}
