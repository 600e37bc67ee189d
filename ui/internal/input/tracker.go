package input

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	deadZone = 0.5
	// The rest are ticks. A browser sends a stream of wheel deltas for one notch.
	repeatDelay, repeatEvery = 18, 4
	wheelRest                = 4
)

// A Tracker makes Frames by comparing each Reading with the last.
type Tracker struct {
	Devices Devices
	// ControlIsButton turns shortcuts off, for a player who has bound Control in the game being played.
	ControlIsButton bool

	frame Frame
	// age is the ticks that each control has been down, and ignored marks those waiting to be let go.
	age       [controls]int
	ignored   Controls
	focused   bool
	gamepads  int
	wheelWait int
	printed   map[Control]string

	// pointers is what the mouse and the fingers really do, of which the Frame may get less.
	pointers    []Pointer
	doubleClick doubleClickGuard
}

// Next reads the devices. Scale is the pixels in a layout unit.
func (t *Tracker) Next(scale float64) *Frame {
	r := t.Devices.Read()
	f := &t.frame
	*f = Frame{
		Device: f.Device, Pointers: f.Pointers, Text: r.Text, Dropped: r.Dropped, RightClick: r.RightTapped,
		Interrupted: t.focused && !r.Focused || r.Gamepads < t.gamepads,
	}
	if r.Focused != t.focused {
		t.printed = nil // the layout may have been changed in another window
	}
	t.focused, t.gamepads = r.Focused, r.Gamepads

	t.readControls(&r)
	if f.Pressed != (Controls{}) {
		t.doubleClick.forget()
	}
	t.readPointers(&r, scale)
	if t.wheelWait--; r.Wheel != 0 && t.wheelWait <= 0 {
		f.Wheel, t.wheelWait = int(math.Copysign(1, r.Wheel)), wheelRest
	}
	if f.Interrupted {
		// Losing focus lets go of the mouse button, which must not count as a drop.
		return t.Restart()
	}
	return f
}

// Restart is for a change of screen. It forgets what is down until it has been let go, so that the key
// or the double click that opens a screen does not also act on it. It returns the emptied Frame.
func (t *Tracker) Restart() *Frame {
	for c, age := range t.age {
		t.ignored[c] = age > 0
	}
	f := &t.frame
	disown(t.pointers)
	disown(f.Pointers)
	t.doubleClick.screenChanged = true
	*f = Frame{Device: f.Device, Pointers: f.Pointers, Interrupted: f.Interrupted}
	return f
}

func (t *Tracker) readControls(r *Reading) {
	t.leanStick(r)
	// Ebitengine reports these beside the left and right keys, which are the ones to bind.
	for _, either := range [...]ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta} {
		r.Held[either], r.Tapped[either] = false, false
	}
	for _, set := range [...]*Controls{&r.Held, &r.Tapped} {
		set[ebiten.KeyEnter], set[ebiten.KeyNumpadEnter] = set[ebiten.KeyEnter] || set[ebiten.KeyNumpadEnter], false
	}
	down := func(keys ...Control) bool { return r.Held.Any(keys...) || r.Tapped.Any(keys...) }
	f := &t.frame
	f.Shift = down(Key(ebiten.KeyShiftLeft), Key(ebiten.KeyShiftRight))
	// Windows reports AltGr as Control and Alt.
	commanding := !t.ControlIsButton && !down(Key(ebiten.KeyAltRight)) &&
		down(Key(ebiten.KeyControlLeft), Key(ebiten.KeyControlRight), Key(ebiten.KeyMetaLeft), Key(ebiten.KeyMetaRight))

	for c := range controls {
		held := r.Held[c] && (r.Focused || !c.OnPad())
		pressed := r.Tapped[c] || held && t.age[c] == 0
		if t.age[c]++; pressed {
			t.age[c], t.ignored[c], f.Device = 1, false, deviceOf(c)
		}
		if letter := t.letter(c, pressed && commanding); letter != 0 {
			f.Shortcut, f.Text, t.ignored[c] = letter, nil, true
		}
		if !t.ignored[c] {
			f.Held[c], f.Pressed[c] = held, pressed
		}
		if !held {
			t.age[c] = 0
		}
	}
	t.readNav()
}

func deviceOf(c Control) Device {
	if c.OnPad() {
		return Gamepad
	}
	return Keyboard
}

// leanStick presses one direction at most, so that a sloppy diagonal does not drop
// a piece. The one that is down has an edge, so that a wobble is no new press.
func (t *Tracker) leanStick(r *Reading) {
	const edge = 0.15
	chosen, most := Control(-1), deadZone
	for i, lean := range [...]float64{-r.Stick.Y, r.Stick.Y, -r.Stick.X, r.Stick.X} {
		c := StickUp + Control(i)
		if r.Held[c] = false; t.age[c] > 0 {
			lean += edge
		}
		if lean > most {
			chosen, most = c, lean
		}
	}
	if chosen >= 0 {
		r.Held[chosen] = true
	}
}

// letter returns the Latin letter printed on a key, or for other scripts the one at its US position.
func (t *Tracker) letter(c Control, wanted bool) rune {
	if !wanted || c.OnPad() {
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

var navControls = [...]struct {
	nav      Nav
	controls []Control
}{
	{Up, []Control{Key(ebiten.KeyArrowUp), PadUp, StickUp}},
	{Down, []Control{Key(ebiten.KeyArrowDown), PadDown, StickDown}},
	{Left, []Control{Key(ebiten.KeyArrowLeft), PadLeft, StickLeft}},
	{Right, []Control{Key(ebiten.KeyArrowRight), PadRight, StickRight}},
	{Next, []Control{Key(ebiten.KeyTab), PadRightBumper}},
	{Previous, []Control{PadLeftBumper}},
	{PageUp, []Control{Key(ebiten.KeyPageUp), PadLeftTrigger}},
	{PageDown, []Control{Key(ebiten.KeyPageDown), PadRightTrigger}},
	{Erase, []Control{Key(ebiten.KeyBackspace), PadX}},
	{Delete, []Control{Key(ebiten.KeyDelete)}},
	{Home, []Control{Key(ebiten.KeyHome)}},
	{End, []Control{Key(ebiten.KeyEnd)}},
	{Accept, []Control{Key(ebiten.KeyEnter), Key(ebiten.KeySpace), PadA}},
	{Back, []Control{Key(ebiten.KeyEscape), PadB}},
}

func (t *Tracker) readNav() {
	f := &t.frame
	for _, n := range navControls {
		if f.Pressed.Any(n.controls...) || n.nav < Accept && t.Repeats(n.controls...) {
			f.Nav |= n.nav
		}
	}
	if f.Shift && f.Nav.Has(Next) {
		f.Nav ^= Next | Previous
	}
}

// Repeats reports whether one of some controls has been held long enough to act again on this tick.
func (t *Tracker) Repeats(some ...Control) bool {
	return slices.ContainsFunc(some, func(c Control) bool {
		return t.frame.Held[c] && t.age[c] > repeatDelay && (t.age[c]-repeatDelay)%repeatEvery == 1
	})
}
