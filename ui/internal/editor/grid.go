package editor

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const gridID = "grid"

// grid is where the block is painted.
func (e *Editor) grid(side float64) widget.Row {
	return widget.Row{widget.Surface{
		ID: gridID, Height: side, Draw: e.drawGrid, Command: e.takeGridKeys, Grabs: e.onGrid, Drag: e.paintCell,
	}}
}

// gridIn leaves a margin of the blueprint around the block, as far as that keeps its cells large enough.
func (e *Editor) gridIn(r paint.Rect) paint.Grid {
	side := min(r.W, r.H)
	margin := min(max((side-leastGrid)/8, 0), side/14)
	return scenery.GridIn(e.stage.Canvas, r.Inset(margin))
}

func (e *Editor) drawGrid(r paint.Rect, focused bool) {
	c := e.stage.Canvas
	grid := e.gridIn(r)
	scenery.Blueprint(c, r.AtMost(r.H*1.5, r.H))
	c.Mark("cells", scenery.CellsOf(grid))
	edge := scenery.NoEdge
	if focused {
		edge = cursorColor(c)
	}
	scenery.Block(c, grid, e.work.Current().Block, nil, edge)
	if focused {
		drawCursor(c, grid, e.cursor)
	}
}

// cursorColor shows on the blueprint and the holes. They are dark in every theme, so the theme's accent may not.
func cursorColor(c *paint.Canvas) theme.Color {
	if c.Light() {
		return scenery.PaletteOf(c.Base()).Gold
	}
	return c.Accent
}

// drawCursor has a dark line inside it, which keeps it in sight on steel.
func drawCursor(c *paint.Canvas, grid paint.Grid, at forms.Point) {
	cell := grid.At(at.X, at.Y)
	c.Outline(cell, grid.Cell*0.16, 6, scenery.PaletteOf(c.Base()).Hollow)
	c.Outline(cell, grid.Cell*0.16, 3.5, cursorColor(c))
}

// takeGridKeys reports whether it had a use for the keys. An arrow at the grid's edge is left to move the focus.
func (e *Editor) takeGridKeys(nav input.Nav) bool {
	x, y := nav.Step()
	next := e.cursor.Add(forms.Point{X: x, Y: y})
	solid := e.work.Current().Block.Solid()
	switch {
	case nav.Has(input.Accept):
		e.work.Reshape(solid.With(e.cursor, !solid.At(e.cursor)))
		e.stage.Play(sound.Seat)
	case next != e.cursor && forms.Full.At(next) == forms.Present:
		e.cursor = next
	default:
		return e.takePageKeys(nav)
	}
	return true
}

func (e *Editor) takePageKeys(nav input.Nav) bool {
	switch {
	case nav.Has(input.PageUp):
		e.work.Select(e.work.Selected() - 1)
	case nav.Has(input.PageDown):
		e.work.Select(e.work.Selected() + 1)
	default:
		return false
	}
	return true
}

func (e *Editor) onGrid(at paint.Point, r paint.Rect) bool {
	return forms.Full.At(e.gridIn(r).CellAt(at)) == forms.Present
}

func (e *Editor) paintCell(p input.Pointer, r paint.Rect) {
	e.stroke(p, e.gridIn(r), e.work.Current().Block, e.work.Paint)
}

// stroke flips the cell where a drag starts, and makes the others that it crosses the same.
func (e *Editor) stroke(p input.Pointer, grid paint.Grid, block conveyor.Block, apply func(forms.Form, bool)) {
	before := block.Solid()
	solid := before
	from := p.Before
	if p.Pressed {
		e.brush = !solid.At(grid.CellAt(p.At))
		e.dragHasPainted = false
		from = p.At
	}
	// A quick drag crosses several cells in one tick.
	const samples = 16
	for i := range samples + 1 {
		cell := grid.CellAt(from.Towards(p.At, float64(i)/samples))
		if forms.Full.At(cell) == forms.Present {
			solid = solid.With(cell, e.brush)
			e.cursor = cell
		}
	}
	if solid != before {
		apply(solid, e.dragHasPainted)
		e.dragHasPainted = true
		e.stage.Play(sound.Seat)
	}
}
