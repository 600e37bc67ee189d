package scenery

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has the switches and dials of a Console.

// Switch draws a sliding switch. One that is on has its knob at the right, and shows a bar where off shows a ring.
func Switch(c *paint.Canvas, r paint.Rect, on bool) {
	const radius = 7
	p := PaletteOf(c.Base())
	c.Card(r, radius, p.Hollow, c.Edge)
	inside := r.Inset(3)
	knob, mark := inside.Column(0, 2, 0), inside.Column(1, 2, 0)
	if on {
		knob, mark = mark, knob
		c.Round(inside, radius-2, p.Happy)
		c.Round(mark.AtMost(3, 12), 1.5, p.Hollow)
	} else {
		c.Outline(mark.AtMost(12, 12), 6, 2, steelColor(c.Base()))
	}
	Knob(c, knob)
}

// Knob draws a steel handle with ridges.
func Knob(c *paint.Canvas, r paint.Rect) {
	const ridges = 3
	steel := c.Steel.Lighter(0.75)
	c.Round(r.Inset(-1), 6, PaletteOf(c.Base()).Hollow)
	c.Slab(r, 5, 3, steel)
	for i := range ridges {
		ridge := r.Middle().Add(float64(i-1)*4, -1.5)
		c.Fill(paint.Around(ridge, 2, r.H*0.42), steel.Darker(0.35))
	}
}

// Dial draws a meter whose needle stands at a part of its scale, as large as fits in an area.
func Dial(c *paint.Canvas, r paint.Rect, part float64) {
	const width, height, steps, from, sweep = 150, 92, 20, -0.41, 0.32
	unit := min(r.W/width, r.H/height)
	reading := int(math.Round(part * steps))
	picture := paint.Picture{Name: "dial", Variant: reading, W: width, H: height, Draw: func(s *paint.Sketch) {
		p := PaletteOf(s.Theme)
		ink := OnPaper(s.Theme).Text
		pivot := at(width/2, 80)
		spoke := func(step int, inner, outer, thickness float64) paint.Path {
			line := paint.Line(thickness, pivot.Add(inner, 0), pivot.Add(outer, 0))
			return line.Turned(pivot, from+sweep*float64(step)/steps)
		}
		s.Shade(paint.Rounded(area(0, 0, width, height), 12), p.Metal.Lighter(0.35), p.Metal.Darker(0.15))
		s.Fill(paint.Rounded(area(5, 5, width-10, height-10), 8), p.Paper)
		s.Fill(paint.Line(5, paint.Arc(pivot, 64, from, from+sweep*0.78)...), p.Happy.Darker(0.2))
		s.Fill(paint.Line(5, paint.Arc(pivot, 64, from+sweep*0.8, from+sweep)...), p.Hurt)
		for step := 0; step <= steps; step += 2 {
			s.Fill(spoke(step, 51, 57, 1.6), ink)
		}
		s.Fill(spoke(reading, 0, 62, 3).And(paint.Circle(pivot, 6)), ink)
	}}
	c.Picture(r.AtMost(width*unit, height*unit), picture)
}

// Padlock draws one in a square.
func Padlock(c *paint.Canvas, r paint.Rect, color theme.Color) {
	c.Tinted(r, paint.Picture{Name: "padlock", W: 24, H: 24, Draw: func(s *paint.Sketch) {
		shackle := slices.Concat([]paint.Point{at(7, 12)}, paint.Arc(at(12, 7.5), 5, 0.5, 1), []paint.Point{at(17, 12)})
		s.Fill(paint.Line(2.6, shackle...), theme.White)
		s.Fill(paint.Rounded(area(3, 11, 18, 12), 3).Without(paint.Circle(at(12, 17), 2.2)), theme.White)
	}}, color)
}
