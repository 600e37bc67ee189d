//go:build linux

package main

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/shm"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// A window is a program's, at its place on the screen.
type window struct {
	id   xproto.Window
	area image.Rectangle
}

// findWindow returns the one that is on show, leaving out the tiny ones that libraries make for themselves.
func (d *display) findWindow() (w window, found bool) {
	const leastWidth = 200
	tree, err := xproto.QueryTree(d.conn, d.root).Reply()
	if err != nil {
		return w, false
	}
	for _, id := range tree.Children {
		state, stateErr := xproto.GetWindowAttributes(d.conn, id).Reply()
		place, placeErr := xproto.GetGeometry(d.conn, xproto.Drawable(id)).Reply()
		if cmp.Or(stateErr, placeErr) == nil && state.MapState == xproto.MapStateViewable && place.Width >= leastWidth {
			area := image.Rect(0, 0, int(place.Width), int(place.Height))
			return window{id, area.Add(image.Pt(int(place.X), int(place.Y)))}, true
		}
	}
	return w, false
}

// watch gives a window the keyboard, and has its paints reported.
func (d *display) watch(w window) error {
	id, err := damage.NewDamageId(d.conn)
	if err != nil {
		return err
	}
	return errors.Join(
		xproto.SetInputFocusChecked(d.conn, xproto.InputFocusParent, w.id, xproto.TimeCurrentTime).Check(),
		damage.CreateChecked(d.conn, id, xproto.Drawable(w.id), damage.ReportLevelNonEmpty).Check(),
	)
}

// look returns what a window shows. The picture is good until the next call.
func (d *display) look(w window) (picture, error) {
	const allPlanes = 1<<32 - 1
	area := w.area.Intersect(image.Rect(0, 0, screenWidth, screenHeight))
	_, err := shm.GetImage(d.conn, xproto.Drawable(d.root), int16(area.Min.X), int16(area.Min.Y),
		uint16(area.Dx()), uint16(area.Dy()), allPlanes, xproto.ImageFormatZPixmap, d.segment, 0).Reply()
	return picture{area.Size(), d.shared[:area.Dx()*area.Dy()*bytesPerPixel]}, err
}

func (d *display) press(key keysym)   { d.fakeKey(xproto.KeyPress, key) }
func (d *display) release(key keysym) { d.fakeKey(xproto.KeyRelease, key) }

func (d *display) fakeKey(event byte, key keysym) {
	row := slices.Index(d.keymap.Keysyms, key) / int(d.keymap.KeysymsPerKeycode)
	code := byte(xproto.Setup(d.conn).MinKeycode) + byte(row)
	xtest.FakeInput(d.conn, event, code, xproto.TimeCurrentTime, d.root, 0, 0, 0)
}
