package ui

import "testing"

func onPhone(t *testing.T, o Options, width, height int) *rig {
	o.Width = width
	o.Height = height
	r := newRig(t, o)
	r.byTouch = true
	return r
}

func TestTapOnANoticeOnlyDismissesIt(t *testing.T) {
	r := onPhone(t, Options{}, 568, 320).drop("bad.blocks", "codes: nonsense")
	settings := r.label("Settings")
	r.clickAt(settings.Area.Middle()).lacks("Could not open", "Saved as you change them")
	r.wait(30).clickAt(settings.Area.Middle()).sees("Saved as you change them")
}

func TestOldErrorsDoNotFollowASuccess(t *testing.T) {
	r := onPhone(t, Options{}, 390, 844).drop("a.blocks", "codes: 1").drop("b.blocks", "codes: 2").sees("b.blocks")
	r.drop("c.blocks", "codes: 8D73").sees("Imported")
	for range 40 {
		r.wait(30).lacks("Could not open")
	}
}
