package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestAStillScreenRestsUntilSomethingHappens(t *testing.T) {
	m := runningBelt(t).keys("P").onMonitor(60)
	for name, disturb := range map[string]func(){
		"a key":      func() { m.tap("ArrowDown") },
		"the mouse":  func() { m.reading.Mouse.X++ },
		"the wheel":  func() { m.reading.Wheel = 1 },
		"a new size": func() { m.resize(1000, 700, 1) },
	} {
		m.show(60)
		want(t, "the frames drawn in half a second of rest", m.show(30), 5)
		for m.rest.stillTicks%6 != 1 {
			m.show(1)
		}
		disturb()
		want(t, "the frames drawn of the three after "+name, m.show(3), 3)
	}
	m.show(60)
	m.stage.Tell("News")
	m.show(6)
	m.sees("News")
}

func TestAGameAndAMovingScreenNeverRest(t *testing.T) {
	for name, o := range map[string]Options{"the menu": {}, "Contract": newest(conveyor.Contract, "1")} {
		want(t, name+": the frames drawn in a second", veteran(t).start(o).onMonitor(60).show(60), 60)
	}
}
