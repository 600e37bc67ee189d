// Package input turns the devices into one Frame a tick, and maps keys and
// gamepad buttons to the games' actions.
package input

import (
	"io/fs"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Control is a key, by its position on a US keyboard, or a gamepad button.
type Control int

// Key returns a key's Control.
func Key(key ebiten.Key) Control { return Control(key) }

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
	controls  = firstAxis + 2*(mostAxes-stickAxes)
)

// OnPad reports whether the control is the gamepad's.
func (c Control) OnPad() bool { return c >= PadA }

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

// A Device is a way to play.
type Device uint8

// The devices. The mouse goes with the keyboard.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// Mouse is the ID of the mouse's Pointer.
const Mouse = -1

// A Pointer is the mouse or a finger. A quick click is Pressed and Released in one Frame.
type Pointer struct {
	ID                      int
	At, Start, Before       paint.Point
	Down, Pressed, Released bool
	// Dragged means that it has strayed from where it went down.
	Dragged bool
}

// Moved reports whether the pointer is somewhere new.
func (p Pointer) Moved() bool { return p.At != p.Before }

// A Frame is all the input of one tick.
type Frame struct {
	Held, Pressed Controls
	Nav           Nav
	// Shortcut is the printed letter of a key pressed with Control or Command. That key does nothing else.
	Shortcut rune
	Shift    bool
	Text     []rune
	// Typing is set by a menu whose focus is on a text field.
	Typing bool

	// Pointers has the mouse first.
	Pointers   []Pointer
	RightClick bool
	// Wheel is 1 or -1 once for each notch of a wheel and each flick of a trackpad, positive away from the player.
	Wheel int
	// Scroll is how far either has moved, in notches and parts of one, for what should follow it in proportion.
	Scroll float64

	// Device is the one last used.
	Device Device
	// Interrupted means that focus was lost or a gamepad unplugged.
	Interrupted bool
	Dropped     fs.FS
}

// Pointer finds a pointer by ID.
func (f *Frame) Pointer(id int) (Pointer, bool) {
	for _, p := range f.Pointers {
		if p.ID == id {
			return p, true
		}
	}
	return Pointer{}, false
}

// Hovering reports whether the mouse is in use and over an area.
func (f *Frame) Hovering(r paint.Rect) bool {
	return f.Device == Keyboard && len(f.Pointers) > 0 && r.Has(f.Pointers[0].At)
}

// Touching reports whether a pointer that went down in an area is still down, and whether one has just gone down.
func (f *Frame) Touching(r paint.Rect) (held, pressed bool) {
	for _, p := range f.Pointers {
		if r.Has(p.Start) {
			held = held || p.Down
			pressed = pressed || p.Pressed
		}
	}
	return held, pressed
}

// Swallow takes the tick's keys and buttons, so that nothing else acts on them.
func (f *Frame) Swallow() {
	f.Pressed = Controls{}
	f.Nav = 0
	f.Shortcut = 0
	f.Text = nil
}

// Either returns the first text for a keyboard and the second for a gamepad, and "" for touch.
func (f *Frame) Either(keyboard, gamepad string) string {
	switch f.Device {
	case Keyboard:
		return keyboard
	case Gamepad:
		return gamepad
	default:
		return ""
	}
}

// Enter is the key that ends a line of typing, on the keypad too.
const Enter = Control(ebiten.KeyEnter)

// Typed reports whether a letter has been typed, in either case.
func (f *Frame) Typed(lower rune) bool {
	return slices.ContainsFunc(f.Text, func(r rune) bool { return unicode.ToLower(r) == lower })
}
