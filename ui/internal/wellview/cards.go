package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file draws the pieces that are outside the well: the next ones, the held one and the counts.

const (
	// cellsPerPiece is the height that a piece takes in a list, with the space around it.
	cellsPerPiece = 3
	// rim is the part of a plate that shows around its recess.
	rim = 5
)

// consoleOrder is the order in which the console lists its pieces.
var consoleOrder = [...]tetris.Kind{tetris.T, tetris.J, tetris.Z, tetris.O, tetris.S, tetris.L, tetris.I}

// drawCard draws some pieces under a caption at the top of an area, and returns the part that it took.
func (v *View) drawCard(r paint.Rect, caption string, kinds []tetris.Kind, dim bool) paint.Rect {
	c := v.canvas
	headHeight := min(34, max(22, r.W*0.24))
	count := float64(len(kinds))
	cell := min((r.W-2*rim)/4.4, max(15, r.W/5.8), (r.H-headHeight-rim)/(cellsPerPiece*count))
	card := r.CutTop(headHeight + cellsPerPiece*cell*count + rim)
	v.drawPlate(card)
	recess := card.Pad(rim, 0)
	recess.CutBottom(rim)
	c.Write(recess.CutTop(headHeight).Moved(0, 1), caption, c.Caption().To(paint.Centre))
	scenery.Recess(c, recess)
	for _, kind := range kinds {
		v.drawKind(kind, recess.CutTop(cellsPerPiece*cell).Middle(), cell, dim)
	}
	return card
}

// drawHoldCard is drawCard for the held piece.
func (v *View) drawHoldCard(r paint.Rect) paint.Rect {
	held, spent := v.game.Held()
	card := v.drawCard(r, v.holdCaption(), []tetris.Kind{held}, spent)
	v.markIfNoRoom(card)
	return card
}

// drawPlate draws one that is fixed to the well's side.
func (v *View) drawPlate(r paint.Rect) {
	scenery.Brackets(v.canvas, r, v.casing)
	scenery.Plate(v.canvas, r)
}

// drawKind draws a piece as it spawns, about a point.
func (v *View) drawKind(kind tetris.Kind, middle paint.Point, cell float64, dim bool) {
	if kind == tetris.None {
		return
	}
	c := v.canvas
	piece, _ := v.game.SpawnOf(kind)
	form, _ := formOf(piece)
	_, size := form.Bounds()
	// A piece that spawns on its end is drawn smaller, to keep it clear of its neighbours.
	if size.Y > 2 {
		cell *= 0.85
	}
	width := c.Snap(cell) * float64(size.X)
	height := c.Snap(cell) * float64(size.Y)
	color := v.colors[kind]
	if dim {
		color = v.colors[tetris.Garbage]
	}
	scenery.Piece(c, c.GridAt(middle.Add(-width/2, -height/2), cell), form, kind, color)
}

// formOf returns a piece's shape, and the cell of the well that is at the shape's top left corner.
func formOf(piece tetris.Piece) (form forms.Form, topLeft tetris.Cell) {
	topLeft = piece.Cells[0]
	for _, at := range piece.Cells {
		topLeft.X = min(topLeft.X, at.X)
		topLeft.Y = max(topLeft.Y, at.Y)
	}
	for _, at := range piece.Cells {
		form = form.With(forms.Point{X: at.X - topLeft.X, Y: topLeft.Y - at.Y}, forms.Present)
	}
	return form, topLeft
}

func (v *View) holdCaption() string {
	if _, noRoom := v.heldHasNoRoom(); noRoom {
		return "No room"
	}
	return "Hold"
}

// markIfNoRoom warns, on the hold slot, that taking its piece would end the game.
func (v *View) markIfNoRoom(slot paint.Rect) {
	if _, noRoom := v.heldHasNoRoom(); noRoom {
		c := v.canvas
		c.Outline(slot, 13, 2.5, c.Bad)
		hurt := scenery.PaletteOf(c.Base()).Hurt
		c.Icon(paint.IconCross, slot.Middle().Add(0, slot.H/8), min(slot.W, slot.H)/2, hurt)
	}
}

// drawCounts lists how many of each piece have been dealt, on a card at the top of an area.
func (v *View) drawCounts(r paint.Rect, height float64) {
	c := v.canvas
	r.H = height
	v.drawPlate(r)
	scenery.Recess(c, r.Inset(rim))
	defer v.onHollow()()
	dealt := v.game.Stats().Dealt
	for i, kind := range consoleOrder {
		row := r.Pad(rim+r.W/20, rim+3).Row(i, len(consoleOrder), 0)
		picture := row.CutLeft(row.W / 2)
		v.drawKind(kind, picture.Middle(), min(picture.H/2.7, picture.W/4), false)
		c.Write(row, fmt.Sprint(dealt[kind]), c.Heading(min(19, row.H*0.75)).To(paint.End))
	}
}
