package input

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// flick returns a trackpad's movement on each tick, in whole hundredths of a notch as a browser gives them.
func flick(peak float64) []float64 {
	var ticks []float64
	for _, part := range []float64{0.04, 0.15, 0.4, 0.75, 1} {
		ticks = append(ticks, math.Ceil(peak*part*100)/100)
	}
	for size := peak; size > 0.01; size *= 0.93 {
		ticks = append(ticks, math.Ceil(size*100)/100)
	}
	return append(ticks, 0.01, 0, 0.01, 0, 0, 0, 0.01, 0, 0, 0, 0, 0, 0, 0, 0, 0.01)
}

func still(ticks int) []float64 { return make([]float64, ticks) }

// notches returns some notches of a size, with still ticks between them.
func notches(count int, size float64, gap int) []float64 {
	return slices.Repeat(append([]float64{size}, still(gap)...), count)
}

// lateFrames delivers the movement of every few ticks at once, as a slow machine does.
func lateFrames(ticks []float64, every int) []float64 {
	late := still(len(ticks))
	for i, movement := range ticks {
		late[i-i%every] += movement
	}
	return late
}

func TestWheelSteps(t *testing.T) {
	for name, c := range map[string]struct {
		ticks []float64
		steps string
	}{
		"one notch":                     {[]float64{-1}, "[-1]"},
		"slow notches":                  {notches(3, 1, 20), "[1 1 1]"},
		"fast notches":                  {notches(4, 1, 1), "[1 1 1 1]"},
		"notches of 120 pixels":         {notches(3, 1.2, 2), "[1 1 1]"},
		"notches of 53 pixels":          {notches(3, 0.53, 2), "[1 1 1]"},
		"a Mac's tiny notches":          {notches(3, 0.04, 10), "[1 1 1]"},
		"two notches in a tick":         {[]float64{2, 0, 1, 0, 1}, "[1 1 1]"},
		"there and back":                {[]float64{1, 0, -1}, "[1 -1]"},
		"a gentle flick":                {flick(0.15), "[1]"},
		"a hard flick":                  {flick(3), "[1]"},
		"a flick at 20 frames a second": {lateFrames(flick(1.3), 3), "[1]"},
		"a slow drag":                   {notches(40, 0.01, 2), "[1]"},
		"a tremor at the end":           {append(flick(1), -0.01, 0.01), "[1]"},
		"two flicks":                    {slices.Concat(flick(1), still(20), flick(1)), "[1 1]"},
		"a flick during inertia":        {slices.Concat(flick(1)[:45], flick(1)), "[1 1]"},
		"a flick back":                  {append(flick(1)[:20], -0.03, -0.2, -0.5, -0.3), "[1 -1]"},
	} {
		d := newDesk()
		var steps []int
		for _, movement := range c.ticks {
			d.now.Wheel = movement
			if d.wait(1).Wheel != 0 {
				steps = append(steps, d.Wheel)
			}
		}
		want(t, name, fmt.Sprint(steps), c.steps)
	}
}

func TestScrollIsInProportion(t *testing.T) {
	d := newDesk()
	for _, movement := range []float64{0.02, 0.3, 0, -2} {
		d.now.Wheel = movement
		want(t, "scroll", d.wait(1).Scroll, movement)
	}
}
