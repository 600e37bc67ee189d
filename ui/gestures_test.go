package ui

import (
	"testing"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func TestFingerScrollsPastASliderOrSlidesIt(t *testing.T) {
	r := onPhone(t, Options{}, 390, 844).click("Settings")
	slider := r.spot("music").Area
	// The track runs along the bottom of the slider.
	track := slider.Middle().Add(slider.W/4, slider.H/4)
	r.point(track, true).point(track.Add(-slider.W/10, 0), true).point(track.Add(-slider.W, 0), true).letGo()
	want(t, "the volume after a slide", r.settings().Sound.Music, 0)
	r.point(track, true).point(track.Add(slider.W/100, -slider.H), true).letGo()
	want(t, "the volume after a scroll", r.settings().Sound.Music, 0)
	wantAbove(t, "how far it scrolled", slider.Y-r.spot("music").Area.Y, 0)
}

// swipe moves a finger evenly from one place to another, and waits for the piece to follow.
func (r *rig) swipe(from, to paint.Point) {
	const steps = 6
	for i := range steps + 1 {
		r.point(from.Towards(to, float64(i)/steps), true)
	}
	r.letGo().wait(15)
}

func TestGestures(t *testing.T) {
	tapMiddle := func(r *rig) *rig { return r.clickAt(r.spot("well").Area.Middle()) }
	for _, c := range []struct {
		name, piece string
		gesture     func(*rig)
	}{
		{"a tap on the left", "T 0 {3 20}", func(r *rig) { r.clickAt(r.inWell(0.5, 8)) }},
		{"a tap on the right", "T 0 {5 20}", func(r *rig) { r.clickAt(r.inWell(9.5, 8)) }},
		{"two slow taps", "T 0 {4 20}", func(r *rig) { tapMiddle(tapMiddle(r).wait(40)) }},
		{"a double tap", "T 1 {4 20}", func(r *rig) { tapMiddle(tapMiddle(r).wait(5)) }},
		{"a swipe right", "T 0 {7 20}", func(r *rig) { r.swipe(r.inWell(3, 8), r.inWell(6.5, 8.4)) }},
		{"a swipe down", "T 0 {4 15}", func(r *rig) { r.swipe(r.inWell(3, 8), r.inWell(3.2, 11.5)) }},
		{"a swipe up", "O 0 {4 20}", func(r *rig) { r.swipe(r.inWell(3, 11.5), r.inWell(2.8, 8)) }},
		{"a flick left", "T 0 {1 20}", func(r *rig) {
			r.point(r.inWell(7, 8), true).point(r.inWell(3.5, 8), true).letGo().wait(5)
		}},
		{"down and then left", "T 0 {1 16}", func(r *rig) {
			r.point(r.inWell(7, 4), true).point(r.inWell(7, 11), true).point(r.inWell(3.5, 11), true)
			r.letGo().wait(15)
		}},
		{"the buttons", "T 1 {4 19}", func(r *rig) {
			tapMiddle(r).click("Left", "Right", "Turn left", "Half turn", "Turn right", "Turn left")
			r.click("Down", "Down", "Down")
		}},
	} {
		r := onPhone(t, well(tetris.Config{Gravity: tetris.NoGravity}, "TO"), 390, 844)
		c.gesture(r)
		want(t, "the piece after "+c.name, r.piece(), c.piece)
	}
}
