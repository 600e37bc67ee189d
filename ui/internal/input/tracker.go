package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// In ticks. A control that is held for longer than repeatDelay is more than a tap.
const (
	repeatDelay = 18
	repeatEvery = 4
)

// A Tracker makes Frames by comparing each Reading with the last.
type Tracker struct {
	Devices Devices
	// ControlIsButton turns shortcuts off, for a player who has bound Control in the game being played.
	ControlIsButton bool

	frame   Frame
	presses [controls]press
	focused bool
	printed map[Control]string

	// pointers is what the mouse and the fingers really do, of which the Frame may get less.
	pointers    []Pointer
	doubleClick doubleClickGuard
	wheel       wheel

	gamepads int
	// axes is kept by the ID of each Joystick, and numbered means that every gamepad is one.
	axes     map[int][]axis
	numbered bool
}

// A press is what is known of a control that is down.
type press struct {
	// age is the ticks that it has been down, or 0.
	age   int
	owner owner
	// rolled means that it is a gamepad's direction, which the thumb came to from another or with another.
	rolled bool
}

// An owner is what a press was meant for. Only the present screen's presses are in the Frame.
type owner uint8

const (
	thisScreen owner = iota
	earlierScreen
	// changeOfScreen owns a press made on the very tick that the screen changed.
	changeOfScreen
	shortcut
)

// Next reads the devices. Scale is the pixels in a layout unit.
func (t *Tracker) Next(scale float64) *Frame {
	r := t.Devices.Read()
	f := &t.frame
	*f = Frame{
		Device: f.Device, Pointers: f.Pointers, Text: r.Text, Dropped: r.Dropped, RightClick: r.RightTapped,
		Wheel: t.wheel.step(r.Wheel), Scroll: r.Wheel,
		Interrupted: t.focused && !r.Focused || r.Gamepads < t.gamepads,
	}
	if r.Focused != t.focused {
		t.printed = nil // the layout may have been changed in another window
	}
	t.focused = r.Focused
	t.gamepads = r.Gamepads

	t.readJoysticks(&r)
	t.leanStick(&r)
	t.markRolls(&r)
	t.readControls(&r)
	if f.Pressed != (Controls{}) {
		t.doubleClick.forget()
	}
	t.readPointers(&r, scale)
	if f.Interrupted {
		// Losing focus lets go of the mouse button, which must not count as a drop.
		return t.Restart()
	}
	return f
}

// Restart is for a change of screen. It keeps what is down out of the Frames until it has been let go, so
// that the key or the double click that opens a screen does not also act on it. It returns the emptied Frame.
func (t *Tracker) Restart() *Frame {
	for c := range t.presses {
		switch p := &t.presses[c]; {
		case p.owner != thisScreen:
		case p.age == 1:
			p.owner = changeOfScreen
		case p.age > 1:
			p.owner = earlierScreen
		}
	}
	f := &t.frame
	disown(t.pointers)
	disown(f.Pointers)
	t.doubleClick.screenChanged = true
	*f = Frame{Device: f.Device, Pointers: f.Pointers, Interrupted: f.Interrupted}
	return f
}

// heldOver reports whether a control has been kept down on purpose since before the screen changed.
// The one that changed it is still down for a moment anyway, so it has to outlast a tap.
func (t *Tracker) heldOver(c Control) bool {
	p := t.presses[c]
	return p.age > 0 && p.owner == earlierScreen || p.age > repeatDelay && p.owner == changeOfScreen
}

// repeatsNow reports whether a control has been down long enough to act again on this tick.
func (t *Tracker) repeatsNow(c Control) bool {
	age := t.presses[c].age
	return age > repeatDelay && (age-repeatDelay)%repeatEvery == 1
}

func (t *Tracker) readControls(r *Reading) {
	mergeTwinKeys(&r.Held)
	mergeTwinKeys(&r.Tapped)
	f := &t.frame
	f.Shift = r.down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	// Windows reports AltGr as Control and Alt.
	commanding := !t.ControlIsButton && !r.down(ebiten.KeyAltRight) &&
		r.down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)

	for c := range controls {
		p := &t.presses[c]
		held := r.Held[c] && (r.Focused || !c.OnPad())
		pressed := r.Tapped[c] || held && p.age == 0
		p.age++
		if pressed {
			p.age = 1
			p.owner = thisScreen
			f.Device = deviceOf(c)
		}
		if pressed && commanding && t.letter(c) != 0 {
			p.owner = shortcut
			f.Shortcut = t.letter(c)
			f.Text = nil
		}
		if p.owner == thisScreen {
			f.Held[c] = held
			f.Pressed[c] = pressed
		}
		if !held {
			p.age = 0
		}
		f.Nav |= t.navOf(c)
	}
}

// mergeTwinKeys leaves one Control for each key that a player would call one.
func mergeTwinKeys(set *Controls) {
	// Ebitengine reports these beside the left and right keys, which are the ones to bind.
	for _, either := range [...]ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta} {
		set[either] = false
	}
	set[ebiten.KeyEnter] = set[ebiten.KeyEnter] || set[ebiten.KeyNumpadEnter]
	set[ebiten.KeyNumpadEnter] = false
}

func deviceOf(c Control) Device {
	if c.OnPad() {
		return Gamepad
	}
	return Keyboard
}

// letter returns the Latin letter printed on a key, or for other scripts the one at its US position, or 0.
func (t *Tracker) letter(c Control) rune {
	if c.OnPad() {
		return 0
	}
	name := strings.ToLower(t.Label(c))
	if r, _ := utf8.DecodeRuneInString(name); r > unicode.MaxLatin1 {
		name = strings.ToLower(c.String())
	}
	if len(name) == 1 && name[0] >= 'a' && name[0] <= 'z' {
		return rune(name[0])
	}
	return 0
}
