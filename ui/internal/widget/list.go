package widget

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A List is a scrolling grid of cells, one of them selected. It takes what its
// panel has left, and draws only the cells in view, so its length costs nothing.
type List struct {
	ID             string
	Count, Selected int
	// CellWidth is the least width of a column; without it there is one.
	CellWidth, CellHeight float64
	Draw                  func(i int, r paint.Rect)
	Select                func(i int)
	// Open is for Enter, and with OneClick for a click too.
	Open     func(i int)
	OneClick bool
	// Lasting outlines the selection even without the focus, as other items act on it.
	Lasting bool
}

var _ scrollable = List{}

type listState struct {
	scrolled float64
	// shown is the selection that was last brought into view.
	shown int
}

// barWidth is the room at the right for the scroll bar, which can be dragged.
const barWidth = 10

func (l List) id() string                          { return l.ID }
func (l List) height(*paint.Canvas, float64) float64 { return 0 }

func (l List) state(m *Menu) *listState {
	if m.lists == nil {
		m.lists = map[string]*listState{}
	}
	if m.lists[l.ID] == nil {
		m.lists[l.ID] = &listState{shown: -1}
	}
	return m.lists[l.ID]
}

func (l List) columns(r paint.Rect) int {
	if l.CellWidth == 0 {
		return 1
	}
	return max(1, int((r.W-barWidth+Gap)/(l.CellWidth+Gap)))
}

func (l List) pitch() float64 { return l.CellHeight + Gap }

func (l List) content(r paint.Rect) float64 {
	return float64((l.Count+l.columns(r)-1)/l.columns(r))*l.pitch() - Gap
}

// cells is the area without the scroll bar, if there is one.
func (l List) cells(r paint.Rect) paint.Rect {
	if l.content(r) > r.H {
		r.W -= barWidth
	}
	return r
}

func (l List) cell(m *Menu, i int, r paint.Rect) paint.Rect {
	n := l.columns(r)
	row := l.cells(r).Moved(0, float64(i/n)*l.pitch()-l.state(m).scrolled)
	row.H = l.CellHeight
	return row.Column(i%n, n, Gap)
}

func (l List) scroll(m *Menu, by float64, r paint.Rect) bool {
	s := l.state(m)
	before := s.scrolled
	s.scrolled = max(0, min(s.scrolled+by, l.content(r)-r.H))
	return s.scrolled != before
}

// follow keeps a newly selected cell in view.
func (l List) follow(m *Menu, r paint.Rect) {
	by := 0.0
	if s := l.state(m); s.shown != l.Selected {
		cell := l.cell(m, l.Selected, r)
		by = min(0, cell.Y-r.Y) + max(0, cell.Bottom()-r.Bottom())
		s.shown = l.Selected
	}
	l.scroll(m, by, r)
}

func (l List) visible(m *Menu, r paint.Rect) (first, end int) {
	top := l.state(m).scrolled
	return int(top/l.pitch()) * l.columns(r), min(l.Count, int(math.Ceil((top+r.H)/l.pitch()))*l.columns(r))
}

func (l List) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	drawScrollbar(c, l.cells(r), l.state(m).scrolled, l.content(r))
	defer c.Clip(r)()
	for i, end := l.visible(m, r); i < end; i++ {
		cell := l.cell(m, i, r)
		edge := c.Edge.Fade(0.5)
		if look.Has(paint.Hovered) && m.env.Input.Hovering(cell) {
			edge = c.Quiet
		}
		c.Card(cell, 10, c.Inset, edge)
		switch {
		case i == l.Selected && look.Has(paint.Focused):
			c.Outline(cell, 10, 3, c.Accent)
		case i == l.Selected && l.Lasting:
			c.Outline(cell, 10, 1.5, c.Accent)
		}
		l.Draw(i, cell)
	}
}

func (l List) command(m *Menu, nav input.Nav, r paint.Rect) bool {
	n := l.columns(r)
	next := l.Selected
	page := n * max(1, int(r.H/l.pitch()))
	switch x, y := nav.Step(); {
	case l.Count == 0:
		return false
	case nav.Has(input.Accept) && l.Open != nil:
		m.env.Play(sound.MenuChoose)
		l.Open(l.Selected)
		return true
	case x != 0 && next%n+x >= 0 && next%n+x < n:
		next += x
	case y != 0 && next/n+y >= 0 && next/n+y <= (l.Count-1)/n:
		next += y * n
	case nav.Has(input.PageUp):
		next -= page
	case nav.Has(input.PageDown):
		next += page
	case nav.Has(input.Home):
		next = 0
	case nav.Has(input.End):
		next = l.Count
	}
	next = min(max(next, 0), l.Count-1)
	if next == l.Selected {
		return false
	}
	m.env.Play(sound.MenuMove)
	l.Select(next)
	return true
}

func (l List) click(m *Menu, at paint.Point, r paint.Rect) {
	for i, end := l.visible(m, r); i < end; i++ {
		if l.cell(m, i, r).Has(at) {
			m.env.Play(sound.MenuMove)
			// A cell that is only partly in sight stays where it is, under the pointer.
			l.state(m).shown = i
			l.Select(i)
			if l.OneClick {
				l.Open(i)
			}
		}
	}
}

func (l List) grabs(at paint.Point, r paint.Rect) bool { return at.X > l.cells(r).Right() }

func (l List) drag(m *Menu, p input.Pointer, r paint.Rect) {
	l.scroll(m, (p.At.Y-r.Y)/r.H*l.content(r)-r.H/2-l.state(m).scrolled, r)
}
