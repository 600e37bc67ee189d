package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has the things that go with a game that is paused, starting, over or being watched.

// Barrier draws a plate with warning stripes at its ends, and returns the room between them.
func Barrier(c *paint.Canvas, r paint.Rect, stripes theme.Color) paint.Rect {
	c.Cover(r)
	Plate(c, r)
	c.Outline(r, 13, 2, stripes)
	r = r.Inset(r.H / 8)
	hollow := PaletteOf(c.Base()).Hollow
	end := c.Snap(r.H / 3)
	for _, strip := range [...]paint.Rect{r.CutLeft(end), r.CutRight(end)} {
		c.Hazard(strip, stripes.Against(hollow, ShapeContrast), hollow)
	}
	return r.Pad(8, 0)
}

// Countdown draws the press's head with a number on its screen, and a lamp for each beat that has gone.
func Countdown(c *paint.Canvas, r paint.Rect, number string, lit, beats int) {
	p := PaletteOf(c.Base())
	c.Cover(r)
	c.Round(r.Moved(0, r.H/16), r.H/4, shadow)
	c.Slab(r, r.H/4, r.H/16, p.Yellow)
	r.CutBottom(r.H / 16)
	screen := r.Inset(r.H / 9)
	c.Round(screen, r.H/6, p.Ochre.Darker(0.3))
	screen = screen.Inset(r.H / 28)
	c.Round(screen, r.H/7, p.Hollow)
	lamps := screen.CutBottom(screen.H*0.26).AtMost(screen.W*0.55, screen.H)
	c.Write(screen.Moved(0, screen.H/14), number, c.Heading(screen.H*0.9).In(p.Eyes).To(paint.Centre))
	for i := range beats {
		lamp := lamps.Column(i, beats, 0).AtMost(r.H/11, r.H/11)
		c.Outline(lamp, lamp.H, 1.5, p.Happy)
		if i < lit {
			c.Round(lamp, lamp.H, p.Happy)
		}
	}
}

// Snores draws three of the letter Z that rise from the bottom left of a square to its top right.
func Snores(c *paint.Canvas, r paint.Rect) {
	c.Picture(r, paint.Picture{Name: "snores", W: 100, H: 100, Draw: func(s *paint.Sketch) {
		for _, z := range [...]paint.Rect{area(6, 76, 16, 18), area(30, 46, 22, 25), area(62, 9, 30, 33)} {
			corners := []paint.Point{z.Corner(), at(z.Right(), z.Y), at(z.X, z.Bottom()), at(z.Right(), z.Bottom())}
			tilted := func(width float64) paint.Path { return paint.Line(width, corners...).Turned(z.Middle(), -0.025) }
			p := PaletteOf(s.Theme)
			s.Fill(tilted(z.W/4+3), p.Hollow)
			s.Fill(tilted(z.W/4), p.Eyes)
		}
	}})
}

// Mug draws a hot drink that stands on the bottom of an area, which is half as high again as it is wide.
func Mug(c *paint.Canvas, r paint.Rect) {
	c.Picture(r, paint.Picture{Name: "mug", W: 60, H: 90, Draw: func(s *paint.Sketch) {
		p := PaletteOf(s.Theme)
		china := p.Enamel.Lighter(0.1)
		s.Fill(paint.Circle(at(45, 66), 14).Without(paint.Circle(at(45, 66), 8)), china.Darker(0.2))
		s.Shade(paint.Rounded(area(2, 44, 44, 46), 9), china.Lighter(0.15), china.Darker(0.1))
		s.Fill(paint.Rounded(area(0, 42, 48, 7), 3), p.Glow)
		s.Fill(starAround(at(24, 69), 11), p.Gold)
		for _, x := range [...]float64{16, 31} {
			wisp := paint.Curve(at(x, 34), at(x-8, 26), at(x, 19))
			wisp = append(wisp, paint.Curve(at(x, 19), at(x+8, 12), at(x, 4))...)
			s.Fill(paint.Line(3.5, wisp...), s.Steel.Lighter(0.4).Fade(0.6))
		}
	}})
}

// CrateOnABelt shows how far something has got, from 0 to 1, by a crate on a small belt with round ends.
func CrateOnABelt(c *paint.Canvas, belt paint.Rect, part float64, focused bool) {
	p := PaletteOf(c.Base())
	radius := belt.H / 2
	place := belt.Part(part, 0.5, 0, 0).Corner()
	steel := p.Metal.Against(p.Hollow, ShapeContrast)
	c.Card(belt.Pad(-radius, 0), radius, p.Hollow, steel)
	gaps := max(1, math.Floor(belt.W/belt.H))
	for i := range int(gaps) + 1 {
		x := belt.X + belt.W*float64(i)/gaps
		roller := steel
		if x < place.X {
			roller = p.Gold
		}
		c.Disc(at(x, place.Y), radius/2, roller)
	}
	crate := paint.Around(place, 1.6*belt.H, 1.6*belt.H)
	Crate(c, crate, true)
	if focused {
		c.Outline(crate.Inset(-3), 5, 2, c.Text)
	}
}
