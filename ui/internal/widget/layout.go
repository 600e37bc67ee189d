package widget

import (
	"cmp"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

const (
	// leastFill is the least height of an item that takes what is left.
	leastFill = 110
	// FramePadding is the space inside a framed panel.
	FramePadding = 16
)

// A pane is a Panel that has been laid out.
type pane struct {
	Panel
	// view is the area in which rows show, and content is the height of all the rows.
	view    paint.Rect
	content float64
}

// farthest is how far the pane scrolls.
func (p pane) farthest() float64 { return max(0, p.content-p.view.H) }

// A slot is an item and where it is on screen.
type slot struct {
	item  Item
	area  paint.Rect
	panel int
}

// id is empty for an item that is not a control.
func (s slot) id() string {
	if c, ok := s.item.(control); ok {
		return c.id()
	}
	return ""
}

func (r Row) height(c *paint.Canvas, width float64) (height float64) {
	for i, item := range r {
		column := paint.Rect{W: width}.Column(i, len(r), Gap)
		height = max(height, item.height(c, column.W))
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
	// A device's keyboard may shrink the window, which must not hide the field that it is for.
	if window := m.env.Canvas.Area; window != m.window {
		m.window = window
		if m.editing != nil {
			m.reveal = true
		}
	}
	if m.reveal {
		m.anchor = anchor{}
	}
	m.panels = m.panels[:0]
	m.slots = m.slots[:0]
	for n, p := range panels {
		m.place(p)
		m.settle(n)
	}
	for _, s := range m.slots {
		if list, ok := s.item.(List); ok {
			list.showSelected(m, s.area)
		}
	}
	m.findFocus()
	if m.reveal && m.focused() != nil {
		m.scrollTo(m.slots[m.focus])
	}
	m.reveal = false
	m.followField()
}

// rowHeights returns the height of each row and of all together. Rows without one share what is left.
func rowHeights(c *paint.Canvas, rows []Row, view paint.Rect, gap float64) (heights []float64, content float64) {
	heights = make([]float64, len(rows))
	content = -gap
	fills := 0.0
	for i, row := range rows {
		heights[i] = row.height(c, view.W)
		content += heights[i] + gap
		if heights[i] == 0 {
			fills++
		}
	}
	fill := max(leastFill, (view.H-content)/max(fills, 1))
	for i := range heights {
		if heights[i] == 0 {
			heights[i] = fill
		}
	}
	return heights, content + fills*fill
}

// place adds a panel and its slots, scrolled as far as it was before.
func (m *Menu) place(p Panel) {
	n := len(m.panels)
	if n == len(m.scrolls) {
		m.scrolls = append(m.scrolls, 0)
	}
	view := p.Area
	if p.Framed {
		view = view.Inset(min(FramePadding, view.W/18))
	}
	gap := cmp.Or(p.Gap, Gap)
	heights, content := rowHeights(m.env.Canvas, p.Rows, view, gap)
	m.panels = append(m.panels, pane{Panel: p, view: view, content: content})

	rest := view.Moved(0, -m.scrolls[n])
	if p.Centred {
		rest.CutTop(max(0, view.H-content) / 2)
	}
	for i, row := range p.Rows {
		strip := rest.CutTop(heights[i])
		rest.CutTop(gap)
		for column, item := range row {
			m.slots = append(m.slots, slot{item: item, area: strip.Column(column, len(row), gap), panel: n})
		}
	}
}

// settle scrolls a newly placed panel to hold its anchor still, or else back within its ends.
func (m *Menu) settle(n int) {
	if drift, anchored := m.anchorDrift(n); anchored {
		m.shift(n, drift)
		return
	}
	if m.anchor.panel == n {
		m.anchor = anchor{}
	}
	withinEnds := min(max(m.scrolls[n], 0), m.panels[n].farthest())
	m.shift(n, withinEnds-m.scrolls[n])
}

// shift scrolls a panel with no regard for its ends.
func (m *Menu) shift(n int, by float64) {
	m.scrolls[n] += by
	for i := range m.slots {
		if m.slots[i].panel == n {
			m.slots[i].area.Y -= by
		}
	}
}

// scrollPanel reports whether the panel moved. One that is past an end can only come back.
func (m *Menu) scrollPanel(n int, by float64) bool {
	now := m.scrolls[n]
	least := min(now, 0)
	most := max(now, m.panels[n].farthest())
	by = min(max(now+by, least), most) - now
	m.shift(n, by)
	if m.anchor.panel == n {
		m.anchor.y -= by
	}
	return by != 0
}

// scrollTo brings a slot into view, with a little of what is next to it.
func (m *Menu) scrollTo(s slot) {
	m.scrollPanel(s.panel, showClearOfEdges(s.area, m.panels[s.panel].view))
}

// scrollToShow returns how far a view must scroll for an area to be wholly in it.
func scrollToShow(area, view paint.Rect) float64 {
	above := max(0, view.Y-area.Y)
	below := max(0, area.Bottom()-view.Bottom())
	return below - above
}

// scrollAny scrolls the first panel that can move, so that keys can reach text with no control beside it.
func (m *Menu) scrollAny(by float64) bool {
	for n := range m.panels {
		moved := m.scrollPanel(n, by)
		if moved {
			return true
		}
	}
	return false
}
