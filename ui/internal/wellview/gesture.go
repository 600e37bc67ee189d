package wellview

import (
	"math"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
)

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

func (v *View) readGesture() (held, pressed tetris.Buttons) {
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
	pressed |= [...]tetris.Buttons{tetris.Left, 0, tetris.Right}[step+1]
	if g.dropping > 0 {
		held = tetris.SoftDrop
	}
	return held, pressed
}

func (v *View) followFinger(p input.Pointer) tetris.Buttons {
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

func (v *View) tap(p input.Pointer) tetris.Buttons {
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
