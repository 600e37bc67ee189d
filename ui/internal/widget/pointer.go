package widget

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A gesture is what the one pointer that a menu follows is doing.
type gesture struct {
	kind    gestureKind
	pointer int
	// slot is -1 on a panel's background.
	panel, slot int
	// speed keeps a flicked panel moving after the finger lifts.
	speed float64
	// held is the ticks for which it has been a tap, and at is where it carries a list's cell.
	held int
	at   paint.Point
}

type gestureKind uint8

const (
	resting gestureKind = iota
	tapping
	dragging
	scrolling
	carrying
)

const (
	// wheelStep is how far a notch of the wheel scrolls.
	wheelStep = 90
	// glidingSpeed is the layout units a tick above which a flicked panel is too fast to tap on.
	glidingSpeed = 2
	// A flicked panel keeps the part speedKept of its speed on each tick, and stops at stoppingSpeed.
	speedKept     = 0.94
	stoppingSpeed = 0.5
)

// under returns the panel and the control at a point, or -1.
func (m *Menu) under(at paint.Point) (panel, control int) {
	panel = slices.IndexFunc(m.panels, func(p pane) bool { return p.Area.Has(at) })
	control = slices.IndexFunc(m.slots, func(s slot) bool { return isControl(s.item) && m.inSight(s).Has(at) })
	return panel, control
}

// newPress finds a pointer that has gone down on this tick.
func newPress(f *input.Frame) (at paint.Point, found bool) {
	for _, p := range f.Pointers {
		if p.Pressed {
			return p.At, true
		}
	}
	return at, false
}

func isControl(item Item) bool {
	_, ok := item.(control)
	return ok
}

// point acts on the tick's wheel, mouse and fingers.
func (m *Menu) point() {
	f := m.env.Input
	g := &m.gesture
	if f.Scroll != 0 {
		panel, slot := m.under(f.Pointers[0].At)
		m.scrollAt(panel, slot, -f.Scroll*wheelStep)
	}
	for _, p := range f.Pointers {
		if p.Pressed && (g.kind == resting || p.ID == g.pointer) {
			m.press(p)
		}
	}
	p, present := f.Pointer(g.pointer)
	lost := g.kind != resting && (!present || !p.Down && !p.Released)
	switch {
	case lost || g.slot >= len(m.slots) || g.panel >= len(m.panels):
		*g = gesture{}
	case g.kind != resting:
		m.follow(p)
	case math.Abs(g.speed) > stoppingSpeed:
		m.glide()
	}
}

// glide keeps a flicked panel moving, more and more slowly, unless it reaches an end.
func (m *Menu) glide() {
	g := &m.gesture
	g.speed *= speedKept
	moved := m.scrollAt(g.panel, g.slot, g.speed)
	if !moved {
		g.speed = 0
	}
}

func (m *Menu) press(p input.Pointer) {
	panel, i := m.under(p.At)
	gliding := math.Abs(m.gesture.speed) > glidingSpeed && panel == m.gesture.panel
	m.gesture = gesture{kind: tapping, pointer: p.ID, panel: panel, slot: i}
	if gliding && p.ID != input.Mouse {
		// The finger came to stop the panel, and could not aim at what was passing.
		m.gesture.kind = scrolling
		return
	}
	if i < 0 {
		return
	}
	m.setFocus(i)
	m.anchorTo(m.slots[i])
	// A finger on a slider may be about to scroll the page, which only its first move can tell.
	_, onSlider := m.slots[i].item.(Slider)
	mayScroll := onSlider && p.ID != input.Mouse
	if m.grabs(i, p.At) && !mayScroll {
		m.gesture.kind = dragging
	}
}

func (m *Menu) grabs(slot int, at paint.Point) bool {
	if slot < 0 {
		return false
	}
	item, ok := m.slots[slot].item.(draggable)
	return ok && item.grabs(at, m.slots[slot].area)
}

// follow carries on the gesture that a pointer has begun.
func (m *Menu) follow(p input.Pointer) {
	g := &m.gesture
	if g.kind == tapping {
		m.tryToPickUp(p)
	}
	if g.kind == tapping && p.ID != input.Mouse {
		g.kind = m.fingerGesture(p)
	}
	switch g.kind {
	case dragging:
		if item, ok := m.slots[g.slot].item.(draggable); ok {
			item.drag(m, p, m.slots[g.slot].area)
		}
	case carrying:
		m.carry(p)
	case scrolling:
		if p.Down {
			moved := p.Before.Y - p.At.Y
			g.speed = (g.speed + moved) / 2
			m.scrollAt(g.panel, g.slot, moved)
		}
	case tapping:
		_, i := m.under(p.At)
		if p.Released && i >= 0 && i == g.slot {
			m.slots[i].item.(control).click(m, p.At, m.slots[i].area)
		}
	}
	if p.Released {
		g.kind = resting
	}
}

// fingerGesture says what a finger is doing, when so far it could have been a tap.
func (m *Menu) fingerGesture(p input.Pointer) gestureKind {
	upright := math.Abs(p.At.Y-p.Start.Y) > math.Abs(p.At.X-p.Start.X)
	slidSideways := p.Dragged && !upright
	tapped := p.Released && !p.Dragged
	switch {
	case m.grabs(m.gesture.slot, p.Start) && (slidSideways || tapped):
		return dragging
	case p.Dragged:
		return scrolling
	}
	return tapping
}

// scrollAt scrolls a panel or, at its end, the control in a slot. It reports whether either moved.
func (m *Menu) scrollAt(panel, slot int, by float64) bool {
	if panel < 0 {
		return false
	}
	moved := m.scrollPanel(panel, by)
	if moved || slot < 0 {
		return moved
	}
	item, ok := m.slots[slot].item.(scrollable)
	return ok && item.scroll(m, by, m.slots[slot].area)
}
