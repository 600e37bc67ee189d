package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Seat is a set of devices that one player uses. Its Frame is the merge of theirs, and has nothing
// from any other device. A button that is down on two of its gamepads is one press, which matters
// because some systems list one gamepad twice.
type Seat struct {
	// limited means that the seat has only the listed devices. The zero Seat has them all.
	limited bool
	devices []DeviceID

	frame   Frame
	presses presses
	// gamepads counts those of its gamepads that were plugged in on the last tick.
	gamepads int

	// pointers is what the mouse and the fingers really do, of which the Frame may get less.
	pointers    []Pointer
	doubleClick doubleClickGuard
}

// Frame returns the seat's Frame, which the Tracker fills anew on each tick.
func (s *Seat) Frame() *Frame { return &s.frame }

func (s *Seat) has(id DeviceID) bool { return !s.limited || slices.Contains(s.devices, id) }

// next makes the seat's Frame from the frames of its devices.
func (s *Seat) next(t *Tracker) {
	var merged deviceFrame
	for i := range t.splitter.frames {
		if device := &t.splitter.frames[i]; s.has(device.id) {
			merged.merge(device)
		}
	}
	unplugged := merged.gamepads < s.gamepads
	s.gamepads = merged.gamepads

	s.frame = Frame{
		Text:        merged.text,
		Pointers:    s.frame.Pointers,
		Device:      s.frame.Device,
		Interrupted: t.lostFocus || unplugged,
		numbered:    merged.joysticks > 0 && merged.joysticks == merged.gamepads,
	}
	s.presses.leanStick(merged.stick, &merged.held)
	s.presses.markRolls(&merged.held)
	s.readControls(&merged, t)
	if s.frame.Pressed != (Controls{}) {
		s.doubleClick.forget()
	}
	if merged.pointers != nil {
		s.readPointers(merged.pointers)
	}
	if s.frame.Interrupted {
		// Losing focus lets go of the mouse button, which must not count as a drop.
		s.restart()
	}
}

// readControls puts the keys and the buttons in the Frame.
func (s *Seat) readControls(merged *deviceFrame, t *Tracker) {
	f := &s.frame
	f.Shift = merged.anyDown(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	takesShortcuts := !t.ControlIsButton && holdsShortcutKey(merged)

	for c := range controls {
		p := &s.presses[c]
		// A gamepad reports to every window, so it counts only while ours has the focus.
		held := merged.held[c] && (t.focused || !c.OnPad())
		pressed := merged.tapped[c] || held && p.age == 0
		if !held && !pressed && p.age == 0 {
			continue
		}
		p.age++
		if pressed {
			p.age = 1
			p.owner = thisScreen
			f.Device = deviceOf(c)
		}
		if pressed && takesShortcuts && t.letter(c) != 0 {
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
		f.notePress(c, *p)
		f.Nav |= f.navOf(c)
	}
}

// holdsShortcutKey reports whether Control or Command is down.
func holdsShortcutKey(d *deviceFrame) bool {
	// Windows reports AltGr as Control and Alt.
	if d.anyDown(ebiten.KeyAltRight) {
		return false
	}
	return d.anyDown(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
}

// restart empties the Frame, and keeps what is down out of later ones until it has been let go.
func (s *Seat) restart() {
	f := &s.frame
	disown(s.pointers)
	disown(f.Pointers)
	s.doubleClick.screenChanged = true
	*f = Frame{Pointers: f.Pointers, Device: f.Device, Interrupted: f.Interrupted, numbered: f.numbered}
	for c := range controls {
		s.presses[c].leaveScreen()
		f.notePress(c, s.presses[c])
	}
}
