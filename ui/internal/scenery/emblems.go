package scenery

import (
	"math"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has the pictures that stand for Tetris's rule sets. Each is as large as fits in its area.

// An exhibit is a piece in a picture, with its corner in cells from the picture's.
type exhibit struct {
	kind tetris.Kind
	form forms.Form
	x, y float64
}

// gridOf returns the cells of a picture that is so many of them wide and high.
func gridOf(c *paint.Canvas, r paint.Rect, columns, rows float64) paint.Grid {
	cell := c.Snap(min(r.W/columns, r.H/rows))
	return c.GridAt(r.Middle().Add(-columns*cell/2, -rows*cell/2), cell)
}

func cellsAt(grid paint.Grid, x, y, w, h float64) paint.Rect {
	return area(grid.Corner.X+x*grid.Cell, grid.Corner.Y+y*grid.Cell, w*grid.Cell, h*grid.Cell)
}

func drawExhibits(c *paint.Canvas, grid paint.Grid, all ...exhibit) {
	colors := PieceColorsAt(c.Base(), theme.NoLevel)
	for _, e := range all {
		Piece(c, c.GridAt(cellsAt(grid, e.x, e.y, 0, 0).Corner(), grid.Cell), e.form, e.kind, colors[e.kind])
	}
}

// SpinSlot draws a small well, in which a T is about to fall on its ghost.
func SpinSlot(c *paint.Canvas, r paint.Rect) {
	const tee forms.Form = 0xE400
	p := PaletteOf(c.Base())
	grid := gridOf(c, r.Inset(r.H/24), 7, 5.4)
	well := cellsAt(grid, 0, 0, 7, 5.4)
	c.Round(well.Inset(-grid.Cell/4), grid.Cell/3, p.Metal)
	c.Round(well, grid.Cell/8, p.Hollow)
	drawExhibits(c, grid,
		exhibit{tetris.T, tee, 2, 0.3},
		exhibit{tetris.S, 0x8C40, 0, 1.4},
		exhibit{tetris.Z, 0x4C80, 5, 1.4},
		exhibit{tetris.J, 0x8E00, 0, 3.4},
		exhibit{tetris.L, 0x2E00, 4, 3.4},
	)
	for cell := range tee.Cells() {
		ghost := cellsAt(grid, 2+float64(cell.X), 3.4+float64(cell.Y), 1, 1)
		c.Ghost(ghost, PieceColorsAt(c.Base(), theme.NoLevel)[tetris.T])
	}
}

// ToyBricks draws a few pieces stacked on a plank.
func ToyBricks(c *paint.Canvas, r paint.Rect) {
	grid := gridOf(c, r, 6, 4.4)
	c.Slab(cellsAt(grid, 0, 4, 6, 0.4), grid.Cell/8, grid.Cell/8, PaletteOf(c.Base()).Wood)
	drawExhibits(c, grid,
		exhibit{tetris.O, 0xCC00, 0.5, 2},
		exhibit{tetris.L, 0x2E00, 2.5, 2},
		exhibit{tetris.Z, 0xC600, 2.5, 0.2},
	)
}

// Television draws an old one, with a game of blocky pieces on it.
func Television(c *paint.Canvas, r paint.Rect) {
	unit := min(r.W/television.W, r.H/television.H)
	c.Picture(paint.Around(r.Middle(), television.W*unit, television.H*unit), television)
}

var television = paint.Picture{Name: "television", W: 124, H: 100, Draw: func(s *paint.Sketch) {
	p := PaletteOf(s.Theme)
	s.Fill(paint.Line(2.5, at(44, 2), at(60, 17), at(80, 2)), p.Metal.Lighter(0.3))
	s.Fill(paint.Line(5, at(24, 88), at(19, 97)).And(paint.Line(5, at(100, 88), at(105, 97))), p.Wood.Darker(0.3))
	s.Shade(paint.Rounded(area(2, 15, 120, 77), 10), p.Wood.Lighter(0.12), p.Wood.Darker(0.1))
	s.Fill(paint.Rounded(area(8, 21, 86, 65), 12), p.Wood.Darker(0.45))
	s.Fill(paint.Rounded(area(10.5, 23.5, 81, 60), 10), p.Hollow)
	for knob := range 2 {
		middle := at(108, 33+17*float64(knob))
		s.Fill(paint.Circle(middle, 6), p.Glow)
		s.Fill(paint.Line(2, middle, middle.Add(3, 3-6*float64(knob))), p.Hollow)
	}
	for slat := range 4 {
		s.Fill(paint.Rounded(area(101, 64+5*float64(slat), 14, 2.4), 1), p.Wood.Darker(0.45))
	}
	colors := PieceColorsAt(s.Theme, theme.NoLevel)
	inks := map[rune]theme.Color{'w': theme.White, 'i': colors[tetris.I], 'j': colors[tetris.J]}
	for y, row := range [...]string{"  www  ", "   w   ", "i     j", "ii   jj", "wij ijw"} {
		for x, mark := range row {
			tile := area(16.5+10*float64(x), 29+10*float64(y), 9, 9)
			s.Fill(paint.Rounded(tile, 0), inks[mark])
			if mark != ' ' {
				s.Fill(paint.Rounded(area(tile.X+1.5, tile.Y+1.5, 2.5, 2.5), 0), theme.White)
			}
		}
	}
}}

// Medal draws one beside a piece that is falling fast.
func Medal(c *paint.Canvas, r paint.Rect) {
	grid := gridOf(c, r, 7, 5.4)
	streak := PieceColorsAt(c.Base(), theme.NoLevel)[tetris.T]
	for i, top := range [...]float64{1, 0, 0.5} {
		c.Gradient(cellsAt(grid, 0.3+float64(i), top, 0.4, 3.2-top), streak.Fade(0), streak.Fade(0.7))
	}
	drawExhibits(c, grid, exhibit{tetris.T, 0xE400, 0, 3.4})
	c.Picture(cellsAt(grid, 3.4, 0, 3.6, 5.4), medal)
}

var medal = paint.Picture{Name: "medal", W: 72, H: 108, Draw: func(s *paint.Sketch) {
	const points = 5
	p := PaletteOf(s.Theme)
	middle := at(36, 73)
	s.Fill(paint.Polygon(at(48, 0), at(70, 0), at(46, 46), at(26, 46)), p.Hurt.Darker(0.3))
	s.Fill(paint.Polygon(at(2, 0), at(24, 0), at(46, 46), at(26, 46)), p.Hurt)
	s.Fill(paint.Circle(middle.Add(0, 2), 33), p.Gold.Darker(0.4))
	s.Shade(paint.Circle(middle, 33), p.Gold.Lighter(0.2), p.Gold)
	s.Fill(paint.Circle(middle, 25), p.Gold.Darker(0.22))
	var star []paint.Point
	for i := range 2 * points {
		sin, cos := math.Sincos(math.Pi * float64(i) / points)
		radius := 20.0 - 11*float64(i%2)
		star = append(star, middle.Add(radius*sin, 1-radius*cos))
	}
	s.Fill(paint.Polygon(star...), p.Gold.Lighter(0.7))
}}

// Imp draws an S piece with horns and a wicked grin.
func Imp(c *paint.Canvas, r paint.Rect) {
	unit := min(r.W/imp.W, r.H/imp.H)
	c.Picture(paint.Around(r.Middle(), imp.W*unit, imp.H*unit), imp)
}

var imp = paint.Picture{Name: "imp", W: 126, H: 100, Draw: func(s *paint.Sketch) {
	p := PaletteOf(s.Theme)
	green := PieceColorsAt(s.Theme, theme.NoLevel)[tetris.S]
	for _, side := range [...]float64{-1, 1} {
		x := func(out float64) float64 { return 82 + side*out }
		outer := paint.Curve(at(x(34), 26), at(x(43), 14), at(x(37), 0))
		s.Fill(paint.Polygon(append(outer, paint.Curve(at(x(37), 0), at(x(31), 15), at(x(17), 24))...)...), p.Hurt)
	}
	body := paint.Rounded(area(43, 20, 78, 39), 7).And(paint.Rounded(area(4, 58, 78, 39), 7))
	body = body.And(paint.Rounded(area(43, 20, 39, 77), 7))
	s.Fill(body.Moved(0, 3), green.Darker(0.38))
	s.Fill(body, green)
	s.Fill(paint.Circle(at(23, 79), 8), green.Darker(0.16))
	s.Fill(paint.Circle(at(23, 77.5), 8), green.Lighter(0.3))
	for _, side := range [...]float64{-1, 1} {
		x := func(out float64) float64 { return 82 + side*out }
		s.Fill(paint.Polygon(paint.Curve(at(x(6), 38), at(x(27), 54), at(x(28), 28))...), theme.White)
		s.Fill(paint.Circle(at(x(16), 38.5), 3.6), p.Hollow)
		s.Fill(paint.Line(4, at(x(5), 37), at(x(29), 27)), p.Hollow)
	}
	grin := append(paint.Curve(at(47, 64), at(60, 72), at(78, 58)), paint.Curve(at(78, 58), at(66, 96), at(47, 64))...)
	s.Fill(paint.Polygon(grin...), p.Hollow)
	s.Fill(paint.Polygon(at(53, 66.5), at(59, 67), at(56, 73)), theme.White)
	s.Fill(paint.Polygon(at(66, 65), at(72, 62), at(70, 70)), theme.White)
}}
