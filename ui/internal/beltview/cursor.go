package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// This file steers the hand by keys or a gamepad, a cell at a time.

// A cursor is the cell that the keys are on.
type cursor struct {
	block int
	cell  forms.Point
	// waiting means that every block is complete, and the cursor will go to the next.
	waiting bool
}

var cursorSteps = [...]struct {
	action input.Action
	step   forms.Point
}{
	{input.CursorLeft, forms.Point{X: -1}},
	{input.CursorRight, forms.Point{X: 1}},
	{input.CursorUp, forms.Point{Y: -1}},
	{input.CursorDown, forms.Point{Y: 1}},
}

func (h *hand) readCursor() conveyor.Move {
	var step forms.Point
	for _, s := range cursorSteps {
		if h.player.Repeats(s.action) {
			step = step.Add(s.step)
		}
	}
	changesBlock := h.player.Presses(input.NextBlock)
	acts := h.player.Presses(input.PlaceOrLift)
	idle := step == (forms.Point{}) && !changesBlock && !acts
	if idle || len(h.jobs) == 0 {
		if h.byKeys {
			h.settleCursor()
		}
		return conveyor.Move{}
	}
	// The keys do not take over first, so a part that the mouse is carrying drops where its ghost is.
	if acts && h.holding {
		return h.placeByKeys()
	}
	h.takeKeys()
	if changesBlock {
		h.changeBlock()
	}
	h.moveCursor(step)
	h.aim()
	if acts {
		return h.lift(h.job(h.cursor.block), h.cursor.cell)
	}
	return conveyor.Move{}
}

// takeKeys starts the cursor from the ghost, if the mouse had found one.
func (h *hand) takeKeys() {
	if !h.byKeys && h.ghost.block != noBlock {
		h.cursor.block = h.ghost.block
		h.cursor.cell = h.ghost.At.Add(h.grip)
	}
	h.byKeys = true
	h.dragging = false
	h.settleCursor()
}

// changeBlock puts the cursor on the next block or, with Shift, the one before. It goes round at the ends.
func (h *hand) changeBlock() {
	by := 1
	if h.player.Shift {
		by = len(h.jobs) - 1
	}
	present := h.cursor.block - h.jobs[0].Number
	h.putCursorOn(&h.jobs[(present+by)%len(h.jobs)])
}

// moveCursor keeps an empty hand on the block. A carried part may go as far as it still touches the block.
func (h *hand) moveCursor(step forms.Point) {
	var grip forms.Point
	size := forms.Point{X: 1, Y: 1}
	if h.holding {
		grip = h.grip
		_, size = h.part.Form().Bounds()
	}
	corner := h.cursor.cell.Add(step).Sub(grip)
	corner.X = min(max(corner.X, 1-size.X), forms.Size-1)
	corner.Y = min(max(corner.Y, 1-size.Y), forms.Size-1)
	h.cursor.cell = corner.Add(grip)
}

// placeByKeys also sends the cursor on when the part completes its block.
func (h *hand) placeByKeys() conveyor.Move {
	g := h.ghost
	if job := h.job(g.block); g.Legal && job != nil {
		holesLeft := job.Holes() &^ g.Part.Form().Shift(g.At)
		if holesLeft == forms.Empty {
			h.cursor.block = noBlock
		}
	}
	return h.dropOrKeep()
}

// followPartner sends the cursor on from a block that the other seat has completed.
// A hand with a part in it stays, or a drop that was on its way would land in the next block.
func (h *hand) followPartner(placed *conveyor.Event) {
	if placed.Seat != h.seat && placed.Job.Number == h.cursor.block && placed.Job.Complete() && !h.holding {
		h.cursor.waiting = true
	}
}

// settleCursor finds the cursor a block when it has none: the first that needs work.
func (h *hand) settleCursor() {
	present := h.job(h.cursor.block)
	settled := present != nil && (!h.cursor.waiting || !present.Complete())
	if settled || len(h.jobs) == 0 {
		return
	}
	if job := h.firstIncomplete(); job != nil {
		h.putCursorOn(job)
	} else if present == nil {
		h.cursor.block = h.jobs[len(h.jobs)-1].Number
		h.cursor.waiting = true
	}
}

// findHole moves the cursor off a cell that no part could cover.
func (h *hand) findHole() {
	h.settleCursor()
	job := h.job(h.cursor.block)
	if job != nil && !job.Complete() && job.Holes().At(h.cursor.cell) != forms.Present {
		h.putCursorOn(job)
	}
}

// putCursorOn goes to a block's first hole, if it has any.
func (h *hand) putCursorOn(job *conveyor.Job) {
	h.cursor.block = job.Number
	h.cursor.waiting = false
	for hole := range job.Holes().Cells() {
		h.cursor.cell = hole
		return
	}
}
