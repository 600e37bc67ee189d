package widget

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func TestCycle(t *testing.T) {
	values := []string{"a", "b", "c"}
	want(t, "after the last", Cycle(values, "c", 1), "a")
	want(t, "before the first", Cycle(values, "a", -1), "c")
	want(t, "from a stranger", Cycle(values, "x", 1), "a")
}

func TestChoiceStepsBackOnlyAtItsLeftArrow(t *testing.T) {
	r := newRig(t, func(r *rig) []Row {
		step := func(by int) { r.note(by) }
		return Column(Choice{Option: Option{ID: "Mode", Label: "Mode"}, Value: "Zen", Step: step})
	})
	r.nav(input.Left, input.Right, input.Accept).did("-1, 1, 1")
	r.click("Mode", "Zen").clickAt(valueArea(panelArea).Corner().Add(15, 20)).did("1, 1, -1")
}

func TestToggleFlips(t *testing.T) {
	on := false
	r := newRig(t, func(r *rig) []Row {
		return Column(Toggle{Option: Option{ID: "Ghost", Label: "Ghost"}, On: on, Set: func(to bool) {
			on = to
			r.note(to)
		}})
	})
	r.click("Ghost").nav(input.Accept, input.Left).did("true, false, true")
}

// rigOfSlider has one from 0 to 100 in steps of 10, above other rows. It returns the middle of its track too.
func rigOfSlider(t *testing.T) (*rig, paint.Point) {
	value := 90
	r := newRig(t, func(r *rig) []Row {
		set := func(to int) {
			value = to
			r.note(to)
		}
		slider := Slider{Option: Option{ID: "Music", Label: "Music"}, Value: value, Max: 100, Step: 10, Set: set}
		return append(Column(slider), r.buttons(tall)...)
	})
	return r, r.place("Music").Corner().Add(panelArea.W/2-optionPadding, 33)
}

func TestSliderKeepsToItsRangeAndSteps(t *testing.T) {
	r, middle := rigOfSlider(t)
	r.nav(input.Right, input.Right, input.Left).did("100, 90")
	r.down(middle).dragBy(30, 0).dragBy(-900, 300).up().did("50, 60, 0")
}

func TestFingerOnASliderMaySlideOrScroll(t *testing.T) {
	r, middle := rigOfSlider(t)
	r.using(input.Touch).down(middle).dragBy(50, 5).up().did("70").clickAt(middle).did("50")
	r.down(middle).dragBy(30, -45).wait(20).up().did("").shows("A B C D")
}

func rigOfCapture(t *testing.T, onPad bool) *rig {
	return newRig(t, func(r *rig) []Row {
		return Column(Capture{
			Option: Option{ID: "Hold", Label: "Hold"}, OnPad: onPad,
			Got:   func(c input.Control) { r.note(c) },
			Clear: func() { r.note("cleared") },
		})
	})
}

func TestCaptureTakesOneControlOfItsDevice(t *testing.T) {
	r := rigOfCapture(t, false).nav(input.Accept).shows("Hold Press a key…").did("")
	r.push(input.PadX, input.Erase).did("").nav(input.Accept).did(input.Enter.String()).shows("Hold None")
	want(t, "what is left for the screen", r.env.Input.Pressed[input.Enter], false)
	r.nav(input.Delete).did("cleared")
}

func TestCaptureCanBindTheGamepadsBackButton(t *testing.T) {
	r := rigOfCapture(t, true).using(input.Gamepad)
	r.nav(input.Accept).push(input.PadB, input.Back).did(input.PadB.String())
}

func TestCaptureGivesUp(t *testing.T) {
	for name, giveUp := range map[string]func(*rig){
		"Esc":       func(r *rig) { r.nav(input.Back) },
		"a click":   func(r *rig) { r.click("Hold") },
		"a silence": func(r *rig) { r.wait(6 * 60) },
	} {
		t.Run(name, func(t *testing.T) {
			r := rigOfCapture(t, true).click("Hold").shows("Hold Press a button…")
			giveUp(r)
			r.shows("Hold None").did("")
		})
	}
}
