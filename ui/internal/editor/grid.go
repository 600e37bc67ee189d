package editor

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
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
	// The blueprint and the holes are dark in every theme, so the theme's accent may not show on them.
	cursor := c.Accent
	if c.Light() {
		cursor = scenery.PaletteOf(c.Base()).Gold
	}
	edge := scenery.NoEdge
	if focused {
		edge = cursor
	}
	scenery.Block(c, grid, e.work.Current().Block, nil, edge)
	if focused {
		// The dark line inside it keeps it in sight on steel.
		cell := grid.At(e.cursor.X, e.cursor.Y)
		c.Outline(cell, grid.Cell*0.16, 6, scenery.PaletteOf(c.Base()).Hollow)
		c.Outline(cell, grid.Cell*0.16, 3.5, cursor)
	}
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
	case nav.Has(input.PageUp):
		e.work.Select(e.work.Selected() - 1)
	case nav.Has(input.PageDown):
		e.work.Select(e.work.Selected() + 1)
	case next != e.cursor && forms.Full.At(next) == forms.Present:
		e.cursor = next
	default:
		return false
	}
	return true
}

func (e *Editor) cellAt(at paint.Point, r paint.Rect) (forms.Point, bool) {
	cell := e.gridIn(r).CellAt(at)
	return cell, forms.Full.At(cell) == forms.Present
}

func (e *Editor) onGrid(at paint.Point, r paint.Rect) bool {
	_, inside := e.cellAt(at, r)
	return inside
}

// paintCell flips the cell where a drag starts, and makes the others that it crosses the same.
func (e *Editor) paintCell(p input.Pointer, r paint.Rect) {
	before := e.work.Current().Block.Solid()
	solid := before
	from := p.Before
	if p.Pressed {
		first, _ := e.cellAt(p.At, r)
		e.brush = !solid.At(first)
		e.dragHasPainted = false
		from = p.At
	}
	// A quick drag crosses several cells in one tick.
	const samples = 16
	for i := range samples + 1 {
		along := from.Towards(p.At, float64(i)/samples)
		cell, inside := e.cellAt(along, r)
		if inside {
			solid = solid.With(cell, e.brush)
			e.cursor = cell
		}
	}
	if solid != before {
		e.work.Paint(solid, e.dragHasPainted)
		e.dragHasPainted = true
		e.stage.Play(sound.Seat)
	}
}
