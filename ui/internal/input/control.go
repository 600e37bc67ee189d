package input

import "github.com/hajimehoshi/ebiten/v2"

// A Control is a key, by its position on a US keyboard, or a gamepad button.
type Control int

// Key returns a key's Control.
func Key(key ebiten.Key) Control { return Control(key) }

// Enter is the key that ends a line of typing, on the keypad too.
const Enter = Control(ebiten.KeyEnter)

// The gamepad's Controls: the standard layout in its order, and then the left stick's directions.
const (
	PadA Control = Control(ebiten.KeyMax) + 1 + iota
	PadB
	PadX
	PadY
	PadLeftBumper
	PadRightBumper
	PadLeftTrigger
	PadRightTrigger
	PadBack
	PadStart
	PadLeftStick
	PadRightStick
	PadUp
	PadDown
	PadLeft
	PadRight
	StickUp
	StickDown
	StickLeft
	StickRight
	// A Joystick's further buttons follow, and then both ends of each of its further axes.
	firstButton
	firstAxis = firstButton + Control(mostButtons-standardButtons)
	// controls counts them all.
	controls = firstAxis + 2*(mostAxes-stickAxes)
)

// OnPad reports whether the control is the gamepad's.
func (c Control) OnPad() bool { return c >= PadA }

// IsModifier reports whether the control is a key that is held with another, as Shift is.
func (c Control) IsModifier() bool {
	switch ebiten.Key(c) {
	case ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyControlLeft, ebiten.KeyControlRight,
		ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		return true
	default:
		return false
	}
}

// Controls is a set of them.
type Controls [controls]bool

// Any reports whether any of the given controls is in the set.
func (s *Controls) Any(some ...Control) bool {
	for _, c := range some {
		if s[c] {
			return true
		}
	}
	return false
}

// add puts another set's controls in the set.
func (s *Controls) add(other *Controls) {
	if *other == (Controls{}) {
		return // most devices do nothing on most ticks, and this is quicker than the loop
	}
	for c := range controls {
		s[c] = s[c] || other[c]
	}
}

// keys returns the keyboard's part of the set.
func (s *Controls) keys() Controls {
	part := *s
	clear(part[PadA:])
	return part
}

// buttons returns the gamepad's part of the set.
func (s *Controls) buttons() Controls {
	part := *s
	clear(part[:PadA])
	return part
}
