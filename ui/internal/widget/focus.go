package widget

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// Focus moves the focus to the control with that ID. It scrolls the control into view,
// unless it is called for a click or a tap, since nothing may move under the pointer.
func (m *Menu) Focus(id string) {
	m.focusID = id
	m.reveal = !m.clicking
}

// Focused returns the ID of the control that has focus.
func (m *Menu) Focused() string { return m.focusID }

// focused returns the control that has focus, or nil.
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

// findFocus looks for the focused control in a new layout. If that has gone, the one in its place takes the focus.
func (m *Menu) findFocus() {
	current := m.focused()
	unmoved := current != nil && current.id() == m.focusID
	if unmoved || len(m.slots) == 0 {
		return
	}
	i := slices.IndexFunc(m.slots, func(s slot) bool { return isControl(s.item) && s.id() == m.focusID })
	if i < 0 {
		place := min(m.focus, len(m.slots)-1)
		i = m.following(place-1, 1)
	}
	if isControl(m.slots[i].item) {
		m.setFocus(i)
	}
}

// steer offers the keys to the focused control, and moves the focus if that has no use for them.
func (m *Menu) steer(nav input.Nav) {
	const pageStep = 240
	current := m.focused()
	// Back is for the screen.
	if nav == 0 || nav == input.Back || current == nil {
		return
	}
	used := current.command(m, nav, m.slots[m.focus].area)
	if used {
		return
	}
	x, y := nav.Step()
	switch {
	case nav.Has(input.Next):
		m.moveFocus(m.following(m.focus, 1))
	case nav.Has(input.Previous):
		m.moveFocus(m.following(m.focus, -1))
	case x != 0 || y != 0:
		m.steerByArrow(x, y)
	case nav.Has(input.PageUp):
		m.scrollAny(-pageStep)
	case nav.Has(input.PageDown):
		m.scrollAny(pageStep)
	}
}

func (m *Menu) steerByArrow(x, y int) {
	const lineStep = 60
	if next, found := m.nearest(float64(x), float64(y)); found {
		m.moveFocus(next)
		return
	}
	if y == 0 {
		return
	}
	// Past the last control there may be text to read. After that, the focus goes round.
	scrolled := m.scrollAny(float64(y) * lineStep)
	if !scrolled {
		m.moveFocus(m.following(m.focus, y))
	}
}

// moveFocus takes the focus to a slot for a key, with a sound, and brings it into view.
func (m *Menu) moveFocus(to int) {
	if to != m.focus {
		m.setFocus(to)
		m.reveal = true
		m.env.Play(sound.MenuMove)
	}
}

// following returns the next control in the order described, going round at the ends.
func (m *Menu) following(from, step int) int {
	for n := range m.slots {
		i := wrap(from+step*(n+1), len(m.slots))
		if isControl(m.slots[i].item) {
			return i
		}
	}
	return 0
}

// wrap brings an index that has gone past either end of a list round to the other end.
func wrap(i, length int) int { return (i%length + length) % length }

// nearest returns the slot of the closest control in a direction. It stays in the panel if it can.
func (m *Menu) nearest(x, y float64) (best int, found bool) {
	least := math.Inf(1)
	for i, s := range m.slots {
		cost, reachable := m.costOfStep(m.slots[m.focus], s, x, y)
		if reachable && cost < least {
			best, least = i, cost
			found = true
		}
	}
	return best, found
}

// costOfStep says how far an arrow would take the focus from one slot to another, and whether it can at all.
func (m *Menu) costOfStep(from, to slot, x, y float64) (cost float64, reachable bool) {
	// A gap to the side counts for more than one ahead, and any control in the same panel beats any in another.
	const asideWeight, otherPanelCost = 4, 10_000
	samePanel := from.panel == to.panel
	a, b := from.area, to.area
	if !samePanel {
		a, b = m.inSight(from), m.inSight(to)
	}
	ahead, aside, inDirection := apart(a, b, x, y)
	leavesRow := samePanel && y == 0 && aside > 0
	if !isControl(to.item) || b.Empty() || !inDirection || leavesRow {
		return 0, false
	}
	tieBreak := a.Corner().Distance(b.Corner()) / 100
	cost = ahead + asideWeight*max(aside, 0) + tieBreak
	if !samePanel {
		cost += otherPanelCost
	}
	return cost, true
}

// apart returns the gaps between two areas, along a direction and across it, and whether b lies that way.
func apart(a, b paint.Rect, x, y float64) (ahead, aside float64, inDirection bool) {
	// Areas that touch may overlap a little through rounding.
	const overlap = 1
	across := max(b.X-a.Right(), a.X-b.Right())
	down := max(b.Y-a.Bottom(), a.Y-b.Bottom())
	if y == 0 {
		return across, down, (b.Middle().X-a.Middle().X)*x > 0 && across >= -overlap
	}
	return down, across, (b.Middle().Y-a.Middle().Y)*y > 0 && down >= -overlap
}
