// Package input turns the devices into Frames, and maps keys and gamepad buttons to the games' actions.
//
// On each tick a Tracker takes one Reading of the Devices, and splits it into a frame for each device: the
// keyboard, the pointers and every gamepad. A Seat is a set of devices, and its Frame is the merge of
// theirs. A Player reads a seat's Frame through that player's Bindings.
package input

import (
	"io/fs"
	"slices"
	"unicode"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Device is a way to play. To tell one gamepad from another, see DeviceID.
type Device uint8

// The devices. The mouse goes with the keyboard.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

func deviceOf(c Control) Device {
	if c.OnPad() {
		return Gamepad
	}
	return Keyboard
}

// Mouse is the ID of the mouse's Pointer.
const Mouse = -1

// A Pointer is the mouse or a finger. A quick click is Pressed and Released in one Frame.
type Pointer struct {
	ID int
	// At is where it is, Start where it went down, and Before where it was a tick ago.
	At, Start, Before       paint.Point
	Down, Pressed, Released bool
	// Dragged means that it has strayed from where it went down.
	Dragged bool
}

// Moved reports whether the pointer is somewhere new.
func (p Pointer) Moved() bool { return p.At != p.Before }

// A Frame is all the input of one Seat on one tick.
type Frame struct {
	Held, Pressed Controls
	Nav           Nav
	// Shortcut is the printed letter of a key pressed with Control or Command. That key does nothing else.
	Shortcut rune
	Shift    bool
	Text     []rune
	// Typing is set by a menu whose focus is on a text field.
	Typing bool

	// Pointers has the mouse first. It is empty for a seat without the pointers.
	Pointers   []Pointer
	RightClick bool
	// Wheel is 1 or -1 once for each notch of a wheel and each flick of a trackpad, positive away from the player.
	Wheel int
	// Scroll is how far either has moved, in notches and parts of one, for what should follow it in proportion.
	Scroll float64

	// Device is the one last used.
	Device Device
	// Interrupted means that focus was lost or one of the seat's gamepads unplugged.
	Interrupted bool
	Dropped     fs.FS

	// These are the controls whose press repeats on this tick, is held over from another screen, or was rolled onto.
	repeating, heldOver, rolled Controls
	// numbered means that all of the seat's gamepads are Joysticks, whose buttons are shown by number.
	numbered bool
}

// notePress records what a Player needs to know of a control's press.
func (f *Frame) notePress(c Control, p press) {
	f.repeating[c] = p.repeatsNow()
	f.heldOver[c] = p.heldOver()
	f.rolled[c] = p.rolled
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

// Typed reports whether a letter has been typed, in either case.
func (f *Frame) Typed(lower rune) bool {
	return slices.ContainsFunc(f.Text, func(r rune) bool { return unicode.ToLower(r) == lower })
}

// Idle reports whether the player is doing nothing at all.
func (f *Frame) Idle() bool {
	inUse := func(p Pointer) bool { return p.Down || p.Pressed || p.Released || p.Moved() }
	controlsIdle := f.Held == Controls{} && f.Pressed == Controls{} && f.Nav == 0 && f.Shortcut == 0 && len(f.Text) == 0
	pointersIdle := !slices.ContainsFunc(f.Pointers, inUse) && !f.RightClick && f.Wheel == 0 && f.Scroll == 0
	return controlsIdle && pointersIdle && !f.Interrupted && f.Dropped == nil
}
