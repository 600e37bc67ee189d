package beltview

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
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

func (h *hand) readPointers() conveyor.Move {
	for _, p := range h.player.Pointers {
		if h.dragging && p.ID != h.owner {
			continue
		}
		if move := h.readPointer(p); isMove(move) {
			return move
		}
	}
	return conveyor.Move{}
}

func (h *hand) readPointer(p input.Pointer) conveyor.Move {
	isMouse := p.ID == input.Mouse
	if p.Pressed || isMouse && h.mouseMovedOnPurpose(p) {
		h.byKeys = false
		h.pointed = true
		h.owner = p.ID
	}
	if isMouse && (h.mouseRest == nil || h.byPointer()) {
		h.mouseRest = &p.At
	}
	if p.ID == h.owner && !h.onButton(p) {
		h.follow(p)
	}
	var move conveyor.Move
	if p.Pressed && !h.onButton(p) {
		move = h.pressAt(p)
	}
	if !p.Released {
		return move
	}
	if h.dragging && !isMove(move) {
		return h.letGo(p)
	}
	h.dragging = false
	return move
}

// mouseMovedOnPurpose tells a move of the mouse from a knock on the desk.
func (h *hand) mouseMovedOnPurpose(mouse input.Pointer) bool {
	if h.byPointer() {
		return mouse.Moved()
	}
	rest := mouse.Before
	if h.mouseRest != nil {
		rest = *h.mouseRest
	}
	return mouse.At.Distance(rest) > mouseNudge
}

// onButton reports whether a pointer is busy with a button, which leaves the part in the hand.
func (h *hand) onButton(p input.Pointer) bool {
	return !h.dragging && (p.Down || p.Released) && h.overButton(p.Start)
}

// secondFingerTapped reports whether, while one finger drags, another has come down away from the buttons.
func (h *hand) secondFingerTapped() bool {
	if !h.dragging || h.owner == input.Mouse {
		return false
	}
	return slices.ContainsFunc(h.player.Pointers, func(p input.Pointer) bool {
		return p.Pressed && p.ID != h.owner && !h.overButton(p.At)
	})
}

// follow moves the hand. The ghost stays as it was last drawn unless the pointer has leapt from it.
func (h *hand) follow(p input.Pointer) {
	before := h.at
	h.at = p.At
	h.finger = p.At
	// A press must show at once, where it was made.
	if !p.Pressed {
		h.canvas.Lengthen(&h.strideX, p.At.X-p.Before.X)
		h.canvas.Lengthen(&h.strideY, p.At.Y-p.Before.Y)
	}
	if p.ID != input.Mouse {
		h.at.Y -= h.liftAboveFinger()
	}
	if !h.ghost.Legal || h.at.Distance(before) > h.belt.Cell || h.overBin(h.finger) {
		h.aim()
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

func (h *hand) pressAt(p input.Pointer) conveyor.Move {
	h.justPicked = false
	slot := slices.IndexFunc(h.slots, func(area paint.Rect) bool { return area.Has(p.At) })
	switch {
	case slot >= 0:
		h.pressSlot(slot, p)
	case !h.holding:
		return h.liftAt(p.At)
	case p.ID == input.Mouse:
		return h.dropOrKeep()
	default:
		h.dragging = true
	}
	return conveyor.Move{}
}

// pressSlot takes a part from the bin. A click on the slot of the part in the hand puts that back instead.
func (h *hand) pressSlot(i int, p input.Pointer) {
	isMouse := p.ID == input.Mouse
	if !h.owns(h.stock[i].Shape) {
		h.play(sound.Refuse)
	}
	if !h.canPick(i) || isMouse && h.holding && h.slot == i {
		h.putInBin()
		return
	}
	h.pick(i)
	if isMouse {
		room := h.roomForPart(i)
		grid := scenery.PartGrid(h.canvas, h.part, room.Middle(), h.binCell(room))
		h.grip = nearestCell(h.part, grid, p.At)
	}
	h.dragging = true
	h.justPicked = true
}

// liftAt starts to drag the placed part that is at a point, if there is one.
func (h *hand) liftAt(at paint.Point) conveyor.Move {
	for i := range h.jobs {
		job := &h.jobs[i]
		move := h.lift(job, h.gridOf(job).CellAt(at))
		if isMove(move) {
			h.dragging = true
			h.justPicked = true
			return move
		}
	}
	return conveyor.Move{}
}

func (h *hand) letGo(p input.Pointer) conveyor.Move {
	switch {
	case p.Dragged && h.overScrap(p.At):
		return h.scrap()
	case p.Dragged && (p.ID == input.Mouse || p.At.Distance(p.Start) > sloppyTap):
		return h.drop()
	case h.justPicked:
		// A click and not a drag: the part stays in the hand until the next one.
		h.dragging = false
		return conveyor.Move{}
	}
	// A tap with a part in hand means the place under the finger, not the one above it.
	h.at = p.Start
	h.finger = p.Start
	h.aimAnyCell()
	return h.drop()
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
