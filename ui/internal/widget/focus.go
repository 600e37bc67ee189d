package widget

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// Focus moves the focus to the control with that label or key. It scrolls the control into view,
// unless it is called for a click or a tap, since nothing may move under the pointer.
func (m *Menu) Focus(name string) {
	m.focusID = name
	m.reveal = !m.clicking
}

// Focused returns the label or key of the control that has focus.
func (m *Menu) Focused() string { return m.focusID }

func (m *Menu) focused() control {
	if m.focus < len(m.slots) {
		c, _ := m.slots[m.focus].item.(control)
		return c
	}
	return nil
}

func (m *Menu) onField() bool {
	_, ok := m.focused().(Field)
	return ok
}

func (m *Menu) setFocus(i int) {
	m.focus = i
	m.focusID = m.slots[i].id()
}

// findFocus looks for the focused control in a new layout.
func (m *Menu) findFocus() {
	if current := m.focused(); len(m.slots) == 0 || current != nil && current.id() == m.focusID {
		return
	}
	i := slices.IndexFunc(m.slots, func(s slot) bool { return isControl(s.item) && s.id() == m.focusID })
	if i < 0 {
		i = m.following(min(m.focus, len(m.slots)-1)-1, 1)
	}
	if isControl(m.slots[i].item) {
		m.setFocus(i)
	}
}

// steer offers the keys to the focused control, and moves the focus if that has no use for them.
func (m *Menu) steer(nav input.Nav) {
	const lineStep, pageStep = 60, 240
	current := m.focused()
	if nav&^input.Back == 0 || current == nil || current.command(m, nav, m.slots[m.focus].area) {
		return
	}
	next := -1
	switch x, y := nav.Step(); {
	case nav.Has(input.Next):
		next = m.following(m.focus, 1)
	case nav.Has(input.Previous):
		next = m.following(m.focus, -1)
	case x != 0 || y != 0:
		next = m.nearest(float64(x), float64(y))
		if next < 0 && y != 0 {
			// Past the last control there may be text to read. After that, the focus goes round.
			if scrolled := m.scrollAny(float64(y) * lineStep); !scrolled {
				next = m.following(m.focus, y)
			}
		}
	case nav.Has(input.PageUp):
		m.scrollAny(-pageStep)
	case nav.Has(input.PageDown):
		m.scrollAny(pageStep)
	}
	if next >= 0 && next != m.focus {
		m.setFocus(next)
		m.reveal = true
		m.env.Play(sound.MenuMove)
	}
}

// following returns the next control in the order described, going round at the ends.
func (m *Menu) following(from, step int) int {
	for n := range m.slots {
		i := ((from+step*(n+1))%len(m.slots) + len(m.slots)) % len(m.slots)
		if isControl(m.slots[i].item) {
			return i
		}
	}
	return 0
}

// nearest returns the closest control in a direction, or -1. It stays in the panel if it can.
func (m *Menu) nearest(x, y float64) int {
	from := m.slots[m.focus]
	best := -1
	least := math.Inf(1)
	for i, s := range m.slots {
		a, b := from.area, s.area
		if s.panel != from.panel {
			a, b = m.inSight(from), m.inSight(s)
		}
		ahead, aside, inDirection := apart(a, b, x, y)
		inAnotherRow := y == 0 && aside > 0 && s.panel == from.panel
		if !isControl(s.item) || b.Empty() || !inDirection || inAnotherRow {
			continue
		}
		cost := ahead + 4*max(aside, 0) + a.Corner().Distance(b.Corner())/100
		if s.panel != from.panel {
			cost += 10_000
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}

// apart returns the gaps between two areas, along a direction and across it, and whether b lies that way.
func apart(a, b paint.Rect, x, y float64) (ahead, aside float64, inDirection bool) {
	across := max(b.X-a.Right(), a.X-b.Right())
	down := max(b.Y-a.Bottom(), a.Y-b.Bottom())
	if y == 0 {
		return across, down, (b.Middle().X-a.Middle().X)*x > 0 && across >= -1
	}
	return down, across, (b.Middle().Y-a.Middle().Y)*y > 0 && down >= -1
}
