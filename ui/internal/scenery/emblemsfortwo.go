package scenery

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has the pictures that stand for the games for two. Each is as large as fits in its area.

// In cells: the size of those pictures, and of a small well in one.
const (
	emblemColumns, emblemRows     = 13, 11
	smallWellWidth, smallWellRows = 5, 8
	smallWellTop                  = emblemRows - smallWellRows
)

// TwoWells draws one well sending rows to another.
func TwoWells(c *paint.Canvas, r paint.Rect) {
	grid := gridOf(c, r, emblemColumns, emblemRows)
	drawSmallWell(c, grid, 0, 0)
	drawExhibits(c, grid,
		exhibit{tetris.I, 0x8888, 4, 4.2},
		exhibit{tetris.J, 0x8E00, 0, 9},
		exhibit{tetris.L, 0xC440, 2, 8},
		exhibit{tetris.S, 0x8C40, 0, 7},
	)
	drawHardPressedWell(c, grid)
	drawLob(c, grid, 0, at(2.5, 2.4), at(10.5, 2.4))
}

// SharedBlock draws a block on a belt, and a hand of each seat's colour that brings it a part.
func SharedBlock(c *paint.Canvas, r paint.Rect) {
	grid := gridOf(c, r, emblemColumns, emblemRows)
	belt := cellsAt(grid, 0, 4.4, emblemColumns, 6.6)
	// The belt runs past the picture's ends, where a card cuts it off.
	drawShortBelt(c, belt.Pad(-r.W, 0), belt.AtMost(belt.H, belt.H), 0)
	for seat, shape := range [...]conveyor.Shape{conveyor.Tee, conveyor.Corner} {
		hand := cellsAt(grid, 0.6+7.4*float64(seat), 0, 4.4, 3.6)
		color := SeatColor(c.Base(), seat)
		c.Round(hand, grid.Cell, PaletteOf(c.Base()).Hollow)
		c.Outline(hand, grid.Cell, max(1.5, grid.Cell/4), color)
		Part(c, conveyor.Part{Shape: shape}, hand.Middle(), grid.Cell)
		from := paint.Point{X: hand.Middle().X, Y: hand.Bottom()}
		to := belt.Middle().Add(3.2*grid.Cell*float64(2*seat-1), 0)
		drawDots(c, grid, color, from, paint.Point{X: from.X, Y: to.Y}, to)
	}
}

// BeltAndWell draws a belt sending rows to a well.
func BeltAndWell(c *paint.Canvas, r paint.Rect) {
	grid := gridOf(c, r, emblemColumns, emblemRows)
	belt := cellsAt(grid, 0, 4.4, 6.8, 6.6)
	block := belt.AtMost(belt.H, belt.H)
	belt.X -= r.W
	belt.W += r.W
	drawShortBelt(c, belt, block, emblemBlock.Par())
	drawHardPressedWell(c, grid)
	drawLob(c, grid, 0, at(3.4, 3.8), at(10.5, 2.4))
}

// emblemBlock is one that gives no puzzle away.
const emblemBlock conveyor.Block = 0x1B9E

// drawShortBelt draws a belt with a block on it, in a square, that has some of its parts.
func drawShortBelt(c *paint.Canvas, belt, square paint.Rect, parts int) {
	grid := GridIn(c, square.Inset(square.H/10))
	Belt{Area: belt, Cell: grid.Cell}.Draw(c, 0, 0)
	edge := NoEdge
	if parts > 0 {
		edge = c.Good
	}
	Thumbnail(c, grid, emblemBlock, emblemBlock.BestWay()[:parts], edge)
}

func drawSmallWell(c *paint.Canvas, grid paint.Grid, column float64, seat int) {
	well := cellsAt(grid, column, smallWellTop, smallWellWidth, smallWellRows)
	c.Round(well.Inset(-grid.Cell/4), grid.Cell/3, SeatColor(c.Base(), seat))
	c.Round(well, grid.Cell/8, PaletteOf(c.Base()).Hollow)
}

// drawHardPressedWell draws the second seat's, with rows that have been sent to it.
func drawHardPressedWell(c *paint.Canvas, grid paint.Grid) {
	const left, sentRows, hole = emblemColumns - smallWellWidth, 3, 1
	drawSmallWell(c, grid, left, 1)
	steel := PieceColorsAt(c.Base(), theme.NoLevel)[tetris.Garbage]
	for y := emblemRows - sentRows; y < emblemRows; y++ {
		for x := range smallWellWidth {
			if x != hole {
				c.Tile(grid.At(left+x, y), paint.Steel, steel)
			}
		}
	}
	drawExhibits(c, grid, exhibit{tetris.T, 0x4E00, left + 2, 6}, exhibit{tetris.Z, 0xC600, left, 3.5})
}

// drawLob draws an attack at the top of its arc between two places, which are in cells.
func drawLob(c *paint.Canvas, grid paint.Grid, seat int, from, to paint.Point) {
	place := func(p paint.Point) paint.Point { return cellsAt(grid, p.X, p.Y, 0, 0).Corner() }
	top := place(at((from.X+to.X)/2, 0.9))
	color := SeatColor(c.Base(), seat)
	drawDots(c, grid, color, place(from), top.Add(0, -1.8*grid.Cell), place(to))
	c.Disc(top, 1.5*grid.Cell, color.Fade(0.3))
	c.Disc(top, grid.Cell, color)
	c.Icon(paint.IconRight, top, 1.2*grid.Cell, PaletteOf(c.Base()).Hollow)
}

// drawDots draws a dotted curve from one place to another, bent towards a third.
func drawDots(c *paint.Canvas, grid paint.Grid, color theme.Color, from, towards, to paint.Point) {
	count := int(from.Distance(to)/grid.Cell) + 2
	for i := 1; i <= count; i++ {
		part := float64(i) / float64(count)
		c.Disc(from.Towards(towards, part).Towards(towards.Towards(to, part), part), max(1, grid.Cell/6), color)
	}
}
