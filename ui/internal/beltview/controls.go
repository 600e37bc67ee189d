package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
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

// isMove tells a move from the zero one, which does nothing.
func isMove(move conveyor.Move) bool { return move.Action != 0 }

func (v *View) readMove() conveyor.Move {
	if move := v.readPointers(); isMove(move) {
		return move
	}
	if move := v.readCursor(); isMove(move) {
		return move
	}
	return v.readUndoAndHint()
}

func (v *View) readUndoAndHint() conveyor.Move {
	p := v.player
	switch {
	case p.Repeats(input.UndoPart) || p.Shortcut == 'z' || v.tapped(undoButton):
		// What it takes back is the lift, so the part cannot stay in the hand as well.
		if isMove(v.lifted) {
			v.putInBin()
		}
		return conveyor.Move{Action: conveyor.Undo}
	case p.Presses(input.HintPart) || v.tapped(hintButton):
		return conveyor.Move{Action: conveyor.AskHint, Block: v.blockToHint()}
	}
	return conveyor.Move{}
}

// blockToHint returns the cursor's block if that could be bettered, or else the first that needs work.
func (v *View) blockToHint() int {
	if job := v.job(v.cursor.block); v.byKeys && job != nil && !job.OnPar() {
		return job.Number
	}
	if job := v.firstIncomplete(); job != nil {
		return job.Number
	}
	return noBlock
}

// readPicks takes a part from the bin for a key or a gamepad's button.
func (v *View) readPicks() {
	shape, picked := v.pickedShape()
	if !picked {
		return
	}
	if !v.dragging {
		v.chooseKeysOrMouse()
	}
	v.pick(shape)
	if v.byKeys {
		v.findHole()
	}
	v.aimAfresh()
}

func (v *View) pickedShape() (shape conveyor.Shape, picked bool) {
	const first, last = 0, conveyor.Shapes - 1
	next := v.player.Presses(input.NextPart)
	previous := v.player.Presses(input.PreviousPart)
	switch {
	case next && v.holding && v.part.Shape != last:
		return v.part.Shape + 1, true
	case next:
		return first, true
	case previous && v.holding && v.part.Shape != first:
		return v.part.Shape - 1, true
	case previous:
		return last, true
	}
	for candidate := range conveyor.Shape(conveyor.Shapes) {
		if v.player.Presses(pickAction(candidate)) {
			shape, picked = candidate, true
		}
	}
	return shape, picked
}

// pickAction returns the action that takes a shape from the bin.
func pickAction(shape conveyor.Shape) input.Action { return input.PickSingle + input.Action(shape) }

// chooseKeysOrMouse gives a part that a key has picked to the mouse only if the mouse is at the belt.
func (v *View) chooseKeysOrMouse() {
	mouse := v.player.Pointers[0].At
	if v.player.Device != input.Keyboard || !v.pointed || !v.Field().Has(mouse) {
		v.byKeys = true
		return
	}
	v.at = mouse
	v.finger = mouse
	v.owner = input.Mouse
}

func (v *View) readTurns() {
	p := v.player
	byTouch := v.secondFingerTapped() || v.tapped(turnButton)
	switch {
	case p.Presses(input.TurnPartRight) || p.RightClick || p.Wheel < 0 || byTouch:
		v.turn(quarterRight)
	case p.Presses(input.TurnPartLeft) || p.Wheel > 0:
		v.turn(quarterLeft)
	}
}
