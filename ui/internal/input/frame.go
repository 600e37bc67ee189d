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
	controls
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

// Nav is a set of the menus' commands. Their keys are fixed, so no binding can lock a player out.
type Nav uint16

// The commands. All but Accept and Back repeat while held.
const (
	Up Nav = 1 << iota
	Down
	Left
	Right
	Next
	Previous
	PageUp
	PageDown
	Erase
	Delete
	Home
	End
	Accept
	Back
)

// Has reports whether any of the given commands is in the set.
func (n Nav) Has(some Nav) bool { return n&some != 0 }

// Step returns the direction that the commands point in, y down.
func (n Nav) Step() (x, y int) {
	count := func(nav Nav) int {
		if n.Has(nav) {
			return 1
		}
		return 0
	}
	return count(Right) - count(Left), count(Down) - count(Up)
}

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
	// Wheel is -1, 0 or 1, and positive away from the player.
	Wheel int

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
			held, pressed = held || p.Down, pressed || p.Pressed
		}
	}
	return held, pressed
}

// Swallow takes the tick's keys and buttons, so that nothing else acts on them.
func (f *Frame) Swallow() { f.Pressed, f.Nav, f.Shortcut, f.Text = Controls{}, 0, 0, nil }

// Enter is the key that ends a line of typing, on the keypad too.
const Enter = Control(ebiten.KeyEnter)

// Typed reports whether a letter has been typed, in either case.
func (f *Frame) Typed(lower rune) bool {
	return slices.ContainsFunc(f.Text, func(r rune) bool { return unicode.ToLower(r) == lower })
}
