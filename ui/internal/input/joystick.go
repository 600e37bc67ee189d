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
	ID      int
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

// readJoysticks adds what the joysticks hold to the Reading, as if they were standard gamepads.
func (t *Tracker) readJoysticks(r *Reading) {
	for id := range t.axes {
		if !slices.ContainsFunc(r.Joysticks, func(j Joystick) bool { return j.ID == id }) {
			delete(t.axes, id)
		}
	}
	for _, j := range r.Joysticks {
		j.readButtons(&r.Held)
		j.readAxes(t.axesOf(j), r)
	}
	t.numbered = len(r.Joysticks) > 0 && len(r.Joysticks) == r.Gamepads
}

func (t *Tracker) axesOf(j Joystick) []axis {
	if t.axes == nil {
		t.axes = map[int][]axis{}
	}
	for n := len(t.axes[j.ID]); n < len(j.Axes); n++ {
		t.axes[j.ID] = append(t.axes[j.ID], axis{rest: j.Axes[n]})
	}
	return t.axes[j.ID]
}

func (j Joystick) readButtons(held *Controls) {
	// Ebitengine does not say whether there is a hat. A pad with ten buttons and four more nearly always has one.
	const fewestWithHat = 10 + len(clockwise)
	hat := len(j.Buttons)
	if j.HatsAreButtons && len(j.Buttons) >= fewestWithHat {
		hat -= len(clockwise)
	}
	for n, down := range j.Buttons {
		switch {
		case down && n >= hat:
			held[clockwise[n-hat]] = true
		case down && n < mostButtons:
			held[numberedButton(n)] = true
		}
	}
}

func (j Joystick) readAxes(axes []axis, r *Reading) {
	var stick [stickAxes]float64
	for n, value := range j.Axes[:min(len(j.Axes), mostAxes)] {
		a := &axes[n]
		a.watch(value)
		switch {
		case a.isHat:
			readHatAxis(value, &r.Held)
		case n < stickAxes && a.centred:
			stick[n] = value
		case n >= stickAxes:
			minus, plus := numberedAxis(n)
			r.Held[minus] = r.Held[minus] || a.leaning < 0 && a.rest > -deadZone
			r.Held[plus] = r.Held[plus] || a.leaning > 0 && a.rest < deadZone
		}
	}
	r.addStick(paint.Point{X: stick[0], Y: stick[1]})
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
	held[clockwise[position/2]] = true
	held[clockwise[(position+1)/2%len(clockwise)]] = true
}
