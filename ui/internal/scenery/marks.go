package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Mark is what an inspector puts on paper for a block. Each has a shape of its own, as well as a colour.
type Mark uint8

// The marks.
const (
	StarMark Mark = iota
	DotMark
	RingMark
	CrossMark
	// BlankMark is for a block that never came.
	BlankMark
)

// Color returns the mark's ink, which stands out from paper and from a box on it.
func (m Mark) Color(t *theme.Theme) theme.Color {
	p := PaletteOf(t)
	inks := [...]theme.Color{
		StarMark:  t.Good,
		DotMark:   p.Gold.Mix(p.Ochre, 0.5),
		RingMark:  t.Steel,
		CrossMark: t.Bad,
	}
	if m == BlankMark {
		return inkColors(t).Edge
	}
	return inks[m].Against(inkColors(t).Panel, ShapeContrast)
}

// Draw draws the mark over a square.
func (m Mark) Draw(c *paint.Canvas, r paint.Rect) {
	c.Picture(r, paint.Picture{Name: "mark", Variant: int(m), W: 20, H: 20, Draw: func(s *paint.Sketch) {
		ink := m.Color(s.Theme)
		paper := PaletteOf(s.Theme).Paper
		middle := at(10, 10)
		switch m {
		case StarMark:
			s.Fill(paint.Rounded(area(0, 0, 20, 20), 4.5), ink)
			s.Fill(starAround(middle.Add(0, 0.6), 6.9), paper.Lighter(0.5))
		case DotMark:
			s.Fill(paint.Circle(middle, 8), ink)
		case RingMark:
			s.Fill(paint.Circle(middle, 8).Without(paint.Circle(middle, 4.8)), ink)
		case CrossMark:
			s.Fill(paint.Line(4.6, at(3.5, 3.5), at(16.5, 16.5)), ink)
			s.Fill(paint.Line(4.6, at(16.5, 3.5), at(3.5, 16.5)), ink)
		case BlankMark:
			s.Fill(paint.Circle(middle, 2.6), ink)
		}
	}})
}

// Star draws a large one over a square. One that is not earned is only an outline.
func Star(c *paint.Canvas, r paint.Rect, earned bool) {
	name := "empty star"
	if earned {
		name = "earned star"
	}
	c.Picture(r, paint.Picture{Name: name, W: 40, H: 40, Draw: func(s *paint.Sketch) {
		p := PaletteOf(s.Theme)
		middle := at(20, 21.5)
		if earned {
			s.Fill(starAround(middle, 20), DotMark.Color(s.Theme))
			s.Shade(starAround(middle, 16), p.Gold.Lighter(0.4), p.Gold)
		} else {
			s.Fill(starAround(middle, 20).Without(starAround(middle, 16)), RingMark.Color(s.Theme))
		}
	}})
}

func starAround(middle paint.Point, radius float64) paint.Path {
	const points, waist = 5, 0.5
	var corners []paint.Point
	for i := range 2 * points {
		sin, cos := math.Sincos(math.Pi * float64(i) / points)
		reach := radius * (1 - waist*float64(i%2))
		corners = append(corners, middle.Add(reach*sin, -reach*cos))
	}
	return paint.Polygon(corners...)
}
