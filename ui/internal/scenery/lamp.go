package scenery

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Lamp hangs from the ceiling and lights the belt.
type Lamp struct {
	// At is its bulb, and Reach is how far down its light goes.
	At    paint.Point
	Reach float64
	// Warmth goes from 0 to 1.
	Warmth float64
}

// light returns the colour of a lamp's light where it is strongest.
func light(t *theme.Theme, warmth float64) theme.Color {
	p := PaletteOf(t)
	if t.Light() {
		return theme.White.Mix(p.Gold, 0.15+0.6*warmth).Fade(0.42)
	}
	return p.Glow.Mix(p.Gold, warmth).Fade(0.17 + 0.13*warmth)
}

// Draw draws the lamp and its light, which must come before the blocks.
func (l Lamp) Draw(c *paint.Canvas) {
	if c.Bare {
		return
	}
	p := PaletteOf(c.Base())
	l.drawLight(c)
	c.Fill(area(l.At.X-1.5, pipeTop+12, 3, l.At.Y-pipeTop-30), p.Iron)
	c.Disc(l.At, 17, p.Glow.Mix(p.Gold, l.Warmth).Fade(0.15+0.35*l.Warmth))
	c.Disc(l.At, 11, p.Glow.Lighter(0.5))
	c.Picture(area(l.At.X-shade.W/2, l.At.Y-shade.H+3, shade.W, shade.H), shade)
}

// drawLight builds the cone from strips, since a picture of that size would crowd the atlas.
func (l Lamp) drawLight(c *paint.Canvas) {
	const topWidth, widening = 58, 0.56
	color := light(c.Base(), l.Warmth)
	strip := c.Snap(max(2, 4/c.Scale()))
	top := c.Snap(l.At.Y)
	depth := l.Reach - top
	for down := 0.0; down+strip <= depth; down += strip {
		half := c.Snap((topWidth + widening*down) / 2)
		c.Fill(area(c.Snap(l.At.X)-half, top+down, 2*half, strip), color.Fade(1.15-down/depth))
	}
}

var shade = paint.Picture{Name: "lampshade", W: 78, H: 36, Draw: func(s *paint.Sketch) {
	p := PaletteOf(s.Theme)
	s.Fill(paint.Rounded(area(33, 0, 12, 10), 3), p.Iron)
	dome := append(paint.Curve(at(4, 32), at(10, 6), at(39, 6)), paint.Curve(at(39, 6), at(68, 6), at(74, 32))...)
	s.Shade(paint.Polygon(dome...), p.Enamel.Lighter(0.12), p.Enamel)
	s.Fill(paint.Line(2.5, paint.Curve(at(16, 23), at(20, 13), at(32, 11))...), p.Enamel.Lighter(0.4))
	s.Fill(paint.Rounded(area(0, 30, 78, 6), 3), p.Enamel.Darker(0.25))
}}
