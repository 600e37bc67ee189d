package wellview

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
)

var bindings = [...]struct {
	action input.Action
	button replay.Buttons
}{
	{input.MoveLeft, tetris.Left}, {input.MoveRight, tetris.Right}, {input.SoftDrop, tetris.SoftDrop}, {input.HardDrop, tetris.HardDrop},
	{input.TurnRight, tetris.TurnRight}, {input.TurnLeft, tetris.TurnLeft}, {input.HalfTurn, tetris.HalfTurn}, {input.Hold, tetris.Hold},
	{input.UndoPiece, tetris.Undo}, {input.HintPiece, replay.Hint},
}

func press(in *replay.Input, button replay.Buttons, held, pressed bool) {
	if held && !button.Has(tetris.Undo|replay.Hint) {
		in.Held |= button
	}
	if pressed {
		in.Pressed |= button
	}
}

// ReadKeys returns the tick's input from the keyboard and the gamepad.
func ReadKeys(p *input.Player) (in replay.Input) {
	for _, b := range bindings {
		press(&in, b.button, p.Holds(b.action), p.Presses(b.action))
	}
	press(&in, tetris.Undo, false, p.Repeats(input.UndoPiece) || p.Shortcut == 'z')
	return in
}

// Read adds the buttons on screen and the gestures to ReadKeys.
func (v *View) Read() replay.Input {
	in := ReadKeys(v.player)
	for _, b := range v.buttons {
		held, pressed := v.touching(b)
		press(&in, b.press, held, pressed)
	}
	held, pressed := v.readGesture()
	in.Held, in.Pressed = in.Held|held, in.Pressed|pressed
	return in
}

// touching reports whether a finger holds a button, and whether one has just pressed it.
// A thumb that went down on Left or Right rocks between them, and holds the nearer.
func (v *View) touching(b button) (held, pressed bool) {
	const sideways = tetris.Left | tetris.Right
	held, pressed = v.player.Touching(b.area)
	i := slices.IndexFunc(v.buttons, func(other button) bool { return other.press|b.press == sideways })
	if i < 0 {
		return held, pressed
	}
	opposite := v.buttons[i].area
	held = slices.ContainsFunc(v.player.Pointers, func(p input.Pointer) bool {
		rocking := p.Down && (b.area.Has(p.Start) || opposite.Has(p.Start))
		return rocking && p.At.Distance(b.area.Middle()) < p.At.Distance(opposite.Middle())
	})
	return held, pressed
}

// Release forgets a gesture that is under way. Tetris has nothing to put back.
func (v *View) Release() replay.Input {
	v.gesture = gesture{}
	return replay.Input{}
}

// Carrying is false: Tetris has nothing for Esc to put back.
func (v *View) Carrying() bool { return false }

// A gesture is what one finger on the field is doing.
type gesture struct {
	active bool
	finger int
	// A drag wants some columns and gets one a tick, so a flick goes on after the finger lifts.
	wanted, shifted int
	sideways        bool
	// dropping counts the ticks left of a swipe down, which lasts while the finger stays.
	dropping int
	// tapWindow counts the ticks left for a second tap.
	tapWindow int
}

const (
	swipeLength    = 36
	swipeDownTicks = 12
	doubleTapTicks = 22
)

func (v *View) readGesture() (held, pressed replay.Buttons) {
	g := &v.gesture
	g.tapWindow, g.dropping = max(0, g.tapWindow-1), max(0, g.dropping-1)
	for _, p := range v.player.Pointers {
		if p.ID != input.Mouse && p.Pressed && !g.active && v.field.Has(p.At) && !v.pause.Has(p.At) {
			*g = gesture{active: true, finger: p.ID, tapWindow: g.tapWindow}
		}
	}
	if p, ok := v.player.Pointer(g.finger); g.active && ok {
		pressed = v.followFinger(p)
		g.active = g.active && !p.Released
	} else {
		g.active = false
	}
	step := min(max(g.wanted-g.shifted, -1), 1)
	g.shifted += step
	pressed |= [...]replay.Buttons{tetris.Left, 0, tetris.Right}[step+1]
	if g.dropping > 0 {
		held = tetris.SoftDrop
	}
	return held, pressed
}

func (v *View) followFinger(p input.Pointer) replay.Buttons {
	g := &v.gesture
	dx, dy := p.At.X-p.Start.X, p.At.Y-p.Start.Y
	upright, columns := math.Abs(dy) > max(swipeLength, 1.2*math.Abs(dx)), dx/max(v.well.Cell, 20)
	// A swipe up or down drifts, so it takes two columns before it also steers.
	if g.sideways = g.sideways || math.Abs(columns) >= 2 || math.Abs(columns) >= 1 && !upright; g.sideways {
		g.wanted, upright = int(columns), math.Abs(dy) > 2*swipeLength
	}
	switch {
	case p.Released && !p.Dragged:
		return v.tap(p)
	case upright && dy < 0:
		g.active, g.wanted = false, g.shifted
		return tetris.HardDrop
	case upright:
		g.dropping = swipeDownTicks
	}
	return 0
}

func (v *View) tap(p input.Pointer) replay.Buttons {
	g := &v.gesture
	switch third := (p.At.X - v.field.X) / v.field.W * 3; {
	case third < 1:
		return tetris.Left
	case third >= 2:
		return tetris.Right
	case g.tapWindow > 0:
		g.tapWindow = 0
		return tetris.TurnRight
	}
	g.tapWindow = doubleTapTicks
	return 0
}
