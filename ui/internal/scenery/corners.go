package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file has the corners of the factory that stand beside a page. Each stands on the bottom of its area.

// spotlight hangs a lamp over an area.
func spotlight(c *paint.Canvas, r paint.Rect) {
	Lamp{At: at(r.Middle().X, max(r.Y+16, r.Bottom()-520)), Reach: r.Bottom(), Warmth: 0.3}.Draw(c)
}

// IdlePress draws the press with some crates before it, under a lamp if there is room for one.
func IdlePress(c *paint.Canvas, r paint.Rect, face Face) {
	const roof, lampRoom = 90, 100
	unit := min(0.9, r.H/(PressHeight+roof), r.W/(PressWidth*1.5))
	width, height := PressWidth*unit, PressHeight*unit
	press := area(r.Middle().X-width*0.35, r.Bottom()-height-14*unit, width, height)
	if press.Y-r.Y > lampRoom+roof*unit/2 {
		spotlight(c, r)
	}
	Press{Face: face}.Draw(c, press)
	if !c.Bare {
		side := math.Floor(42 * unit)
		golds := []bool{false, false, false, false, false, true}
		pallet := area(press.X-2.1*side, r.Bottom()-3*side-8, 3*side+1, 3*side+1)
		PileOf(len(golds), pallet, side).DrawCrates(c, golds)
	}
}

// Podium draws stacks of crates for the first three places, and a cup on the first if it has been won.
// It returns the area just above what stands in each place.
func Podium(c *paint.Canvas, r paint.Rect, won bool) (above [3]paint.Rect) {
	const across = 2
	spotlight(c, r)
	side := math.Floor(min(r.W/(3*across+0.6), r.H/9))
	ground := r.CutBottom(10).AtMost(3*across*side+16, 10)
	c.Slab(ground, 2, 3, PaletteOf(c.Base()).Wood.Darker(0.3))
	for place, column := range [...]int{1, 0, 2} {
		stack := area(ground.X+8+float64(column*across)*side, r.Y, across*side, r.H)
		for range 4 - place {
			row := stack.CutBottom(side)
			for i := range across {
				Crate(c, row.Column(i, across, 0), place == 0)
			}
		}
		if place == 0 && won {
			c.Picture(stack.CutBottom(across*side), cup)
		}
		above[place] = stack
	}
	return above
}

var cup = paint.Picture{Name: "cup", W: 100, H: 100, Draw: func(s *paint.Sketch) {
	p := PaletteOf(s.Theme)
	for _, x := range [...]float64{23, 77} {
		s.Fill(paint.Circle(at(x, 29), 16).Without(paint.Circle(at(x, 29), 10)), p.Gold.Darker(0.18))
	}
	s.Shade(paint.Polygon(at(45, 56), at(55, 56), at(55, 76), at(66, 86), at(34, 86), at(45, 76)), p.Ochre, p.Gold)
	bowl := append(paint.Curve(at(23, 8), at(22, 60), at(50, 63)), paint.Curve(at(50, 63), at(78, 60), at(77, 8))...)
	s.Shade(paint.Polygon(bowl...), p.Gold.Lighter(0.35), p.Gold.Darker(0.1))
	s.Fill(paint.Rounded(area(19, 3, 62, 8), 4), p.Gold.Lighter(0.5))
	s.Fill(paint.Line(4, paint.Curve(at(33, 19), at(33, 38), at(40, 47))...), p.Gold.Lighter(0.75))
	s.Shade(paint.Rounded(area(26, 85, 48, 15), 3), p.Enamel, p.Enamel.Darker(0.3))
}}

// Stockpile draws a crate for each of a number of things, gold for some of them, under a lamp.
func Stockpile(c *paint.Canvas, r paint.Rect, count, gold int) {
	const most = 400
	spotlight(c, r)
	golds := make([]bool, min(count, most))
	for i := range golds {
		// This spreads the gold ones evenly.
		golds[i] = (i+1)*gold/count > i*gold/count
	}
	r.CutBottom(8)
	PileOf(len(golds), r.Part(0, 0.3, 1, 0.7), 48).Steep(max(3, len(golds))).DrawCrates(c, golds)
}
