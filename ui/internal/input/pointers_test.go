package input

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// doing says in words what a pointer does on this tick.
func (d *desk) doing(id int) string {
	p, present := d.Pointer(id)
	if !present {
		return "gone"
	}
	var words []string
	for _, state := range []struct {
		is   bool
		word string
	}{
		{p.Pressed, "pressed"},
		{p.Down, "down"},
		{p.Down && p.Dragged, "dragged"},
		{p.Released, "released"},
	} {
		if state.is {
			words = append(words, state.word)
		}
	}
	return strings.Join(words, " ")
}

func TestMouseClicksAndDrags(t *testing.T) {
	d := newDesk()
	want(t, "going down", d.mouse(50, 50, true).doing(Mouse), "pressed down")
	want(t, "a tremor", d.mouse(55, 50, true).doing(Mouse), "down")
	want(t, "away and back", d.mouse(70, 50, true).mouse(50, 50, true).doing(Mouse), "down dragged")
	want(t, "going up", d.mouse(50, 50, false).doing(Mouse), "released")
	d.now.MouseTapped = true
	want(t, "a click within a tick", d.wait(1).doing(Mouse), "pressed released")
}

func TestFingersAreFollowedApart(t *testing.T) {
	d := newDesk().touch(finger(1, 10, 10)).touch(finger(1, 40, 10), finger(2, 90, 90))
	want(t, "the first", d.doing(1), "down dragged")
	want(t, "the second", d.doing(2), "pressed down")
	want(t, "the first, lifted", d.touch(finger(2, 90, 90)).doing(1), "released")
	lifted, _ := d.Pointer(1)
	want(t, "its place", lifted.At, paint.Point{X: 40, Y: 10})
	want(t, "a tick later", d.wait(1).doing(1), "gone")
}

func TestPlacesAreInLayoutUnits(t *testing.T) {
	d := newDesk()
	d.now.Mouse = paint.Point{X: 30, Y: 60}
	want(t, "at three pixels a unit", d.Tracker.Next(3).Pointers[0].At, paint.Point{X: 10, Y: 20})
}

func TestPointerHeldOverAChangeOfScreenTouchesNothing(t *testing.T) {
	area := paint.Rect{W: 100, H: 100}
	d := newDesk().mouse(50, 50, true)
	held, _ := d.Touching(area)
	want(t, "before", held, true)
	held, _ = d.changeScreen().wait(1).Touching(area)
	want(t, "after", held, false)
}

func (d *desk) click(x, y float64) *desk { return d.mouse(x, y, true).mouse(x, y, false) }

func TestSecondHalfOfADoubleClickIsHiddenToItsEnd(t *testing.T) {
	d := newDesk().click(50, 50).changeScreen().wait(8)
	want(t, "going down", d.mouse(53, 50, true).doing(Mouse), "")
	want(t, "held and moved", d.wait(60).mouse(200, 50, true).doing(Mouse), "")
	want(t, "going up", d.mouse(200, 50, false).doing(Mouse), "")
	want(t, "the next click", d.mouse(200, 50, true).doing(Mouse), "pressed down")
}

func TestWhichPressesAreSecondHalves(t *testing.T) {
	const hidden, passed = "", "pressed down"
	for name, c := range map[string]struct {
		before func(*desk)
		wanted string
	}{
		"just in time":        {func(d *desk) { d.click(50, 50).changeScreen().wait(DoubleClickTicks - 2) }, hidden},
		"too late":            {func(d *desk) { d.click(50, 50).changeScreen().wait(DoubleClickTicks - 1) }, passed},
		"somewhere else":      {func(d *desk) { d.click(70, 70).changeScreen() }, passed},
		"on the same screen":  {func(d *desk) { d.changeScreen().click(50, 50) }, passed},
		"changed by a key":    {func(d *desk) { d.click(50, 50).hold(Enter).changeScreen() }, passed},
		"changed a bit later": {func(d *desk) { d.click(50, 50).wait(3).changeScreen() }, hidden},
		"changed on the way down": {
			func(d *desk) { d.mouse(50, 50, true).changeScreen().wait(6).mouse(50, 50, false) }, hidden,
		},
		"the third of three": {func(d *desk) { d.click(50, 50).changeScreen().wait(6).click(50, 50) }, hidden},
		"clicking on and on": {
			func(d *desk) { d.click(50, 50).changeScreen().wait(12).click(50, 50).wait(12) }, passed,
		},
	} {
		d := newDesk()
		c.before(d)
		want(t, name, d.mouse(50, 50, true).doing(Mouse), c.wanted)
	}
}

func TestDoubleTapMayStrayAndLeavesOtherFingersAlone(t *testing.T) {
	d := newDesk().touch(finger(1, 50, 50)).touch().changeScreen().wait(6)
	d.touch(finger(2, 70, 60), finger(3, 200, 50))
	want(t, "the second tap", d.doing(2), "")
	want(t, "a finger elsewhere", d.doing(3), "pressed down")
	want(t, "the second tap, lifted", d.touch().doing(2), "")
	want(t, "its ID used again", d.touch(finger(2, 70, 60)).doing(2), "pressed down")
}
