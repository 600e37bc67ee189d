package beltview

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// In cells: the border around a block's cells, the whole block's side, and the radius of its corners.
const (
	border       = 0.2
	blockSide    = forms.Size + 2*border
	cornerRadius = 0.24
)

func colorOf(c *paint.Canvas, shape conveyor.Shape) theme.Color {
	return scenery.PartColor(c.Theme, shape)
}

// GridIn returns the cells of the biggest block that fits in an area.
func GridIn(c *paint.Canvas, r paint.Rect) paint.Grid {
	return gridAround(c, r.Middle(), c.Snap(min(r.W, r.H)/blockSide))
}

// gridAround returns the cells of a block whose middle is at a point.
func gridAround(c *paint.Canvas, middle paint.Point, cell float64) paint.Grid {
	half := forms.Size / 2 * cell
	return c.GridAt(middle.Add(-half, -half), cell)
}

// CellsOf returns the area of a block's sixteen cells.
func CellsOf(grid paint.Grid) paint.Rect {
	return paint.Rect{X: grid.Corner.X, Y: grid.Corner.Y, W: forms.Size * grid.Cell, H: forms.Size * grid.Cell}
}

// frameOf returns the area of a block with its border.
func frameOf(grid paint.Grid) paint.Rect { return CellsOf(grid).Inset(-math.Floor(border * grid.Cell)) }

func outline(c *paint.Canvas, grid paint.Grid, color theme.Color) {
	c.Outline(frameOf(grid), grid.Cell*cornerRadius, min(max(grid.Cell/20, 1.5), 3), color)
}

// DrawBlock draws a block with some parts in it.
func DrawBlock(c *paint.Canvas, grid paint.Grid, block conveyor.Block, parts []conveyor.Placement, edge theme.Color) {
	c.Round(frameOf(grid), grid.Cell*cornerRadius, c.Panel.Mix(c.Edge, 0.45))
	outline(c, grid, edge)
	open := block.Holes()
	for _, p := range parts {
		open &^= p.Part.Form().Shift(p.At)
	}
	for at := range block.Solid().Cells() {
		c.Tile(grid.At(at.X, at.Y), paint.Steel, c.Steel)
	}
	for at := range open.Cells() {
		c.EmptyCell(grid.At(at.X, at.Y))
	}
	for _, p := range parts {
		drawPlaced(c, grid, p)
	}
}

// eachCell visits some of a placed part's cells.
func eachCell(grid paint.Grid, p conveyor.Placement, cells forms.Form, visit func(paint.Rect)) {
	for at := range cells.Cells() {
		visit(grid.At(p.At.X+at.X, p.At.Y+at.Y))
	}
}

// drawPlaced joins a part's cells with a bar, so that two like parts side by side can be told apart.
func drawPlaced(c *paint.Canvas, grid paint.Grid, p conveyor.Placement) {
	color := colorOf(c, p.Part.Shape)
	form := p.Part.Form()
	eachCell(grid, p, form, func(cell paint.Rect) { c.Tile(cell, scenery.PartKind(p.Part.Shape), color) })
	joint := color.Mix(theme.Black, 0.1)
	long, wide := c.Snap(grid.Cell*0.46), c.Snap(grid.Cell*0.3)
	joinedRight := form & form.Shift(forms.Point{X: -1})
	eachCell(grid, p, joinedRight, func(cell paint.Rect) {
		c.Fill(paint.Around(cell.Middle().Add(cell.W/2, 0), long, wide), joint)
	})
	joinedBelow := form & form.Shift(forms.Point{Y: -1})
	eachCell(grid, p, joinedBelow, func(cell paint.Rect) {
		c.Fill(paint.Around(cell.Middle().Add(0, cell.H/2), wide, long), joint)
	})
}

// partGrid returns the cells of a part whose middle is at a point.
func partGrid(c *paint.Canvas, part conveyor.Part, middle paint.Point, cell float64) paint.Grid {
	_, size := part.Form().Bounds()
	cell = c.Snap(cell)
	return c.GridAt(middle.Add(-cell*float64(size.X)/2, -cell*float64(size.Y)/2), cell)
}

// DrawPart draws a loose part about a point.
func DrawPart(c *paint.Canvas, part conveyor.Part, middle paint.Point, cell float64) {
	drawPlaced(c, partGrid(c, part, middle, cell), conveyor.Placement{Part: part})
}

// DrawThumbnail draws a block over its name, in a cell of a gallery.
func DrawThumbnail(c *paint.Canvas, r paint.Rect, block conveyor.Block, name string, selected bool) {
	style := c.Strong(13).In(c.Quiet).To(paint.Centre)
	edge := c.Edge
	if selected {
		style.Color = c.Text
	}
	if block.Check() != nil {
		style.Color = c.Bad
		edge = c.Bad
	}
	c.Write(r.CutBottom(30).Pad(5, 0), name, style)
	r.CutTop(9)
	DrawBlock(c, GridIn(c, r.Pad(8, 0)), block, nil, edge)
}
