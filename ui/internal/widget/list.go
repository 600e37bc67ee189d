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
	ID              string
	Count, Selected int
	// CellWidth is the least width of a column; without it there is one.
	CellWidth, CellHeight float64
	Draw                  func(i int, r paint.Rect)
	Select                func(i int)
	// Open is for Enter, and with OneClick for a click too.
	Open     func(i int)
	OneClick bool
	// Move, if set, lets a pointer carry the selected cell to another place.
	Move func(to int)
	// Lasting outlines the selection even without the focus, as other items act on it.
	Lasting bool
	// Ground, if set, draws what a cell lies on in place of the usual card. It may change the cell's colours.
	Ground func(i int, r paint.Rect) (restore func())
}

var _ scrollable = List{}

type listState struct {
	scrolled float64
	// shown is the selection that was last brought into view.
	shown int
}

// barWidth is the room at the right for the scroll bar, which can be dragged.
const barWidth = 10

const cellRadius = 10

func (l List) id() string { return l.ID }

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

// pitch is the distance from the top of one row to the top of the next.
func (l List) pitch() float64 { return l.CellHeight + Gap }

// rows counts the last row even if it is not full.
func (l List) rows(r paint.Rect) int {
	columns := l.columns(r)
	return (l.Count + columns - 1) / columns
}

// content is the height of all the rows.
func (l List) content(r paint.Rect) float64 { return float64(l.rows(r))*l.pitch() - Gap }

// cells is the area without the scroll bar, if there is one.
func (l List) cells(r paint.Rect) paint.Rect {
	if l.content(r) > r.H {
		r.W -= barWidth
	}
	return r
}

func (l List) cell(m *Menu, i int, r paint.Rect) paint.Rect {
	columns := l.columns(r)
	row := l.cells(r).Moved(0, float64(i/columns)*l.pitch()-l.state(m).scrolled)
	row.H = l.CellHeight
	return row.Column(i%columns, columns, Gap)
}

func (l List) scroll(m *Menu, by float64, r paint.Rect) bool {
	s := l.state(m)
	before := s.scrolled
	s.scrolled = max(0, min(s.scrolled+by, l.content(r)-r.H))
	return s.scrolled != before
}

// showSelected brings a newly selected cell into view, and keeps the list within its ends.
func (l List) showSelected(m *Menu, r paint.Rect) {
	by := 0.0
	s := l.state(m)
	if s.shown != l.Selected {
		by = showClearOfEdges(l.cell(m, l.Selected, r), r)
		s.shown = l.Selected
	}
	l.scroll(m, by, r)
}

// visible returns the first cell that is in view, and the one after the last.
func (l List) visible(m *Menu, r paint.Rect) (first, end int) {
	top := l.state(m).scrolled
	firstRow := int(top / l.pitch())
	endRow := int(math.Ceil((top + r.H) / l.pitch()))
	return firstRow * l.columns(r), min(l.Count, endRow*l.columns(r))
}

func (l List) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	drawScrollbar(c, l.cells(r), l.state(m).scrolled, l.content(r))
	defer clipScrolled(c, r, l.state(m).scrolled, l.content(r))()
	first, end := l.visible(m, r)
	for i := first; i < end; i++ {
		l.drawCell(m, i, l.cell(m, i, r), look)
	}
	if m.carriesFrom(l) {
		l.drawCarried(m, r)
	}
}

func (l List) drawCell(m *Menu, i int, cell paint.Rect, look paint.Look) {
	c := m.env.Canvas
	restore := func() {}
	if l.Ground != nil {
		restore = l.Ground(i, cell)
	} else {
		c.Card(cell, cellRadius, c.Inset, c.Edge.Fade(0.5))
	}
	l.Draw(i, cell)
	restore()
	switch {
	case i == l.Selected && look.Has(paint.Focused):
		c.Outline(cell, cellRadius, 3, c.Accent)
	case i == l.Selected && l.Lasting:
		c.Outline(cell, cellRadius, 1.5, c.Accent)
	case look.Has(paint.Hovered) && m.env.Input.Hovering(cell):
		c.Outline(cell, cellRadius, 1.5, c.Quiet)
	}
}

func (l List) command(m *Menu, nav input.Nav, r paint.Rect) bool {
	if l.Count == 0 {
		return false
	}
	if nav.Has(input.Accept) && l.Open != nil {
		m.env.Play(sound.MenuChoose)
		l.Open(l.Selected)
		return true
	}
	next := min(max(l.destination(nav, r), 0), l.Count-1)
	if next == l.Selected {
		return false
	}
	m.env.Play(sound.MenuMove)
	l.Select(next)
	return true
}

// destination returns the cell that a key leads to, which may be past either end of the list.
func (l List) destination(nav input.Nav, r paint.Rect) int {
	columns := l.columns(r)
	page := columns * max(1, int(r.H/l.pitch()))
	x, y := nav.Step()
	column := l.Selected%columns + x
	row := l.Selected/columns + y
	switch {
	case x != 0 && column >= 0 && column < columns:
		return l.Selected + x
	case y != 0 && row >= 0 && row < l.rows(r):
		return l.Selected + y*columns
	case nav.Has(input.PageUp):
		return l.Selected - page
	case nav.Has(input.PageDown):
		return l.Selected + page
	case nav.Has(input.Home):
		return 0
	case nav.Has(input.End):
		return l.Count - 1
	}
	return l.Selected
}

// cellUnder returns -1 for a point between the cells.
func (l List) cellUnder(m *Menu, at paint.Point, r paint.Rect) int {
	first, end := l.visible(m, r)
	for i := first; i < end; i++ {
		if l.cell(m, i, r).Has(at) {
			return i
		}
	}
	return -1
}

func (l List) click(m *Menu, at paint.Point, r paint.Rect) {
	i := l.cellUnder(m, at, r)
	if i < 0 {
		return
	}
	l.selectInPlace(m, i)
	if l.OneClick {
		l.Open(i)
	}
}

// selectInPlace leaves a cell that is only partly in sight where it is, under the pointer.
func (l List) selectInPlace(m *Menu, i int) {
	m.env.Play(sound.MenuMove)
	l.state(m).shown = i
	l.Select(i)
}

func (l List) grabs(at paint.Point, r paint.Rect) bool { return at.X > l.cells(r).Right() }

// drag on the scroll bar centres the view on the point that is as far down the list as the pointer is down the bar.
func (l List) drag(m *Menu, p input.Pointer, r paint.Rect) {
	middle := (p.At.Y - r.Y) / r.H * l.content(r)
	top := middle - r.H/2
	l.scroll(m, top-l.state(m).scrolled, r)
}
