package input

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Joystick is a gamepad that has no standard mapping, so that its buttons and axes have only numbers.
//
// Its first twelve buttons stand for A to RS, which is how most such pads are numbered, its first two
// axes for the stick, and its hat for the D-pad. So it works the menus and both games before anything
// is bound. Its other buttons and axes are Controls of their own.
type Joystick struct {
	ID      DeviceID
	Buttons []bool
	// Axes go from -1 to 1.
	Axes []float64
	// HatsAreButtons means that a hat, if there is one, is the last four of the Buttons. So it is on a desktop.
	HatsAreButtons bool
}

const (
	// standardButtons and stickAxes count those that stand for standard Controls.
	standardButtons = 12
	stickAxes       = 2
	// mostButtons and mostAxes count all that can be bound.
	mostButtons = 64
	mostAxes    = 16
)

// clockwise is the order of a hat's directions.
var clockwise = [...]Control{PadUp, PadRight, PadDown, PadLeft}

// numberedButton returns the Control of a joystick's button, counting from 0.
func numberedButton(n int) Control {
	if n < standardButtons {
		return PadA + Control(n)
	}
	return firstButton + Control(n-standardButtons)
}

// numberedAxis returns the Controls of the two ends of an axis beyond the stick's, counting from 0.
func numberedAxis(n int) (minus, plus Control) {
	minus = firstAxis + 2*Control(n-stickAxes)
	return minus, minus + 1
}

// An axis is what has been learnt about one by watching it.
type axis struct {
	// rest is where it was first seen. A trigger rests at one end, which must not count as pressed.
	rest float64
	// centred means that it has been seen in the middle. Devices that are not gamepads have axes that never are.
	centred bool
	// isHat means that it has been seen beyond 1, which is how a browser shows a hat at rest.
	isHat bool
	// leaning is the end that it is at: -1, 0 or 1.
	leaning int
}

// joystickAxes holds the axes of each Joystick that is plugged in.
type joystickAxes map[DeviceID][]axis

// forgetUnplugged is needed because the next joystick with the same ID may be of another kind.
func (all joystickAxes) forgetUnplugged(plugged []Joystick) {
	for id := range all {
		if !slices.ContainsFunc(plugged, func(j Joystick) bool { return j.ID == id }) {
			delete(all, id)
		}
	}
}

// of returns a joystick's axes. One that is new is taken to be at rest.
func (all joystickAxes) of(j Joystick) []axis {
	for n := len(all[j.ID]); n < len(j.Axes); n++ {
		all[j.ID] = append(all[j.ID], axis{rest: j.Axes[n]})
	}
	return all[j.ID]
}

// frame returns what the joystick does, as if it were a standard gamepad.
func (j Joystick) frame(axes []axis) deviceFrame {
	frame := deviceFrame{id: j.ID, gamepads: 1, joysticks: 1}
	j.readButtons(&frame.held)
	frame.stick = j.readAxes(axes, &frame.held)
	return frame
}

func (j Joystick) readButtons(held *Controls) {
	// Ebitengine does not say whether there is a hat. A pad with ten buttons and four more nearly always has one.
	const fewestWithHat = 10 + len(clockwise)
	hatStart := len(j.Buttons)
	if j.HatsAreButtons && len(j.Buttons) >= fewestWithHat {
		hatStart -= len(clockwise)
	}
	for n, down := range j.Buttons {
		switch {
		case down && n >= hatStart:
			held[clockwise[n-hatStart]] = true
		case down && n < mostButtons:
			held[numberedButton(n)] = true
		}
	}
}

// readAxes adds to held the axes that stand for Controls, and returns the two that are the stick.
func (j Joystick) readAxes(axes []axis, held *Controls) paint.Point {
	var stick [stickAxes]float64
	for n, value := range j.Axes[:min(len(j.Axes), mostAxes)] {
		a := &axes[n]
		a.watch(value)
		switch {
		case a.isHat:
			readHatAxis(value, held)
		case n < stickAxes && a.centred:
			stick[n] = value
		case n >= stickAxes:
			minus, plus := numberedAxis(n)
			held[minus] = a.leaning < 0 && a.rest > -deadZone
			held[plus] = a.leaning > 0 && a.rest < deadZone
		}
	}
	return paint.Point{X: stick[0], Y: stick[1]}
}

// beyondRange is more than rounding can add to an axis at its end.
const beyondRange = 1.1

func (a *axis) watch(value float64) {
	a.centred = a.centred || math.Abs(value) < deadZone
	a.isHat = a.isHat || value > beyondRange
	value += stickEdge * float64(a.leaning)
	a.leaning = 0
	if math.Abs(value) > deadZone {
		a.leaning = int(math.Copysign(1, value))
	}
}

// readHatAxis reads a hat whose eight positions go clockwise from up at -1 to up and left at 1.
func readHatAxis(value float64, held *Controls) {
	if math.Abs(value) > beyondRange {
		return
	}
	const lastPosition = 7
	position := int(math.Round((value + 1) / 2 * lastPosition))
	// An odd position is a diagonal, and holds the directions on both sides of it.
	before := position / 2
	after := (position + 1) / 2 % len(clockwise)
	held[clockwise[before]] = true
	held[clockwise[after]] = true
}
