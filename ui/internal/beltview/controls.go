package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"math"
	"slices"
)

const (
	// fingerLift is how far above a finger the gripped cell rides, in cells.
	fingerLift = 2
	// sloppyTap is how far a finger may slide and still have tapped.
	sloppyTap = 22
	// mouseNudge is how far the mouse may be knocked without taking the hand from the keys.
	mouseNudge = 16
)

// Next turns the tick's mouse, fingers, keys and gamepad into at most one move.
func (v *View) Next() match.Input {
	p := v.player
	held, pressed := v.touching(rushButton)
	in := conveyor.Input{Rush: held || p.Holds(input.Rush), RushAnew: pressed || p.Presses(input.Rush)}
	if p.Escapes() || p.Presses(input.PutBack) {
		v.putInBin()
	}
	v.readPicks()
	v.readTurns()
	if !v.showingStars() {
		in.Move = v.readMove()
	}
	return match.ConveyorInput(in)
}

func (v *View) readMove() conveyor.Move {
	for _, read := range [...]func() conveyor.Move{v.readPointers, v.readCursor, v.readAids} {
		if move := read(); move.Action != 0 {
			return move
		}
	}
	return conveyor.Move{}
}

func (v *View) touching(label string) (held, pressed bool) {
	for _, b := range v.buttons {
		if b.label == label {
			return v.player.Touching(b.area)
		}
	}
	return false, false
}

func (v *View) tapped(label string) bool {
	_, pressed := v.touching(label)
	return pressed
}

func (v *View) readAids() conveyor.Move {
	switch p := v.player; {
	case p.Repeats(input.UndoPart) || p.Shortcut == 'z' || v.tapped(undoButton):
		// What it takes back is the lift, so the part cannot stay in the hand as well.
		if v.lifted.Action != 0 {
			v.putInBin()
		}
		return conveyor.Move{Action: conveyor.Undo}
	case p.Presses(input.HintPart) || v.tapped(hintButton):
		move := conveyor.Move{Action: conveyor.AskHint}
		if job := v.job(v.cursor.block); v.byKeys && job != nil && !job.OnPar() {
			move.Block = job.Number
		} else if i := slices.IndexFunc(v.jobs, func(j conveyor.Job) bool { return !j.Complete() }); i >= 0 {
			move.Block = v.jobs[i].Number
		}
		return move
	}
	return conveyor.Move{}
}

func (v *View) readPicks() {
	p, shape := v.player, -1
	for i := range conveyor.Shapes {
		if p.Presses(input.PickSingle + input.Action(i)) {
			shape = i
		}
	}
	switch next, previous := p.Presses(input.NextPart), p.Presses(input.PreviousPart); {
	case next && v.holding:
		shape = (int(v.part.Shape) + 1) % conveyor.Shapes
	case next:
		shape = 0
	case previous && v.holding:
		shape = (int(v.part.Shape) + conveyor.Shapes - 1) % conveyor.Shapes
	case previous:
		shape = conveyor.Shapes - 1
	}
	if shape < 0 {
		return
	}
	// A key puts the part on the mouse only if the mouse is at the belt.
	if mouse := p.Pointers[0].At; !v.dragging && (p.Device != input.Keyboard || !v.pointed || !v.Field().Has(mouse)) {
		v.byKeys = true
	} else if !v.dragging {
		v.at, v.finger, v.owner = mouse, mouse, input.Mouse
	}
	if v.pick(conveyor.Shape(shape)); v.byKeys {
		v.findHole()
	}
	v.seat()
}

func (v *View) readTurns() {
	p := v.player
	// While one finger drags, a tap of any other turns the part.
	secondFinger := v.dragging && v.owner != input.Mouse && slices.ContainsFunc(p.Pointers, func(other input.Pointer) bool {
		return other.Pressed && other.ID != v.owner && !slices.ContainsFunc(v.buttons, func(b button) bool { return b.area.Has(other.At) })
	})
	switch {
	case p.Presses(input.TurnPartRight) || p.RightClick || p.Wheel < 0 || secondFinger || v.tapped(turnButton):
		v.turn(1)
	case p.Presses(input.TurnPartLeft) || p.Wheel > 0:
		v.turn(-1)
	}
}

