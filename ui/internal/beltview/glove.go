package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file tells a team's two hands apart.

// colorOr returns the colour of the hand's seat or, in a game for one, some other.
func (h *hand) colorOr(alone theme.Color) theme.Color {
	if !h.forTwo() {
		return alone
	}
	return scenery.SeatColor(h.canvas.Base(), h.seat)
}

// drawRim goes under a carried part, and shows around it in the seat's colour.
func (h *hand) drawRim(grid paint.Grid, part conveyor.Placement) {
	c := h.canvas
	width := c.Snap(max(2, grid.Cell/12))
	for _, side := range [...]paint.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		moved := c.GridAt(grid.Corner.Add(side.X*width, side.Y*width), grid.Cell)
		scenery.Silhouette(c, moved, part, scenery.SeatColor(c.Base(), h.seat))
	}
}

func (h *hand) drawGlove() {
	if tip, shown := h.fingertip(); shown {
		scenery.Glove(h.canvas, tip, max(30, 0.95*h.belt.Cell), h.seat)
	}
}

// fingertip returns where the hand points, if it is anywhere. A finger that has left the screen is not.
func (h *hand) fingertip() (tip paint.Point, shown bool) {
	if h.player == nil {
		return paint.Point{}, false
	}
	if !h.byKeys {
		return h.drawnAt(), h.pointed && (h.holding || h.owner == input.Mouse)
	}
	job := h.job(h.cursor.block)
	if job == nil {
		return paint.Point{}, false
	}
	// Each seat points from its own side of the cell, so that both can be seen on the same one.
	across := [...]float64{0.3, 0.7}[h.seat]
	return h.gridOf(job).At(h.cursor.cell.X, h.cursor.cell.Y).Part(across, 0.62, 0, 0).Corner(), true
}
