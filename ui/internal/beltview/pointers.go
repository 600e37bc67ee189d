package beltview

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file steers the hand by the mouse or a finger.

const (
	// fingerLift is how far above a finger the gripped cell rides, in cells.
	fingerLift = 2
	// sloppyTap is how far a finger may slide and still have tapped.
	sloppyTap = 22
	// mouseNudge is how far the mouse may be knocked without taking the hand from the keys.
	mouseNudge = 16
)

func (v *View) readPointers() conveyor.Move {
	for _, p := range v.player.Pointers {
		if v.dragging && p.ID != v.owner {
			continue
		}
		if move := v.readPointer(p); isMove(move) {
			return move
		}
	}
	return conveyor.Move{}
}

func (v *View) readPointer(p input.Pointer) conveyor.Move {
	isMouse := p.ID == input.Mouse
	if p.Pressed || isMouse && v.mouseMovedOnPurpose(p) {
		v.byKeys = false
		v.pointed = true
		v.owner = p.ID
	}
	if isMouse && (v.mouseRest == nil || v.byPointer()) {
		v.mouseRest = &p.At
	}
	if p.ID == v.owner && !v.onButton(p) {
		v.follow(p)
	}
	var move conveyor.Move
	if p.Pressed && !v.onButton(p) {
		move = v.pressAt(p)
	}
	if !p.Released {
		return move
	}
	if v.dragging && !isMove(move) {
		return v.letGo(p)
	}
	v.dragging = false
	return move
}

// mouseMovedOnPurpose tells a move of the mouse from a knock on the desk.
func (v *View) mouseMovedOnPurpose(mouse input.Pointer) bool {
	if v.byPointer() {
		return mouse.Moved()
	}
	rest := mouse.Before
	if v.mouseRest != nil {
		rest = *v.mouseRest
	}
	return mouse.At.Distance(rest) > mouseNudge
}

// onButton reports whether a pointer is busy with a button, which leaves the part in the hand.
func (v *View) onButton(p input.Pointer) bool {
	return !v.dragging && (p.Down || p.Released) && v.overButton(p.Start)
}

// secondFingerTapped reports whether, while one finger drags, another has come down away from the buttons.
func (v *View) secondFingerTapped() bool {
	if !v.dragging || v.owner == input.Mouse {
		return false
	}
	return slices.ContainsFunc(v.player.Pointers, func(p input.Pointer) bool {
		return p.Pressed && p.ID != v.owner && !v.overButton(p.At)
	})
}

// follow moves the hand. The ghost stays as it was last drawn unless the pointer has leapt from it.
func (v *View) follow(p input.Pointer) {
	before := v.at
	v.at = p.At
	v.finger = p.At
	if p.ID != input.Mouse {
		v.at.Y -= v.liftAboveFinger()
	}
	if !v.ghost.Legal || v.at.Distance(before) > v.belt.Cell || v.overBin(v.finger) {
		v.aim()
	}
}

// liftAboveFinger is less where the bin is close under the belt,
// so that a finger can reach a block's last row without being over the bin.
func (v *View) liftAboveFinger() float64 {
	lift := fingerLift * v.belt.Cell
	if v.bin.Empty() {
		return lift
	}
	lastRowEnds := v.belt.Area.Middle().Y + forms.Size/2*v.belt.Cell
	return min(lift, v.bin.Y-lastRowEnds)
}

func (v *View) pressAt(p input.Pointer) conveyor.Move {
	v.justPicked = false
	slot := slices.IndexFunc(v.slots, func(area paint.Rect) bool { return area.Has(p.At) })
	switch {
	case slot >= 0:
		v.pressSlot(slot, p)
	case !v.holding:
		return v.liftAt(p.At)
	case p.ID == input.Mouse:
		return v.dropOrKeep()
	default:
		v.dragging = true
	}
	return conveyor.Move{}
}

// pressSlot takes a part from the bin. A click on the slot of the part in the hand puts that back instead.
func (v *View) pressSlot(i int, p input.Pointer) {
	isMouse := p.ID == input.Mouse
	if v.stock[i].Count == 0 || isMouse && v.holding && v.slot == i {
		v.putInBin()
		return
	}
	v.pick(i)
	if isMouse {
		slot := v.slots[i]
		grid := scenery.PartGrid(v.canvas, v.part, slot.Middle(), v.binCell(slot))
		v.grip = nearestCell(v.part, grid, p.At)
	}
	v.dragging = true
	v.justPicked = true
}

// liftAt starts to drag the placed part that is at a point, if there is one.
func (v *View) liftAt(at paint.Point) conveyor.Move {
	for i := range v.jobs {
		job := &v.jobs[i]
		move := v.lift(job, v.gridOf(job).CellAt(at))
		if isMove(move) {
			v.dragging = true
			v.justPicked = true
			return move
		}
	}
	return conveyor.Move{}
}

func (v *View) letGo(p input.Pointer) conveyor.Move {
	switch {
	case p.Dragged && v.overScrap(p.At):
		return v.scrap()
	case p.Dragged && (p.ID == input.Mouse || p.At.Distance(p.Start) > sloppyTap):
		return v.drop()
	case v.justPicked:
		// A click and not a drag: the part stays in the hand until the next one.
		v.dragging = false
		return conveyor.Move{}
	}
	// A tap with a part in hand means the place under the finger, not the one above it.
	v.at = p.Start
	v.finger = p.Start
	v.aimAnyCell()
	return v.drop()
}

func nearestCell(part conveyor.Part, grid paint.Grid, to paint.Point) (nearest forms.Point) {
	least := math.Inf(1)
	for cell := range part.Form().Cells() {
		if d := grid.At(cell.X, cell.Y).Middle().Distance(to); d < least {
			nearest, least = cell, d
		}
	}
	return nearest
}
