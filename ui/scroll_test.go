package ui

import (
	"math"
	"testing"
)

func TestListsScrollInProportionToATrackpad(t *testing.T) {
	scrolled := func(ticks int, notches float64) float64 {
		r := newRig(t, Options{Width: 390, Height: 844}).click("Settings")
		before := r.point(r.canvas.Area.Middle(), false).spot("music")
		for range ticks {
			r.reading.Wheel = -notches
			r.wait(1)
		}
		after := r.spot("music")
		return math.Round(before.Area.Y - after.Area.Y)
	}
	want(t, "one notch", scrolled(1, 1), 90)
	want(t, "twenty fortieths of a notch", scrolled(20, 0.025), 45)
}
