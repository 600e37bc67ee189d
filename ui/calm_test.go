package ui

import "testing"

func TestCalmFollowsTheBrowserUntilThePlayerChooses(t *testing.T) {
	asking := func(r *rig) *rig {
		r.preferences.ReducedMotion = true
		return r.wait(1)
	}
	r := newRig(t, Options{})
	want(t, "calm at first", r.canvas.Calm, false)
	want(t, "calm when the browser asks", asking(r).canvas.Calm, true)

	r = r.click("Settings", "Grid").restart(Options{})
	want(t, "calm after another setting was saved, and the browser stopped asking", r.canvas.Calm, false)

	r = asking(r).click("Settings", "Calm").restart(Options{})
	want(t, "calm when the browser asks, and the player has switched it off", asking(r).canvas.Calm, false)

	r = r.click("Settings", "Calm").restart(Options{})
	want(t, "calm when only the player asks", r.canvas.Calm, true)
}
