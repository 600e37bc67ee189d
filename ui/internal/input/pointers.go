package input

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// dragDistance is in layout units.
const dragDistance = 8

// nowhere is the Start of a pointer whose press belongs to nothing on the screen.
var nowhere = paint.Point{X: -1, Y: -1}

// readPointers follows the mouse and the fingers. Scale is the pixels in a layout unit.
func (t *Tracker) readPointers(r *Reading, scale float64) {
	f := &t.frame
	units := func(p paint.Point) paint.Point { return paint.Point{X: p.X / scale, Y: p.Y / scale} }
	if len(t.pointers) == 0 {
		t.pointers = append(t.pointers, Pointer{ID: Mouse, At: units(r.Mouse)})
	}
	t.pointers = slices.DeleteFunc(t.pointers, func(p Pointer) bool { return p.ID != Mouse && !p.Down })

	mouse := &t.pointers[0]
	mouse.track(units(r.Mouse), r.MouseDown, r.MouseTapped)
	if mouse.Pressed || f.Device == Gamepad && mouse.At.Distance(mouse.Before) > dragDistance {
		f.Device = Keyboard
	}

	for _, finger := range r.Fingers {
		if !slices.ContainsFunc(t.pointers, func(p Pointer) bool { return p.ID == finger.ID }) {
			t.pointers = append(t.pointers, Pointer{ID: finger.ID, At: units(finger.At)})
			f.Device = Touch
		}
	}
	for i := 1; i < len(t.pointers); i++ {
		p := &t.pointers[i]
		if n := slices.IndexFunc(r.Fingers, func(finger Finger) bool { return finger.ID == p.ID }); n >= 0 {
			p.track(units(r.Fingers[n].At), true, false)
		} else {
			// A lifted finger has no place of its own, so it keeps its last.
			p.track(p.At, false, false)
		}
	}

	f.Pointers = append(f.Pointers[:0], t.pointers...)
	t.doubleClick.filter(f.Pointers)
}

func (p *Pointer) track(at paint.Point, down, tapped bool) {
	p.Before = p.At
	p.At = at
	p.Pressed = tapped || down && !p.Down
	p.Released = !down && (p.Down || p.Pressed)
	p.Down = down
	if p.Pressed {
		p.Start = at
		p.Dragged = false
	}
	p.Dragged = p.Dragged || at.Distance(p.Start) > dragDistance
}

// disown parts each pointer from the place where it went down, and from what it did on this tick.
func disown(pointers []Pointer) {
	for i, p := range pointers {
		pointers[i] = Pointer{ID: p.ID, At: p.At, Before: p.At, Start: nowhere, Down: p.Down, Dragged: p.Dragged}
	}
}
