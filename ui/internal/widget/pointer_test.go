package widget

import (
	"math"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func TestClickNeedsBothEndsOnOneButton(t *testing.T) {
	r := rigOfButtons(t, "A / B")
	r.down(r.place("B").Middle()).did("").up().did("B").focusIs("B")
	r.down(r.place("A").Middle()).dragBy(0, ButtonHeight).up().did("")
	r.clickAt(paint.Point{X: 100, Y: ButtonHeight + Gap/2}).did("")
}

func TestWhatIsScrolledAwayOrDisabledTakesNoClick(t *testing.T) {
	r := rigOfButtons(t, tall)
	r.clickAt(r.place("D").Middle().Add(0, ButtonHeight+Gap)).did("")

	r = newRig(t, func(r *rig) []Row {
		return Column(Button{ID: "Off", Label: "Off", Disabled: true, Do: func() { r.note("Off") }})
	})
	r.click("Off").nav(input.Accept).did("")
}

func TestWheelScrollsOnlyThePanelUnderIt(t *testing.T) {
	r := rigOfButtons(t, tall)
	r.wheel(paint.Point{X: 350, Y: 50}, 9).shows("A B C D").wheel(panelArea.Middle(), 9).shows("E F G H")
}

func TestSwipeScrollsAndClicksNothing(t *testing.T) {
	r := rigOfButtons(t, tall).using(input.Touch)
	r.down(r.place("D").Middle()).dragBy(0, -ButtonHeight-Gap).wait(20).up().wait(20).shows("B C D E").did("")
}

func TestFlickGlidesOnAndATapOnlyStopsIt(t *testing.T) {
	r := rigOfButtons(t, tall).using(input.Touch)
	r.down(r.place("D").Middle()).dragBy(0, -20).up()
	lifted := r.place("D").Y
	stopped := r.wait(2).place("D").Y
	want(t, "it glided on", stopped < lifted, true)
	r.click("D").wait(20).did("")
	want(t, "where it stopped", r.place("D").Y, stopped)
	r.click("D").did("D")
}

func TestFocusForAClickScrollsNothing(t *testing.T) {
	r := newRig(t, func(r *rig) []Row {
		return append(r.buttons(tall), Row{Button{ID: "Tool", Label: "Tool", Do: func() { r.Focus("A") }}})
	})
	r.wheel(panelArea.Middle(), 9).click("Tool").wait(2).focusIs("A").shows("F G H Tool")
}

func TestClickedControlStaysWhenTheRowsAroundItChange(t *testing.T) {
	for name, c := range map[string]struct {
		above, below [2]float64
		notches      int
	}{
		"more above":             {above: [2]float64{10, 60}, below: [2]float64{10, 10}},
		"less above, at the top": {above: [2]float64{60, 10}, below: [2]float64{10, 10}},
		"less below, at the end": {above: [2]float64{300, 300}, below: [2]float64{90, 10}, notches: 9},
	} {
		t.Run(name, func(t *testing.T) {
			clicks := 0
			r := newRig(t, func(*rig) []Row {
				flip := Button{ID: "Flip", Label: "Flip", Do: func() { clicks++ }}
				return Column(Picture{Height: c.above[clicks%2]}, flip, Picture{Height: c.below[clicks%2]})
			})
			before := r.wheel(panelArea.Middle(), c.notches).place("Flip")
			want(t, "its place", r.click("Flip").wait(5).place("Flip"), before)
			want(t, "replacements", r.replacements, 0)
		})
	}
}

func TestRoomLeftByAnAnchorCanBeScrolledAway(t *testing.T) {
	above := 60.0
	r := newRig(t, func(*rig) []Row {
		return Column(Picture{Height: above}, Button{ID: "Shrink", Label: "Shrink", Do: func() { above = 10 }})
	})
	before := r.place("Shrink").Y
	after := r.click("Shrink").wheel(panelArea.Middle(), 3).place("Shrink").Y
	want(t, "how far it rose", math.Round(before-after), 50)
}

func TestEnvHearsWhenAClickReplacesWhatIsUnderIt(t *testing.T) {
	open := false
	r := newRig(t, func(r *rig) []Row {
		if open {
			return r.buttons("Delete Keep")
		}
		return append(Column(Button{ID: "Open", Label: "Open", Do: func() { open = true }}), r.buttons("Other")...)
	})
	want(t, "after a click that changes nothing", r.click("Other").replacements, 0)
	want(t, "after one that does", r.click("Open").replacements, 1)
}

func TestSurfaceKeepsADragThatItGrabs(t *testing.T) {
	r := newRig(t, func(r *rig) []Row {
		surface := Surface{
			ID: "Surface", Height: 100, Draw: func(paint.Rect, bool) {},
			Grabs: func(at paint.Point, _ paint.Rect) bool { return at.X < 100 },
			Drag:  func(p input.Pointer, _ paint.Rect) { r.note(p.At.Y) },
		}
		return slices.Concat(Column(surface), r.buttons(tall))
	}).using(input.Touch)
	r.down(paint.Point{X: 50, Y: 90}).dragBy(0, -60).up().did("90, 30, 30").shows("A B")
	r.down(paint.Point{X: 200, Y: 90}).dragBy(0, -60).up().did("").shows("A B C")
}
