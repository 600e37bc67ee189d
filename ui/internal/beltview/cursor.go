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

func (v *View) readCursor() conveyor.Move {
	var step forms.Point
	for _, s := range cursorSteps {
		if v.player.Repeats(s.action) {
			step = step.Add(s.step)
		}
	}
	changesBlock := v.player.Presses(input.NextBlock)
	acts := v.player.Presses(input.PlaceOrLift)
	idle := step == (forms.Point{}) && !changesBlock && !acts
	if idle || len(v.jobs) == 0 {
		if v.byKeys {
			v.settleCursor()
		}
		return conveyor.Move{}
	}
	// The keys do not take over first, so a part that the mouse is carrying drops where its ghost is.
	if acts && v.holding {
		return v.placeByKeys()
	}
	v.takeKeys()
	if changesBlock {
		v.changeBlock()
	}
	v.moveCursor(step)
	v.aim()
	if acts {
		return v.lift(v.job(v.cursor.block), v.cursor.cell)
	}
	return conveyor.Move{}
}

// takeKeys starts the cursor from the ghost, if the mouse had found one.
func (v *View) takeKeys() {
	if !v.byKeys && v.ghost.block != noBlock {
		v.cursor.block = v.ghost.block
		v.cursor.cell = v.ghost.At.Add(v.grip)
	}
	v.byKeys = true
	v.dragging = false
	v.settleCursor()
}

// changeBlock puts the cursor on the next block or, with Shift, the one before. It goes round at the ends.
func (v *View) changeBlock() {
	by := 1
	if v.player.Shift {
		by = len(v.jobs) - 1
	}
	present := v.cursor.block - v.jobs[0].Number
	v.putCursorOn(&v.jobs[(present+by)%len(v.jobs)])
}

// moveCursor keeps an empty hand on the block. A carried part may go as far as it still touches the block.
func (v *View) moveCursor(step forms.Point) {
	var grip forms.Point
	size := forms.Point{X: 1, Y: 1}
	if v.holding {
		grip = v.grip
		_, size = v.part.Form().Bounds()
	}
	corner := v.cursor.cell.Add(step).Sub(grip)
	corner.X = min(max(corner.X, 1-size.X), forms.Size-1)
	corner.Y = min(max(corner.Y, 1-size.Y), forms.Size-1)
	v.cursor.cell = corner.Add(grip)
}

// placeByKeys also sends the cursor on when the part completes its block.
func (v *View) placeByKeys() conveyor.Move {
	g := v.ghost
	if job := v.job(g.block); g.Legal && job != nil {
		holesLeft := job.Holes() &^ g.Part.Form().Shift(g.At)
		if holesLeft == forms.Empty {
			v.cursor.block = noBlock
		}
	}
	return v.dropOrKeep()
}

// settleCursor finds the cursor a block when it has none: the first that needs work.
func (v *View) settleCursor() {
	present := v.job(v.cursor.block)
	settled := present != nil && (!v.cursor.waiting || !present.Complete())
	if settled || len(v.jobs) == 0 {
		return
	}
	if job := v.firstIncomplete(); job != nil {
		v.putCursorOn(job)
	} else if present == nil {
		v.cursor.block = v.jobs[len(v.jobs)-1].Number
		v.cursor.waiting = true
	}
}

// findHole moves the cursor off a cell that no part could cover.
func (v *View) findHole() {
	v.settleCursor()
	job := v.job(v.cursor.block)
	if job != nil && !job.Complete() && job.Holes().At(v.cursor.cell) != forms.Present {
		v.putCursorOn(job)
	}
}

// putCursorOn goes to a block's first hole, if it has any.
func (v *View) putCursorOn(job *conveyor.Job) {
	v.cursor.block = job.Number
	v.cursor.waiting = false
	for hole := range job.Holes().Cells() {
		v.cursor.cell = hole
		return
	}
}
