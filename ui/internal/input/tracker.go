package input

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Tracker reads the devices once a tick, and makes a Frame for each Seat.
// It has one seat of its own, with every device, which is all that the menus and a lone player need.
type Tracker struct {
	Devices Devices
	// ControlIsButton turns shortcuts off, for a player who has bound Control in the game being played.
	ControlIsButton bool

	splitter splitter
	everyone Seat
	seats    []*Seat

	// lostFocus is true for the one tick on which focused became false.
	focused, lostFocus bool
	// keyLabels holds the answers of keyLabel, since asking the system is slow.
	keyLabels map[Control]string
}

// Next reads the devices, and returns the Frame of all of them together. Scale is the pixels in a layout unit.
func (t *Tracker) Next(scale float64) *Frame {
	reading := t.Devices.Read()
	if reading.Focused != t.focused {
		t.keyLabels = nil // the layout may have been changed in another window
	}
	t.lostFocus = t.focused && !reading.Focused
	t.focused = reading.Focused

	t.splitter.split(&reading, scale)
	t.everyone.next(t)
	for _, seat := range t.seats {
		seat.next(t)
	}
	return t.everyone.Frame()
}

// Focused reports whether the window had the focus on the last tick.
func (t *Tracker) Focused() bool { return t.focused }

// Restart is for a change of screen. It keeps what is down out of every seat's Frames until it has been
// let go, so that the key or the double click that opens a screen does not also act on it.
// It returns the Frame that Next does, emptied.
func (t *Tracker) Restart() *Frame {
	t.everyone.restart()
	for _, seat := range t.seats {
		seat.restart()
	}
	return t.everyone.Frame()
}

// Gamepads lists those that were plugged in on the last tick, lowest first.
func (t *Tracker) Gamepads() []DeviceID {
	var ids []DeviceID
	for _, device := range t.splitter.frames {
		if device.gamepads > 0 {
			ids = append(ids, device.id)
		}
	}
	slices.Sort(ids)
	return ids
}

// PressedOn returns the device on which a control of the whole Frame has just been pressed. A key's is its half.
func (t *Tracker) PressedOn(c Control) (id DeviceID, found bool) {
	if !t.everyone.frame.Pressed[c] {
		return 0, false
	}
	for i := range t.splitter.frames {
		device := &t.splitter.frames[i]
		leans := slices.Contains(stickDirections[:], c) && device.stick.Distance(paint.Point{}) > deadZone
		if device.id != KeyboardID && (device.held[c] || device.tapped[c] || leans) {
			return device.id, true
		}
	}
	return 0, false
}

// AddSeat makes a Seat of some devices, which gets a Frame on each tick until it is removed.
// What is down already is no press for it, as after a change of screen.
func (t *Tracker) AddSeat(devices ...DeviceID) *Seat {
	seat := &Seat{limited: true, devices: slices.Clone(devices)}
	if slices.ContainsFunc(devices, DeviceID.IsPad) && !seat.has(KeyboardID) && !seat.has(PointersID) {
		seat.frame.Device = Gamepad
	}
	seat.next(t)
	seat.restart()
	t.seats = append(t.seats, seat)
	return seat
}

// RemoveSeat ends a Seat, and leaves its Frame empty.
func (t *Tracker) RemoveSeat(seat *Seat) {
	t.seats = slices.DeleteFunc(t.seats, func(s *Seat) bool { return s == seat })
	seat.frame = Frame{}
}
