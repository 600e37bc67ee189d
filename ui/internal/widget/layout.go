package widget

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

const (
	maxPanels = 8
	// leastFill is the least height of an item that takes what is left.
	leastFill = 110
)

// A pane is a Panel that has been laid out.
type pane struct {
	Panel
	view    paint.Rect
	content float64
}

// A slot is an item and where it is on screen.
type slot struct {
	item  Item
	area  paint.Rect
	panel int
}

// FramePadding is the space inside a framed panel.
const FramePadding = 16

func (r Row) height(c *paint.Canvas, width float64) (height float64) {
	for _, item := range r {
		height = max(height, item.height(c, paint.Rect{W: width}.Column(0, len(r), Gap).W))
	}
	return height
}

// Height returns the room that some rows need at a width.
func Height(c *paint.Canvas, rows []Row, width float64) float64 {
	height := -float64(Gap)
	for _, row := range rows {
		height += row.height(c, width) + Gap
	}
	return height
}

func (m *Menu) layOut(panels []Panel) {
	m.panels, m.slots = m.panels[:0], m.slots[:0]
	for _, p := range panels {
		m.place(p)
	}
	m.findFocus()
	if m.reveal && m.focused() != nil {
		s := m.slots[m.focus]
		view := m.panels[s.panel].view.Pad(0, min(40, (m.panels[s.panel].view.H-s.area.H)/2))
		m.scrollPanel(s.panel, min(0, s.area.Y-view.Y)+max(0, s.area.Bottom()-view.Bottom()))
	}
	m.reveal = false
}

func (m *Menu) place(p Panel) {
	n, view := len(m.panels), p.Area
	if p.Framed {
		view = view.Inset(min(FramePadding, view.W/18))
	}
	heights, content, fills := make([]float64, len(p.Rows)), -float64(Gap), 0.0
	for i, row := range p.Rows {
		if heights[i] = row.height(m.env.Canvas, view.W); heights[i] == 0 {
			fills++
		}
		content += heights[i] + Gap
	}
	fill := max(leastFill, (view.H-content)/max(fills, 1))
	content += fills * fill
	m.panels = append(m.panels, pane{p, view, content})
	m.scrolls[n] = max(0, min(m.scrolls[n], content-view.H))

	rest := view.Moved(0, -m.scrolls[n])
	if p.Centred {
		rest.CutTop(max(0, view.H-content) / 2)
	}
	for i, row := range p.Rows {
		if heights[i] == 0 {
			heights[i] = fill
		}
		strip := rest.CutTop(heights[i])
		rest.CutTop(Gap)
		for column, item := range row {
			area := strip.Column(column, len(row), Gap)
			m.slots = append(m.slots, slot{item, area, n})
			if list, ok := item.(List); ok {
				list.follow(m, area)
			}
		}
	}
}

func (m *Menu) findFocus() {
	if current := m.focused(); len(m.slots) == 0 || current != nil && current.name() == m.focusName {
		return
	}
	i := slices.IndexFunc(m.slots, func(s slot) bool {
		c, ok := s.item.(control)
		return ok && c.name() == m.focusName
	})
	if i < 0 {
		i = m.following(min(m.focus, len(m.slots)-1)-1, 1)
	}
	if isControl(m.slots[i].item) {
		m.setFocus(i)
	}
}

// scrollPanel reports whether the panel moved.
func (m *Menu) scrollPanel(n int, by float64) bool {
	p := m.panels[n]
	by = max(0, min(m.scrolls[n]+by, p.content-p.view.H)) - m.scrolls[n]
	m.scrolls[n] += by
	for i := range m.slots {
		if m.slots[i].panel == n {
			m.slots[i].area.Y -= by
		}
	}
	return by != 0
}

// scrollAny lets keys reach text that has no control beside it.
func (m *Menu) scrollAny(by float64) bool {
	for n := range m.panels {
		if m.scrollPanel(n, by) {
			return true
		}
	}
	return false
}
