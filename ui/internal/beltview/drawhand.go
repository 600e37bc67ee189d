package beltview

import (
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// drawCursor marks the block that the keys are on, and outlines their cell while the hand is empty.
func (h *hand) drawCursor() {
	job := h.job(h.cursor.block)
	if !h.byKeys || job == nil || h.player == nil {
		return
	}
	grid := h.gridOf(job)
	cell := grid.At(h.cursor.cell.X, h.cursor.cell.Y)
	h.canvas.Mark(cursorIDs[h.seat]+strconv.Itoa(job.Number), cell)
	if !h.holding {
		// The second seat's outline fits inside the first's.
		inset := float64(4*h.seat - 2)
		h.canvas.Outline(cell.Inset(inset), grid.Cell*0.15, 3, h.colorOr(h.canvas.Accent))
	}
}

var cursorIDs = [...]string{"cursor/", "second-cursor/"}

func (h *hand) drawGhost() {
	c := h.canvas
	g := h.ghost
	job := h.job(g.block)
	if job == nil || !g.Legal && !h.byKeys {
		return
	}
	scenery.Silhouette(c, h.gridOf(job), g.Placement, h.colorOr(colorOf(c, g.Part.Shape)).Fade(0.45))
}

// handGrid returns the cells of the carried part, if it is anywhere on screen.
func (h *hand) handGrid() (grid paint.Grid, shown bool) {
	cell := h.belt.Cell
	if !h.byKeys {
		gripX := (float64(h.grip.X) + 0.5) * cell
		gripY := (float64(h.grip.Y) + 0.5) * cell
		return h.canvas.GridAt(h.drawnAt().Add(-gripX, -gripY), cell), true
	}
	job := h.job(h.ghost.block)
	if job == nil {
		return paint.Grid{}, false
	}
	// It hovers a little off its ghost, so that it does not look placed.
	corner := h.gridOf(job).At(h.ghost.At.X, h.ghost.At.Y).Corner()
	return h.canvas.GridAt(corner.Add(cell*0.14, -cell*0.18), cell), true
}

var carriedIDs = [...]string{"carried", "second-carried"}

func (h *hand) drawHand() {
	if !h.holding || h.player == nil {
		return
	}
	grid, shown := h.handGrid()
	if !shown {
		return
	}
	c := h.canvas
	c.Mark(carriedIDs[h.seat], grid.At(h.grip.X, h.grip.Y))
	loose := conveyor.Placement{Part: h.part}
	shadow := c.GridAt(grid.Corner.Add(0.1*grid.Cell, 0.22*grid.Cell), grid.Cell)
	restore := c.Turn(shadow.At(h.grip.X, h.grip.Y).Middle(), h.swung())
	scenery.Silhouette(c, shadow, loose, theme.Black.Fade(0.35))
	restore()
	restore = c.Turn(grid.At(h.grip.X, h.grip.Y).Middle(), h.swung())
	defer restore()
	if h.forTwo() {
		h.drawRim(grid, loose)
	}
	scenery.Placed(c, grid, loose)
	if h.byKeys {
		eachCell(grid, loose, h.ghost.Blocked, func(cell paint.Rect) {
			c.Icon(paint.IconCross, cell.Middle(), h.belt.Cell*0.6, theme.Black.Fade(0.7))
		})
	}
	if h.ghost.Legal {
		h.markHanging(grid, loose, h.ghost.Hanging, h.hangingCost())
	}
}

// hangingCost is what overhang is marked with: the point that it costs or, where it is a way out, the block's score.
func (v *View) hangingCost() string {
	if v.game.Traits().Dealt {
		return "0"
	}
	return "-1"
}

// markHanging marks cells that hang out, if that has a cost.
// The cost is the same however many there are, so only the first shows it.
func (v *View) markHanging(grid paint.Grid, p conveyor.Placement, hanging forms.Form, cost string) {
	c := v.canvas
	if v.game.Overhang() != conveyor.OverhangPenalty && !v.game.Traits().Still {
		return
	}
	eachCell(grid, p, hanging, func(cell paint.Rect) {
		c.Outline(cell, cell.W*0.12, 3, c.Bad)
		if cost != "" {
			c.Disc(cell.Middle(), cell.W*0.36, c.Bad)
			c.Write(cell, cost, c.Heading(cell.W*0.4).In(c.Background).To(paint.Centre))
		}
		cost = ""
	})
}

// A swing is a part catching up with a turn that has already been made.
type swing struct {
	// behind is how far it started from where it should be, in whole turns.
	behind    float64
	ticksLeft int
}

const swingTicks = 12

// swung returns how far the part in the hand, or those in the bin, are drawn from their true angle.
func (h *hand) swung() float64 {
	if h.calm() {
		return 0
	}
	// This curve passes 0 a third of the way along, goes a little too far, and comes back.
	left := float64(h.swing.ticksLeft) / swingTicks
	return h.swing.behind * left * left * (2.7*left - 1.7)
}
