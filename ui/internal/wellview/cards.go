package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file draws the pieces that are outside the well: the next ones, the held one and the counts.

const (
	cardRadius = 12
	// cellsPerPiece is the height that a piece takes in a list, with the space around it.
	cellsPerPiece = 3
)

// consoleOrder is the order in which the console lists its pieces.
var consoleOrder = [...]tetris.Kind{tetris.T, tetris.J, tetris.Z, tetris.O, tetris.S, tetris.L, tetris.I}

// drawCard draws some pieces under a caption at the top of an area, and returns the height that it took.
func (v *View) drawCard(r paint.Rect, caption string, kinds []tetris.Kind, dim bool) float64 {
	const footHeight = 8
	c := v.canvas
	headHeight := min(42, r.W*0.28)
	count := float64(len(kinds))
	cell := min(r.W/5.8, (r.H-headHeight-footHeight)/(cellsPerPiece*count))
	card := r.CutTop(headHeight + cellsPerPiece*cell*count + footHeight)
	c.Card(card, cardRadius, c.Panel, c.Edge)
	rest := card
	c.Write(rest.CutTop(headHeight).Pad(r.W/8, 0).Moved(0, 3), caption, c.Caption())
	for _, kind := range kinds {
		v.drawKind(kind, rest.CutTop(cellsPerPiece*cell).Middle(), cell, dim)
	}
	return card.H
}

// drawKind draws a piece as it spawns, about a point.
func (v *View) drawKind(kind tetris.Kind, middle paint.Point, cell float64, dim bool) {
	if kind == tetris.None {
		return
	}
	c := v.canvas
	piece, _ := v.game.SpawnOf(kind)
	topLeft, columns, rows := boundsOf(piece)
	// A piece that spawns on its end is drawn smaller, to keep it clear of its neighbours.
	if rows > 2 {
		cell *= 0.85
	}
	width := c.Snap(cell) * float64(columns)
	height := c.Snap(cell) * float64(rows)
	grid := c.GridAt(middle.Add(-width/2, -height/2), cell)
	color := v.colorOf(kind)
	if dim {
		color = c.Steel.Mix(c.Panel, 0.3)
	}
	for _, at := range piece.Cells {
		c.Tile(grid.At(at.X-topLeft.X, topLeft.Y-at.Y), kind, color)
	}
}

// boundsOf returns the smallest box around a piece.
func boundsOf(piece tetris.Piece) (topLeft tetris.Cell, columns, rows int) {
	topLeft = piece.Cells[0]
	bottomRight := topLeft
	for _, at := range piece.Cells {
		topLeft.X = min(topLeft.X, at.X)
		topLeft.Y = max(topLeft.Y, at.Y)
		bottomRight.X = max(bottomRight.X, at.X)
		bottomRight.Y = min(bottomRight.Y, at.Y)
	}
	return topLeft, bottomRight.X - topLeft.X + 1, topLeft.Y - bottomRight.Y + 1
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
		c.Outline(slot, min(cardRadius, slot.H/4), 2.5, c.Bad)
		c.Icon(paint.IconCross, slot.Middle().Add(0, slot.H/8), min(slot.W, slot.H)/2, c.Bad)
	}
}

// drawCounts lists how many of each piece have been dealt, on a card at the top of an area.
func (v *View) drawCounts(r paint.Rect, height float64) {
	c := v.canvas
	r.H = height
	c.Card(r, cardRadius, c.Panel, c.Edge)
	dealt := v.game.Stats().Dealt
	for i, kind := range consoleOrder {
		row := r.Pad(r.W/10, 6).Row(i, len(consoleOrder), 0)
		picture := row.CutLeft(row.W / 2)
		v.drawKind(kind, picture.Middle(), min(picture.H/2.7, picture.W/4), false)
		c.Write(row, fmt.Sprint(dealt[kind]), c.Heading(min(19, row.H*0.75)).To(paint.End))
	}
}
