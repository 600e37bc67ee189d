package scenery

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has what stays of a celebration once the Confetti is down. A bare theme has none of it.

// Bunting strings flags between the top corners of an area. They sag to its bottom.
func Bunting(c *paint.Canvas, r paint.Rect, flagSide float64) {
	if c.Bare {
		return
	}
	sag := r.H - flagSide
	flags := max(1, int(r.W/flagSide))
	hang := func(flag int) paint.Point {
		along := float64(flag) / float64(flags)
		return at(r.X+r.W*along, r.Y+4*sag*along*(1-along))
	}
	for i := range flags {
		left, right := hang(i), hang(i+1)
		// A flag's picture reaches half of its side above the middle of its stretch of string.
		place := paint.Around(left.Towards(right, 0.5), right.X-left.X+1, flagSide)
		place.H *= 1.5
		c.Picture(place, flagPicture((right.Y-left.Y)/(right.X-left.X), festiveColor(c.Base(), i)))
	}
}

func flagPicture(slope float64, color theme.Color) paint.Picture {
	tilt := int(slope * 100)
	return paint.Picture{Name: "flag", Variant: tilt, Color: color, W: 40, H: 60, Draw: func(s *paint.Sketch) {
		hook := at(20, 20)
		turns := math.Atan(slope) / (2 * math.Pi)
		s.Shade(paint.Polygon(at(5, 20), at(35, 20), at(20, 58)).Turned(hook, turns), color, color.Darker(0.15))
		s.Fill(paint.Line(2, at(-10, 20), at(50, 20)).Turned(hook, turns), s.Steel.Lighter(0.3))
	}}
}

// FallenConfetti strews some over an area.
func FallenConfetti(c *paint.Canvas, r paint.Rect, side float64) {
	const tilts = 6
	if c.Bare {
		return
	}
	for i := range int(r.W / side * 0.8) {
		tilt := i % tilts
		piece := paint.Picture{Name: "confetti", Variant: tilt, W: 12, H: 12, Draw: func(s *paint.Sketch) {
			s.Fill(paint.Rounded(area(1, 3.5, 10, 5), 1).Turned(at(6, 6), float64(tilt)/tilts/2), theme.White)
		}}
		place := r.Part(scatter(i, 0), scatter(i, 1), 0, 0).Corner()
		c.Tinted(paint.Around(place, side, side*0.7), piece, festiveColor(c.Base(), i))
	}
}

func festiveColor(t *theme.Theme, i int) theme.Color {
	shapes := [...]conveyor.Shape{conveyor.Single, conveyor.Bar, conveyor.Pair, conveyor.Ess, conveyor.Tee}
	return PartColor(t, shapes[i%len(shapes)])
}
