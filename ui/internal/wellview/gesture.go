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
	// steering means that the finger has gone far enough sideways to move the piece.
	steering bool
	// A drag wants some columns and gets one a tick, so a flick goes on after the finger lifts.
	wanted, shifted int
	// dropping counts the ticks left of a swipe down, which lasts while the finger stays.
	dropping int
	// tapWindow counts the ticks left for a second tap.
	tapWindow int
}

const (
	// swipeLength is how far a finger goes up or down before that is a swipe.
	swipeLength = 36
	// leastDragPerColumn keeps a very small well from making a drag too twitchy.
	leastDragPerColumn = 20
	swipeDownTicks     = 12
	doubleTapTicks     = 22
)

// readGesture returns the buttons that the tick's taps, drags and swipes stand for.
func (v *View) readGesture() (held, pressed tetris.Buttons) {
	g := &v.gesture
	g.tapWindow = max(0, g.tapWindow-1)
	g.dropping = max(0, g.dropping-1)
	if !g.active {
		v.startGesture()
	}
	finger, present := v.player.Pointer(g.finger)
	if g.active && present {
		pressed = v.followFinger(finger)
	}
	if !present || finger.Released {
		g.active = false
	}
	pressed |= g.shift()
	if g.dropping > 0 {
		held = tetris.SoftDrop
	}
	return held, pressed
}

// startGesture follows the first finger that has come down on the field, if one has.
func (v *View) startGesture() {
	for _, p := range v.player.Pointers {
		if p.ID != input.Mouse && p.Pressed && v.field.Has(p.At) && !v.pause.Has(p.At) {
			v.gesture = gesture{active: true, finger: p.ID, tapWindow: v.gesture.tapWindow}
			return
		}
	}
}

// shift returns the button that takes the piece a column nearer to where the drag wants it.
func (g *gesture) shift() tetris.Buttons {
	switch {
	case g.wanted < g.shifted:
		g.shifted--
		return tetris.Left
	case g.wanted > g.shifted:
		g.shifted++
		return tetris.Right
	}
	return 0
}

func (v *View) followFinger(p input.Pointer) tetris.Buttons {
	g := &v.gesture
	dx := p.At.X - p.Start.X
	dy := p.At.Y - p.Start.Y
	columns := dx / max(v.well.Cell, leastDragPerColumn)
	swiping := math.Abs(dy) > max(swipeLength, 1.2*math.Abs(dx))
	// A swipe up or down drifts, so it takes two columns before it also steers.
	if math.Abs(columns) >= 2 || math.Abs(columns) >= 1 && !swiping {
		g.steering = true
	}
	if g.steering {
		g.wanted = int(columns)
		// A drag sideways drifts too, so it takes a longer swipe to drop the piece.
		swiping = math.Abs(dy) > 2*swipeLength
	}
	switch {
	case p.Released && !p.Dragged:
		return v.tap(p)
	case swiping && dy < 0:
		// The gesture ends here, so that it does not move the next piece.
		g.active = false
		g.wanted = g.shifted
		return tetris.HardDrop
	case swiping:
		g.dropping = swipeDownTicks
	}
	return 0
}

// tap moves the piece for a tap in the field's left or right third, and turns it for two in the middle.
func (v *View) tap(p input.Pointer) tetris.Buttons {
	g := &v.gesture
	thirds := (p.At.X - v.field.X) / v.field.W * 3
	switch {
	case thirds < 1:
		return tetris.Left
	case thirds >= 2:
		return tetris.Right
	case g.tapWindow > 0:
		g.tapWindow = 0
		return tetris.TurnRight
	}
	g.tapWindow = doubleTapTicks
	return 0
}
