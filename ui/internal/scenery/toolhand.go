package scenery

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// ToolHand draws a fan of cards with tools on them, as large as fits in an area. The last lies on top, in the middle.
func ToolHand(c *paint.Canvas, r paint.Rect, left, right, middle conveyor.Tool) {
	const width, height, tilt, spread = 310, 170, 0.027, 96
	unit := min(r.W/width, r.H/height)
	card := func(tool conveyor.Tool, side int) {
		centre := r.Middle().Add(float64(side)*spread*unit, float64(side*side)*10*unit-5*unit)
		c.Picture(paint.Around(centre, 132*unit, 164*unit), tiltedCard(tool, side, float64(side)*tilt))
		face := centre.Add(float64(side)*5*unit, -14*unit)
		c.Picture(paint.Around(face, 70*unit, 70*unit), ToolPicture(tool))
	}
	card(left, -1)
	card(right, 1)
	card(middle, 0)
}

func tiltedCard(tool conveyor.Tool, side int, turns float64) paint.Picture {
	name := "card for " + string(tool)
	return paint.Picture{Name: name, Variant: side, W: 132, H: 164, Draw: func(s *paint.Sketch) {
		p := PaletteOf(s.Theme)
		fill := func(r paint.Rect, radius float64, color theme.Color) {
			s.Fill(paint.Rounded(r, radius).Turned(at(66, 82), turns), color)
		}
		edge := p.Hollow
		if s.Bare {
			edge = s.Edge
		}
		card := area(12, 10, 108, 144)
		fill(card, 13, edge)
		fill(card.Inset(3), 10, p.Paper)
		fill(area(22, 21, 88, 92), 7, ToolGround(s.Theme, tool))
		fill(area(34, 123, 64, 7), 3.5, OnPaper(s.Theme).Quiet)
		fill(area(44, 135, 44, 5), 2.5, OnPaper(s.Theme).Edge)
	}}
}
