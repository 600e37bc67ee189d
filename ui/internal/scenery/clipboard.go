package scenery

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// Clipboard draws a sheet of paper over an area, with a board that shows a rim around it and a clip on top.
// What follows is drawn in ink, until restore is called.
func Clipboard(c *paint.Canvas, sheet paint.Rect, rim float64) (restore func()) {
	const corner = 4
	p := PaletteOf(c.Base())
	restore = c.Recolor(inkColors(c.Base()))
	board := sheet.Inset(-rim)
	if c.Bare {
		c.Card(board, 1.5*rim, p.Paper, c.Text)
		return restore
	}
	c.Round(board.Moved(rim/3, rim/1.5), 1.5*rim, shadow)
	c.Slab(board, 1.5*rim, rim/4, p.Wood.Darker(0.16))
	c.Round(sheet.Moved(rim/5, rim/4), corner, p.Paper.Darker(0.2))
	c.Round(sheet, corner, p.Paper)
	unit := rim / 12
	c.Picture(area(sheet.Middle().X-clip.W/2*unit, sheet.Y-34*unit, clip.W*unit, clip.H*unit), clip)
	return restore
}

func inkColors(t *theme.Theme) theme.Colors { return On(t, PaletteOf(t).Paper) }

var clip = paint.Picture{Name: "clip", W: 156, H: 54, Draw: func(s *paint.Sketch) {
	steel := s.Steel.Lighter(0.3)
	ring := at(78, 16)
	s.Fill(paint.Circle(ring, 15).Without(paint.Circle(ring, 6)), steel.Darker(0.15))
	s.Fill(paint.Rounded(area(2, 26, 154, 27), 9), shadow)
	s.Fill(paint.Rounded(area(0, 24, 154, 25), 8), steel.Darker(0.4))
	s.Shade(paint.Rounded(area(0, 23, 154, 22), 8), steel.Lighter(0.4), steel.Darker(0.1))
	for _, x := range [...]float64{16, 138} {
		s.Fill(paint.Circle(at(x, 34), 3.5), steel.Darker(0.4))
	}
}}

// Arrow draws one that points to the right, over a square.
func Arrow(c *paint.Canvas, r paint.Rect, color theme.Color) {
	c.Tinted(r, paint.Picture{Name: "arrow", W: 32, H: 32, Draw: func(s *paint.Sketch) {
		s.Fill(paint.Line(3.5, at(3, 16), at(28, 16)), theme.White)
		s.Fill(paint.Line(3.5, at(19, 6), at(29, 16), at(19, 26)), theme.White)
	}}, color)
}
