package wellview

import (
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file places the well itself, in the room that layout.go leaves for it.

// placeWell makes the well as big as an area allows.
func (v *View) placeWell(area paint.Rect) {
	const leastCell = 2
	border := min(widestBorder, max(4, area.H/70))
	inner := area.Inset(border)
	// The rows that show above the well use the space under the ceiling first, and then the well's own.
	free := inner.Y - v.ceiling
	rowsAbove := float64(v.traits.Headroom)
	headroom := (inner.H + free) * rowsAbove / (tetris.VisibleRows + rowsAbove)
	inner.CutTop(max(0, headroom-free))

	cell := v.canvas.Snap(min(inner.W/tetris.Width, inner.H/tetris.VisibleRows))
	cell = max(cell, leastCell)
	inner = paint.Around(inner.Middle(), cell*tetris.Width, cell*tetris.VisibleRows)
	v.well = v.canvas.GridAt(inner.Corner(), cell)
	v.frame = v.inside().Inset(-v.canvas.Snap(border))
	v.casing = v.frame
	// Cutting off a negative height makes the area taller.
	v.casing.CutTop(-v.mouth())
}

// thickenCasing takes some of the gap beside the well for its walls, and of the margin under it for its foot.
func (v *View) thickenCasing(gap float64) {
	v.casing = v.casing.Pad(-v.canvas.Snap(gap/5), 0)
	v.casing.H += v.canvas.Snap(min(gap*0.7, max(0, v.field.Bottom()-v.frame.Bottom())/2))
}

// mouth returns the height of the rows that show above the well.
func (v *View) mouth() float64 { return float64(v.traits.Headroom) * v.well.Cell }

// inside returns the area of the well's cells, without its border.
func (l *layout) inside() paint.Rect {
	corner := l.well.Corner
	return paint.Rect{X: corner.X, Y: corner.Y, W: l.well.Cell * tetris.Width, H: l.well.Cell * tetris.VisibleRows}
}

// cell returns the area of a cell of the well, whose y grows up.
func (l *layout) cell(x, y int) paint.Rect { return l.well.At(x, tetris.VisibleRows-1-y) }
