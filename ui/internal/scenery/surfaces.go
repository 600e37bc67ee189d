package scenery

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has the things that words are written on.

// On returns a theme's colours, changed where they would not show on another ground. It is for Canvas.Recolor.
func On(t *theme.Theme, ground theme.Color) theme.Colors {
	// Text needs this much, so that it still has enough on the panels, which are a little off the ground.
	const ample = TextContrast * 1.35
	colors := t.Colors
	colors.Background, colors.BackgroundLow = ground, ground
	colors.Text = t.Text
	if t.Background.Contrast(ground) > t.Text.Contrast(ground) {
		colors.Text = t.Background
	}
	colors.Text = colors.Text.Against(ground, 2*TextContrast)
	colors.Panel = ground.Mix(colors.Text, 0.05)
	colors.Inset = ground.Darker(0.08)
	colors.Edge = ground.Mix(colors.Text, 0.2)
	colors.Quiet = ground.Mix(colors.Text, 0.6).Against(ground, ample)
	colors.Accent = t.Accent.Against(ground, ample)
	colors.OnAccent = t.OnAccent.Against(colors.Accent, ample)
	colors.Good = t.Good.Against(ground, ample)
	colors.Bad = t.Bad.Against(ground, ample)
	if t.Bare {
		colors.Edge = t.Edge.Against(ground, ShapeContrast)
	}
	return colors
}

// Sheet draws a sheet of paper, and has all that follows drawn in ink until restore is called.
func Sheet(c *paint.Canvas, r paint.Rect, radius float64) (restore func()) {
	paper := PaletteOf(c.Base()).Paper
	c.Round(r.Moved(0, 7), radius, shadow)
	c.Round(r, radius, paper)
	if c.Bare || c.Light() {
		c.Outline(r, radius, 1.5, c.Edge)
	}
	return c.Recolor(On(c.Base(), paper))
}

// Plate draws the panel on which figures stand out from the scene.
func Plate(c *paint.Canvas, r paint.Rect) {
	const radius = 13
	c.Round(r.Moved(0, 3), radius, shadow)
	c.Round(r, radius, c.Panel.Mix(c.Inset, 0.6))
	c.Outline(r, radius, 2, c.Edge.Mix(c.Quiet, 0.2))
}

// SpeechTail draws the point that makes a sheet above it into something said, by a speaker below and to the right.
func SpeechTail(c *paint.Canvas, r paint.Rect) {
	c.Picture(r, paint.Picture{Name: "speech tail", W: 52, H: 34, Draw: func(s *paint.Sketch) {
		color := PaletteOf(s.Theme).Paper
		if s.Bare {
			color = s.Edge
		}
		s.Fill(paint.Polygon(append(paint.Curve(at(0, 0), at(16, 26), at(52, 34)), at(30, 0))...), color)
	}})
}
