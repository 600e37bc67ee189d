package ui

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file is the part of the rig that plays games for two.

// The made-up gamepads. Number 0 is the one that rig.pad presses, which is never plugged in.
const (
	firstPad  input.DeviceID = 1
	secondPad input.DeviceID = 2
)

// startForTwo seats a person at each device, starts a game with its own seed, and waits out the countdown.
// A device is a gamepad, which is plugged in, or input.LeftKeysID, RightKeysID or PointersID.
// A game against a bot needs none.
func (r *rig) startForTwo(setup match.Setup, devices ...input.DeviceID) *rig {
	r.t.Helper()
	for seat, device := range devices {
		if device.IsPad() {
			r.plug(device)
		}
		r.sofa.Join(seat, device)
	}
	r.launcher.Start(play.Request{Setup: setup, KeepSeed: true})
	r.playing()
	return r.wait(1 + countdownTicks)
}

func (r *rig) plug(id input.DeviceID) *rig {
	r.unplug(id)
	r.reading.Pads = append(r.reading.Pads, input.Pad{ID: id})
	return r.wait(1)
}

func (r *rig) unplug(id input.DeviceID) *rig {
	r.reading.Pads = slices.DeleteFunc(r.reading.Pads, func(pad input.Pad) bool { return pad.ID == id })
	return r.wait(1)
}

// padOf presses buttons in turn on one of the gamepads that are plugged in.
func (r *rig) padOf(id input.DeviceID, controls ...input.Control) *rig {
	for _, c := range controls {
		r.setButton(id, c, true).setButton(id, c, false)
	}
	return r
}

func (r *rig) setButton(id input.DeviceID, c input.Control, down bool) *rig {
	i := slices.IndexFunc(r.reading.Pads, func(pad input.Pad) bool { return pad.ID == id })
	r.reading.Pads[i].Held[c] = down
	return r.wait(1)
}
