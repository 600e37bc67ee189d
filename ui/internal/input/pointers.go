package input

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// dragDistance is how far a pointer must stray to be dragged, in layout units.
const dragDistance = 8

// nowhere is the Start of a pointer whose press belongs to nothing on the screen.
var nowhere = paint.Point{X: -1, Y: -1}

// readPointers puts the mouse and the fingers in the Frame.
func (s *Seat) readPointers(now *pointerFrame) {
	s.followMouse(now)
	s.followFingers(now.fingers)

	f := &s.frame
	f.Pointers = append(f.Pointers[:0], s.pointers...)
	s.doubleClick.filter(f.Pointers)
	f.RightClick = now.rightTapped
	f.Wheel = now.wheel
	f.Scroll = now.scroll
	f.Dropped = now.dropped
}

func (s *Seat) followMouse(now *pointerFrame) {
	if len(s.pointers) == 0 {
		s.pointers = append(s.pointers, Pointer{ID: Mouse, At: now.mouse})
	}
	mouse := &s.pointers[0]
	mouse.track(now.mouse, now.mouseDown, now.mouseTapped)
	// A nudge of the desk does not take the game away from a gamepad.
	movedFar := mouse.At.Distance(mouse.Before) > dragDistance
	if mouse.Pressed || s.frame.Device == Gamepad && movedFar {
		s.frame.Device = Keyboard
	}
}

func (s *Seat) followFingers(fingers []Finger) {
	s.pointers = slices.DeleteFunc(s.pointers, func(p Pointer) bool { return p.ID != Mouse && !p.Down })
	for _, finger := range fingers {
		if !slices.ContainsFunc(s.pointers, func(p Pointer) bool { return p.ID == finger.ID }) {
			s.pointers = append(s.pointers, Pointer{ID: finger.ID, At: finger.At})
			s.frame.Device = Touch
		}
	}
	touches := s.pointers[1:]
	for i := range touches {
		p := &touches[i]
		if n := slices.IndexFunc(fingers, func(finger Finger) bool { return finger.ID == p.ID }); n >= 0 {
			p.track(fingers[n].At, true, false)
		} else {
			// A lifted finger has no place of its own, so it keeps its last.
			p.track(p.At, false, false)
		}
	}
}

// track moves the pointer on by a tick. Tapped means that it went down since the last, even if it is up again.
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

// disown makes each pointer forget where it went down and what it did on this tick, so that it acts on nothing.
func disown(pointers []Pointer) {
	for i, p := range pointers {
		pointers[i] = Pointer{ID: p.ID, At: p.At, Before: p.At, Start: nowhere, Down: p.Down, Dragged: p.Dragged}
	}
}
