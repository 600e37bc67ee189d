package twomenus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file tells a press that takes a seat, or leaves one, from a press that works the menu.

// steering is the commands that move the focus.
const steering = input.Up | input.Down | input.Left | input.Right |
	input.Next | input.Previous | input.PageUp | input.PageDown

func joinID(seat int) string { return fmt.Sprint("join/", seat+1) }

// heedDevices keeps from the menu any press that changes the seats.
func (j *joining) heedDevices() {
	in := j.stage.In
	if in.Presses(input.Mute) {
		return
	}
	changed := false
	for control := range input.Control(len(in.Pressed)) {
		if device, pressed := in.Tracker.PressedOn(control); pressed {
			changed = j.heedPress(device, control) || changed
		}
	}
	if changed {
		in.Swallow()
	}
}

// heedPress reports whether a press has changed the seats.
func (j *joining) heedPress(device input.DeviceID, control input.Control) (changed bool) {
	seat := j.sofa.SeatOf(device)
	switch nav := control.Nav(); {
	case nav.Has(steering):
		j.steerer = wholeOf(device)
		j.steered = true
		return false
	case nav.Has(input.Back) && seat != match.Nobody:
		j.leave(seat)
		return true
	case nav.Has(input.Back), control.IsModifier(), seat != match.Nobody, j.ready():
		return false
	case nav.Has(input.Accept) && j.hasChosenAControl(device):
		return false
	}
	j.join(j.seatOnOffer(), device)
	return true
}

// wholeOf takes the keyboard as one device, since the menus' keys are in both of its halves.
func wholeOf(device input.DeviceID) input.DeviceID {
	if device.IsHalf() {
		return input.KeyboardID
	}
	return device
}

// hasChosenAControl reports whether a device has itself moved the focus to something that is not an empty seat.
func (j *joining) hasChosenAControl(device input.DeviceID) bool {
	onASeat := j.Menu.Focused() == joinID(0) || j.Menu.Focused() == joinID(1)
	return j.steered && j.steerer == wholeOf(device) && !onASeat
}

// seatOnOffer is the empty seat that has the focus, or else the first.
func (j *joining) seatOnOffer() int {
	if j.isFree(1) && (j.Menu.Focused() == joinID(1) || !j.isFree(0)) {
		return 1
	}
	return 0
}

func (j *joining) join(seat int, device input.DeviceID) {
	j.sofa.Join(seat, device)
	// Whoever sits at the left of the keyboard gets the left of the screen, unless the game has already given it.
	if !j.sidesGiven && j.sofa.SeatOf(input.RightKeysID) == 0 && j.sofa.SeatOf(input.LeftKeysID) == 1 {
		j.sofa.Swap()
	}
	j.stage.Play(sound.Seat)
	j.focusNextStep()
}

func (j *joining) leave(seat int) {
	j.sofa.Leave(seat)
	j.stage.Play(sound.PickUp)
	j.focusNextStep()
}

// pressEmptySeat gives it to the mouse or the finger that pressed it.
func (j *joining) pressEmptySeat(seat int) {
	in := j.stage.In
	if in.Nav.Has(input.Accept) {
		// The key is that of someone who has a seat already.
		return
	}
	if in.Device != input.Touch && j.game.hasWell(seat) {
		// A mouse cannot play a well, so its owner must mean the keyboard beside it.
		j.join(seat, j.freeHalf())
		return
	}
	if before := j.sofa.SeatOf(input.PointersID); before != match.Nobody {
		j.sofa.Leave(before)
	}
	j.join(seat, input.PointersID)
}

func (j *joining) freeHalf() input.DeviceID {
	if j.sofa.SeatOf(input.LeftKeysID) == match.Nobody {
		return input.LeftKeysID
	}
	return input.RightKeysID
}
