package wellview

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// bindings gives the engine's button for each action but the hint, which is not the engine's.
var bindings = [...]struct {
	action input.Action
	button tetris.Buttons
}{
	{input.MoveLeft, tetris.Left},
	{input.MoveRight, tetris.Right},
	{input.SoftDrop, tetris.SoftDrop},
	{input.HardDrop, tetris.HardDrop},
	{input.TurnRight, tetris.TurnRight},
	{input.TurnLeft, tetris.TurnLeft},
	{input.HalfTurn, tetris.HalfTurn},
	{input.Hold, tetris.Hold},
	{input.UndoPiece, tetris.Undo},
}

// buttonOf returns the engine's button for an action, or no button.
func buttonOf(action input.Action) tetris.Buttons {
	for _, b := range bindings {
		if b.action == action {
			return b.button
		}
	}
	return 0
}

// press adds a button's state to the tick's input.
func press(in *tetris.Input, button tetris.Buttons, held, pressed bool) {
	// An undo acts once for each press, however long it is held.
	if held && button != tetris.Undo {
		in.Held |= button
	}
	if pressed {
		in.Pressed |= button
	}
}

// ReadKeys returns the tick's buttons from the keyboard and the gamepad.
func ReadKeys(p *input.Player) (in tetris.Input) {
	for _, b := range bindings {
		press(&in, b.button, p.Holds(b.action), p.Presses(b.action))
	}
	if p.Repeats(input.UndoPiece) || p.Shortcut == 'z' {
		in.Pressed |= tetris.Undo
	}
	return in
}

// Next adds the buttons on screen, the gestures and the hint to ReadKeys.
func (v *View) Next() match.Input {
	in := ReadKeys(v.player)
	hint := v.player.Presses(input.HintPiece)
	for _, b := range v.buttons {
		held, pressed := v.touching(b)
		press(&in, buttonOf(b.action), held, pressed)
		if pressed && b.action == input.HintPiece {
			hint = true
		}
	}
	held, pressed := v.readGesture()
	in.Held |= held
	in.Pressed |= pressed
	if !v.underWay && isHeldOver(in) {
		in.Pressed |= tetris.Charged
	}
	v.underWay = true
	return match.TetrisInput(in, hint)
}

// isHeldOver reports whether a direction is down without having been pressed on this tick.
func isHeldOver(in tetris.Input) bool {
	const directions = tetris.Left | tetris.Right
	return in.Held.Has(directions) && !in.Pressed.Has(directions)
}

// Release forgets a gesture that is under way. Tetris has nothing to put back.
func (v *View) Release() match.Input {
	v.gesture = gesture{}
	v.underWay = false
	return match.Input{}
}

// Carrying is false: Tetris has nothing for Esc to put back.
func (v *View) Carrying() bool { return false }