func (v *View) readPointers() (move conveyor.Move) {
	for _, p := range v.player.Pointers {
		if v.dragging && p.ID != v.owner {
			continue
		}
		if p.Pressed || p.ID == input.Mouse && v.mouseMeansIt(p) {
			v.byKeys, v.pointed, v.owner = false, true, p.ID
		}
		if p.ID == input.Mouse && (v.mouseRest == nil || v.pointed && !v.byKeys) {
			v.mouseRest = &p.At
		}
		if p.ID == v.owner && !v.onButton(p) {
			v.follow(p)
		}
		if p.Pressed && !v.onButton(p) {
			move = v.press(p)
		}
		if p.Released && v.dragging && move.Action == 0 {
			move = v.letGo(p)
		} else if p.Released {
			v.dragging = false
		}
		if move.Action != 0 {
			break
		}
	}
	return move
}

// mouseMeansIt reports whether the mouse has moved on purpose, and not by a knock on the desk.
func (v *View) mouseMeansIt(mouse input.Pointer) bool {
	if v.pointed && !v.byKeys {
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
	return !v.dragging && (p.Down || p.Released) && slices.ContainsFunc(v.buttons, func(b button) bool { return b.area.Has(p.Start) })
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

// liftAboveFinger is less where the bin is close under the belt, so that a block's last row is in reach from outside it.
func (v *View) liftAboveFinger() float64 {
	lift := fingerLift * v.belt.Cell
	if v.bin.Empty() {
		return lift
	}
	lastRowEnds := v.belt.Area.Middle().Y + forms.Size/2*v.belt.Cell
	return min(lift, v.bin.Y-lastRowEnds)
}

func (v *View) press(p input.Pointer) conveyor.Move {
	v.justPicked = false
	if shape := slices.IndexFunc(v.slots[:], func(slot paint.Rect) bool { return slot.Has(p.At) }); shape >= 0 {
		if v.holding && v.part.Shape == conveyor.Shape(shape) && p.ID == input.Mouse {
			v.putInBin()
			return conveyor.Move{}
		}
		v.pick(conveyor.Shape(shape))
		if p.ID == input.Mouse {
			v.grip = nearestCell(v.part, partGrid(v.canvas, v.part, v.slots[shape].Middle(), binCell(v.slots[shape])), p.At)
		}
		v.dragging, v.justPicked = true, true
		return conveyor.Move{}
	}
	switch {
	case v.holding && p.ID == input.Mouse:
		return v.drop(true)
	case v.holding:
		v.dragging = true
		return conveyor.Move{}
	}
	for i := range v.jobs {
		job := &v.jobs[i]
		if move := v.lift(job, v.gridOf(job).CellAt(p.At)); move.Action != 0 {
			v.dragging, v.justPicked = true, true
			return move
		}
	}
	return conveyor.Move{}
}

func (v *View) letGo(p input.Pointer) conveyor.Move {
	switch {
	case p.Dragged && (p.ID == input.Mouse || p.At.Distance(p.Start) > sloppyTap):
		return v.drop(false)
	case v.justPicked:
		// A click and not a drag: the part stays in the hand until the next one.
		v.dragging = false
		return conveyor.Move{}
	}
	// A tap with a part in hand means the place under the finger, not the one above it.
	v.at = p.Start
	v.finger = p.Start
	v.aimAnyCell()
	return v.drop(false)
}

// aimAnyCell changes the grip if that seats the part flush, since a tap or a key does not say which cell it means.
func (v *View) aimAnyCell() {
	own := v.grip
	for _, grip := range append([]forms.Point{own}, slices.Collect(v.part.Form().Cells())...) {
		v.grip = grip
		if v.aim(); v.ghost.Legal && v.ghost.Hanging == forms.Empty {
			return
		}
	}
	v.grip = own
	v.aim()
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
