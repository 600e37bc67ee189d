package ui

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// flick is one flick of a trackpad, which swells and then dies away.
func (r *rig) flick(direction float64) *rig {
	movement := 0.02
	for tick := range 60 {
		if tick < 6 {
			movement *= 1.6
		} else {
			movement *= 0.93
		}
		r.reading.Wheel = direction * movement
		r.wait(1)
	}
	return r.wait(30)
}

func TestTrackpadFlickTurnsAPartOnce(t *testing.T) {
	r := newRig(t, belt(conveyor.Zen, slot)).wait(60).keys("Digit2")
	r.flick(-1).keys("Enter").wantParts("after a flick", "bar 1 1,0", false)
}

func TestRollingTheDPadDoesNotHardDrop(t *testing.T) {
	r := still(t, "TO")
	r.hold(input.PadLeft).hold(input.PadUp).release(input.PadLeft).wait(5).release(input.PadUp)
	want(t, "after a roll from left to up", r.piece(), "T 0 {3 20}")
	r.hold(input.PadRight, input.PadUp).release(input.PadRight, input.PadUp)
	want(t, "after a diagonal", r.piece(), "T 0 {4 20}")
	want(t, "after up alone", r.pad(input.PadUp).piece(), "O 0 {4 20}")
}

func TestDirectionHeldAcrossAResumeActs(t *testing.T) {
	for _, mode := range []tetris.Mode{tetris.Marathon, tetris.Zen} {
		r := newRig(t, well(tetris.Config{Mode: mode, Gravity: tetris.NoGravity}, "OT")).keys("P")
		r.hold(control("A")).hold(control("Space")).wait(countdownTicks + 60)
		want(t, fmt.Sprint("the piece in ", mode), r.piece(), "O 0 {0 20}")
	}
}

func TestRushHeldAcrossAResumeActsAndEnterDoesNotPlace(t *testing.T) {
	r := belted(t, ledge).hold(control("Space")).keys("P").sees("Paused").hold(control("Enter"))
	r.wait(countdownTicks + 5).keys("Digit2").wait(30)
	want(t, "rushing", r.conveyor().Rushing(), true)
	r.wantParts("with Enter still down", "", true)
}

// plugIn connects a gamepad with no standard mapping, whose fourth axis is a trigger.
func (r *rig) plugIn() *input.Joystick {
	r.reading.Gamepads = 1
	r.reading.Joysticks = []input.Joystick{{Buttons: make([]bool, 16), Axes: []float64{0, 0, 0, -1}}}
	r.wait(1)
	return &r.reading.Joysticks[0]
}

// pushButton counts from 1, as the screen does.
func (r *rig) pushButton(j *input.Joystick, number int) *rig {
	j.Buttons[number-1] = true
	r.wait(1)
	j.Buttons[number-1] = false
	return r.wait(1)
}

func (r *rig) pushAxis(j *input.Joystick, number int, to float64) *rig {
	rest := j.Axes[number-1]
	j.Axes[number-1] = to
	r.wait(1)
	j.Axes[number-1] = rest
	return r.wait(1)
}

func TestUnmappedGamepadWorksTheMenusAndCanBeBound(t *testing.T) {
	r := newRig(t, Options{})
	j := r.plugIn()
	r.pushAxis(j, 2, 1).pushButton(j, 1).sees("Custom rules").pushButton(j, 2).sees("Block editor")

	r.click("Controls", "Game", "Device", "Hard drop").pushButton(j, 15).sees("Button 15")
	r.click("Turn right").pushAxis(j, 4, 1).sees("Axis 4+", "Button 1")
	want(t, "saved", fmt.Sprint(r.settings().Gamepad), "map[tetris-cw:[Axis 4+ A] tetris-hard:[Button 15 D-pad up]]")

	r = r.restart(well(tetris.Config{Gravity: tetris.NoGravity}, "OT"))
	j = r.plugIn()
	want(t, "the piece", r.pushButton(j, 15).pushAxis(j, 4, 1).pushAxis(j, 1, -1).piece(), "T 1 {3 20}")
}
