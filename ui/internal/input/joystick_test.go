package input

import (
	"fmt"
	"testing"
)

// plugIn connects a joystick in place of any other, and returns it to be worked.
func (d *desk) plugIn(j Joystick) Joystick {
	d.now.Joysticks = []Joystick{j}
	d.wait(1)
	return j
}

func TestJoystickButtons(t *testing.T) {
	for _, c := range []struct {
		buttons, number int
		onDesktop       bool
		held, label     string
	}{
		{10, 1, true, "A", "Button 1"},
		{10, 10, true, "Start", "Button 10"},
		{16, 13, true, "D-pad up", "D-pad up"},
		{16, 14, true, "D-pad right", "D-pad right"},
		{14, 13, true, "D-pad down", "D-pad down"},
		{20, 13, true, "Button 13", "Button 13"},
		{16, 16, false, "Button 16", "Button 16"},
		{128, 64, true, "Button 64", "Button 64"},
	} {
		d := newDesk()
		j := d.plugIn(Joystick{Buttons: make([]bool, c.buttons), HatsAreButtons: c.onDesktop})
		j.Buttons[c.number-1] = true
		what := fmt.Sprintf("button %d of %d", c.number, c.buttons)
		want(t, what, names(d.wait(1).Pressed), c.held)
		pressed, _ := parseControl(c.held, true)
		want(t, "the label of "+what, d.Tracker.Label(pressed), c.label)
	}
}

func TestJoystickWithMoreThanCanBeBound(t *testing.T) {
	d := newDesk()
	j := d.plugIn(Joystick{Buttons: make([]bool, 200), Axes: make([]float64, 40)})
	j.Buttons[mostButtons] = true
	j.Axes[mostAxes] = 1
	j.Axes[mostAxes-1] = 1
	want(t, "held", names(d.wait(1).Held), "Axis 16+")
}

func TestJoystickAxes(t *testing.T) {
	const hatAtRest = 9.0 / 7
	for name, c := range map[string]struct {
		number int
		values []float64
		held   []string
	}{
		"the stick":               {2, []float64{0, -1, 1}, []string{"", "Stick up", "Stick down"}},
		"never in the middle":     {1, []float64{-1, -1, -0.9}, []string{"", "", ""}},
		"leaning when plugged in": {1, []float64{-1, 0, -1}, []string{"", "", "Stick left"}},
		"another stick":           {3, []float64{0, -0.6, -0.4, 0.9}, []string{"", "Axis 3-", "Axis 3-", "Axis 3+"}},
		"a trigger":               {4, []float64{-1, 0, 1, -1}, []string{"", "", "Axis 4+", ""}},
		"a browser's hat": {
			10, []float64{hatAtRest, -1, -3.0 / 7, 1.0 / 7, 1, hatAtRest},
			[]string{"", "D-pad up", "D-pad right", "D-pad down", "D-pad up, D-pad left", ""},
		},
	} {
		d := newDesk()
		j := Joystick{Axes: make([]float64, 10)}
		for i, value := range c.values {
			j.Axes[c.number-1] = value
			d.plugIn(j)
			want(t, fmt.Sprintf("%s, step %d", name, i), names(d.Held), c.held[i])
		}
	}
}

func TestAnotherJoystickUnderTheSameIDIsLearntAfresh(t *testing.T) {
	d := newDesk()
	d.plugIn(Joystick{Axes: []float64{0, 0, -1}})
	d.now.Joysticks = nil
	d.wait(1)
	another := d.plugIn(Joystick{Axes: []float64{0, 0, 0}})
	another.Axes[2] = -1
	want(t, "held", names(d.wait(1).Held), "Axis 3-")
}

func TestButtonsKeepTheirLettersBesideAStandardGamepad(t *testing.T) {
	d := newDesk()
	d.plugIn(Joystick{})
	d.now.Pads = []Pad{{ID: 1}}
	want(t, "label", d.wait(1).Tracker.Label(PadA), "A")
}
