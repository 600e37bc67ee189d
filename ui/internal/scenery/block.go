package scenery

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// In cells: the border around a block's cells, the whole block's side, and the radius of its corners.
const (
	Border       = 0.2
	BlockSide    = forms.Size + 2*Border
	cornerRadius = 0.3
)

// leastDotted is the side of the smallest cell whose hole has a dotted outline. Smaller ones are thumbnails'.
const leastDotted = 24

// GridIn returns the cells of the biggest block that fits in an area.
func GridIn(c *paint.Canvas, r paint.Rect) paint.Grid {
	return GridAround(c, r.Middle(), c.Snap(min(r.W, r.H)/BlockSide))
}

// GridAround returns the cells of a block whose middle is at a point.
func GridAround(c *paint.Canvas, middle paint.Point, cell float64) paint.Grid {
	half := forms.Size / 2 * cell
	return c.GridAt(middle.Add(-half, -half), cell)
}

// CellsOf returns the area of a block's sixteen cells.
func CellsOf(grid paint.Grid) paint.Rect {
	return area(grid.Corner.X, grid.Corner.Y, forms.Size*grid.Cell, forms.Size*grid.Cell)
}

// FrameOf returns the area of a block with its border.
func FrameOf(grid paint.Grid) paint.Rect { return CellsOf(grid).Inset(-math.Floor(Border * grid.Cell)) }

// NoEdge leaves a block's frame plain.
var NoEdge theme.Color

// Block draws a block with some parts in it, and a line of some colour around its frame.
func Block(c *paint.Canvas, grid paint.Grid, block conveyor.Block, parts []conveyor.Placement, edge theme.Color) {
	drawTray(c, grid, edge)
	if grid.Cell >= leastDotted {
		drawHoles(c, grid, block, parts)
	}
	drawFilling(c, grid, block, parts)
}

// Thumbnail draws a block with plain holes, whatever its size.
func Thumbnail(c *paint.Canvas, grid paint.Grid, block conveyor.Block, parts []conveyor.Placement, edge theme.Color) {
	drawTray(c, grid, edge)
	drawFilling(c, grid, block, parts)
}

func drawTray(c *paint.Canvas, grid paint.Grid, edge theme.Color) {
	p := PaletteOf(c.Base())
	frame := FrameOf(grid)
	radius := grid.Cell * cornerRadius
	c.Round(frame.Moved(0, grid.Cell/7), radius, shadow)
	c.Round(frame, radius, p.Metal.Darker(0.12))
	c.Round(CellsOf(grid).Inset(-grid.Cell/24), radius/2, p.Hollow)
	c.Outline(frame, radius, min(max(grid.Cell/12, 1.5), 4), edge)
}

func drawHoles(c *paint.Canvas, grid paint.Grid, block conveyor.Block, parts []conveyor.Placement) {
	open := block.Holes()
	for _, p := range parts {
		open &^= p.Part.Form().Shift(p.At)
	}
	for hole := range open.Cells() {
		c.Dots(grid.At(hole.X, hole.Y), dotColor(c.Base()))
	}
}

func dotColor(t *theme.Theme) theme.Color { return steelColor(t).Lighter(0.55) }

func steelColor(t *theme.Theme) theme.Color {
	return t.Steel.Lighter(0.12).Against(PaletteOf(t).Hollow, ShapeContrast)
}

func drawFilling(c *paint.Canvas, grid paint.Grid, block conveyor.Block, parts []conveyor.Placement) {
	solid{block.Solid(), paint.Steel, steelColor(c.Base())}.draw(c, grid)
	for _, p := range parts {
		Placed(c, grid, p)
	}
}

// Placed draws a part at its place in a grid.
func Placed(c *paint.Canvas, grid paint.Grid, p conveyor.Placement) {
	grid.Corner = grid.At(p.At.X, p.At.Y).Corner()
	solid{p.Part.Form(), partKind(p.Part.Shape), PartColor(c.Base(), p.Part.Shape)}.draw(c, grid)
}

// Silhouette draws a part in one colour, at its place in a grid. It serves for shadows, ghosts and flashes.
func Silhouette(c *paint.Canvas, grid paint.Grid, p conveyor.Placement, color theme.Color) {
	form := p.Part.Form()
	for cell := range form.Cells() {
		c.Tinted(grid.At(p.At.X+cell.X, p.At.Y+cell.Y), flatCell(joinedAround(form, cell)), color)
	}
}

// PartGrid returns the cells of a part whose middle is at a point.
func PartGrid(c *paint.Canvas, part conveyor.Part, middle paint.Point, cell float64) paint.Grid {
	_, size := part.Form().Bounds()
	cell = c.Snap(cell)
	return c.GridAt(middle.Add(-cell*float64(size.X)/2, -cell*float64(size.Y)/2), cell)
}

// Part draws a loose part about a point.
func Part(c *paint.Canvas, part conveyor.Part, middle paint.Point, cell float64) {
	Placed(c, PartGrid(c, part, middle, cell), conveyor.Placement{Part: part})
}
