package editor

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file draws an order's blocks side by side. What the player does to them is in boardinput.go.

// board stands in the grid's place while an order is selected.
func (e *Editor) board(area paint.Rect) widget.Panel {
	return widget.Panel{Area: area, Rows: widget.Column(widget.Surface{
		ID: gridID, Height: area.H, Draw: e.drawBoard,
		Command: e.takeBoardKeys, Grabs: e.onBoard, Drag: e.pointAtBoard,
	})}
}

// blockInHand returns which of the order's blocks has the cursor. Undo may have taken away the one that had it.
func (e *Editor) blockInHand() int {
	return min(e.cursorBlock, len(e.work.Order(e.work.Selected()).Blocks)-1)
}

// boardGrids places the order's blocks. If equal ones would be too small for a finger, they take two rows.
// Without the height for that, the one in hand grows at the others' cost, and zoomed is true.
func (e *Editor) boardGrids(r paint.Rect) (grids []paint.Grid, zoomed bool) {
	const leastSide, smallShare, gap = 136, 0.36, 8
	count := len(e.work.Order(e.work.Selected()).Blocks)
	others := float64(count - 1)
	r = r.Inset(min(14, r.W/40))
	width := r.W - others*gap
	large := min(r.H, width/float64(count))
	small := large
	zoomed = large < min(leastSide, r.H) && count > 1
	if zoomed && count == conveyor.MaxOrderBlocks && min(r.W, r.H) >= 2*(leastSide+gap) {
		for _, place := range stacked(r, count) {
			grids = append(grids, scenery.GridIn(e.stage.Canvas, place.Inset(gap/2)))
		}
		return grids, false
	}
	if zoomed {
		large = min(r.H, width/(1+others*smallShare))
		small = (width - large) / others
	}
	row := r.AtMost(large+others*(small+gap), r.H)
	for i := range count {
		side := small
		if i == e.blockInHand() {
			side = large
		}
		grids = append(grids, scenery.GridIn(e.stage.Canvas, row.CutLeft(side)))
		row.CutLeft(gap)
	}
	return grids, zoomed
}

// boardCell returns the block and the cell at a point.
func (e *Editor) boardCell(at paint.Point, r paint.Rect) (block int, cell forms.Point, found bool) {
	grids, _ := e.boardGrids(r)
	for i, grid := range grids {
		if cell := grid.CellAt(at); forms.Full.At(cell) == forms.Present {
			return i, cell, true
		}
	}
	return 0, cell, false
}

func (e *Editor) drawBoard(r paint.Rect, focused bool) {
	c := e.stage.Canvas
	scenery.Blueprint(c, r)
	grids, _ := e.boardGrids(r)
	for i, block := range e.work.Order(e.work.Selected()).Blocks {
		var parts []conveyor.Placement
		if e.laying {
			parts = e.work.Layout()[i]
		}
		edge := scenery.NoEdge
		if i == e.blockInHand() {
			edge = cursorColor(c)
		}
		c.Mark(fmt.Sprint("cells-", i+1), scenery.CellsOf(grids[i]))
		scenery.Block(c, grids[i], block, parts, edge)
	}
	if e.laying {
		e.drawGhost(r, focused)
	}
	if focused {
		drawCursor(c, grids[e.blockInHand()], e.cursor)
	}
}

// drawGhost shows where the part in hand would go: under the mouse, or else at the cursor.
func (e *Editor) drawGhost(r paint.Rect, focused bool) {
	c := e.stage.Canvas
	in := e.stage.In
	block := e.blockInHand()
	cell := e.cursor
	aimed := focused
	if in.Device == input.Keyboard && in.Hovering(r) {
		block, cell, aimed = e.boardCell(in.Pointers[0].At, r)
	}
	place, fits := e.work.Spot(block, e.part, cell)
	if aimed && fits {
		grids, _ := e.boardGrids(r)
		scenery.Silhouette(c, grids[block], place, scenery.PartColor(c.Base(), e.part.Shape).Fade(0.7))
	}
}

// drawOrder draws an order's blocks in a row, with some parts in them.
func drawOrder(c *paint.Canvas, r paint.Rect, blocks []conveyor.Block, parts [][]conveyor.Placement) {
	r = r.AtMost(float64(len(blocks))*(r.H+widget.Gap), r.H)
	for i, block := range blocks {
		var inside []conveyor.Placement
		if i < len(parts) {
			inside = parts[i]
		}
		scenery.Block(c, scenery.GridIn(c, r.Column(i, len(blocks), widget.Gap)), block, inside, scenery.NoEdge)
	}
}
