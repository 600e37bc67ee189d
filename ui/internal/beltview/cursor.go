package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// This file steers the hand by keys or a gamepad, a cell at a time.

func (v *View) readCursor() conveyor.Move {
	p := v.player
	var step forms.Point
	for i, direction := range [...]forms.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if p.Repeats(input.CursorLeft + input.Action(i)) {
			step = step.Add(direction)
		}
	}
	choose, act := p.Presses(input.NextBlock), p.Presses(input.PlaceOrLift)
	if step == (forms.Point{}) && !choose && !act || len(v.jobs) == 0 {
		if v.byKeys {
			v.settleCursor()
		}
		return conveyor.Move{}
	}
	// Enter drops a part that the mouse is carrying where its ghost is.
	if !act || !v.holding {
		v.takeKeys()
		v.moveCursor(step, choose)
		v.aim()
	}
	switch {
	case act && v.holding:
		return v.placeByKeys()
	case act:
		return v.lift(v.job(v.cursor.block), v.cursor.cell)
	}
	return conveyor.Move{}
}

// takeKeys starts the cursor from the ghost, if the mouse had found one.
func (v *View) takeKeys() {
	if !v.byKeys && v.ghost.block != 0 {
		v.cursor.block, v.cursor.cell = v.ghost.block, v.ghost.At.Add(v.grip)
	}
	v.byKeys, v.dragging = true, false
	v.settleCursor()
}

func (v *View) moveCursor(step forms.Point, nextBlock bool) {
	if nextBlock {
		by := 1
		if v.player.Shift {
			by = len(v.jobs) - 1
		}
		v.putCursorOn(&v.jobs[(v.cursor.block-v.jobs[0].Number+by)%len(v.jobs)])
	}
	// A carried part may go as far as it still touches the block.
	grip, size := forms.Point{}, forms.Point{X: 1, Y: 1}
	if v.holding {
		grip = v.grip
		_, size = v.part.Form().Bounds()
	}
	corner := v.cursor.cell.Add(step).Sub(grip)
	v.cursor.cell = grip.Add(forms.Point{X: min(max(corner.X, 1-size.X), forms.Size-1), Y: min(max(corner.Y, 1-size.Y), forms.Size-1)})
}

// placeByKeys also sends the cursor on when the part completes its block.
func (v *View) placeByKeys() conveyor.Move {
	g := v.ghost
	if job := v.job(g.block); g.Legal && job != nil && job.Holes()&^g.Part.Form().Shift(g.At) == forms.Empty {
		v.cursor.block = 0
	}
	return v.drop(true)
}

// settleCursor finds the cursor a block when it has none: the first that needs work.
func (v *View) settleCursor() {
	if job := v.job(v.cursor.block); len(v.jobs) == 0 || job != nil && (!v.cursor.waiting || !job.Complete()) {
		return
	}
	i := slices.IndexFunc(v.jobs, func(j conveyor.Job) bool { return !j.Complete() })
	if i >= 0 {
		v.putCursorOn(&v.jobs[i])
	} else if v.job(v.cursor.block) == nil {
		v.cursor.block, v.cursor.waiting = v.jobs[len(v.jobs)-1].Number, true
	}
}

// findHole moves the cursor off a cell that no part could cover.
func (v *View) findHole() {
	v.settleCursor()
	if job := v.job(v.cursor.block); job != nil && !job.Complete() && job.Holes().At(v.cursor.cell) != forms.Present {
		v.putCursorOn(job)
	}
}

// seat aims a part that has just been picked or turned.
func (v *View) seat() {
	if v.byKeys {
		v.aimAnyCell()
	} else {
		v.aim()
	}
}

func (v *View) putCursorOn(job *conveyor.Job) {
	v.cursor.block, v.cursor.waiting = job.Number, false
	for hole := range job.Holes().Cells() {
		v.cursor.cell = hole
		return
	}
}
