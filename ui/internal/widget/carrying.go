package widget

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file reorders a List by dragging. A finger that moves up or down at once is scrolling,
// so it picks a cell up by resting on it or by setting off sideways.

const (
	// holdTicks is how long a finger rests on a cell to pick it up.
	holdTicks = 24
	// edgeDepth is how near the top or the bottom of a list a carried cell scrolls it.
	edgeDepth = 40
)

// movableList returns the list that the gesture began on, if its cells can be carried.
func (m *Menu) movableList() (List, paint.Rect, bool) {
	if m.gesture.slot < 0 || m.gesture.slot >= len(m.slots) {
		return List{}, paint.Rect{}, false
	}
	s := m.slots[m.gesture.slot]
	list, isList := s.item.(List)
	return list, s.area, isList && list.Move != nil
}

func (m *Menu) carriesFrom(l List) bool {
	list, _, ok := m.movableList()
	return ok && m.gesture.kind == carrying && list.ID == l.ID
}

// tryToPickUp turns what has been a tap so far into carrying, if the pointer asks for that.
func (m *Menu) tryToPickUp(p input.Pointer) {
	m.gesture.held++
	list, area, ok := m.movableList()
	if !ok {
		return
	}
	asks := p.Dragged
	if p.ID != input.Mouse {
		sideways := math.Abs(p.At.X-p.Start.X) > 2*math.Abs(p.At.Y-p.Start.Y)
		asks = p.Dragged && sideways || !p.Dragged && m.gesture.held >= holdTicks
	}
	if i := list.cellUnder(m, p.Start, area); asks && i >= 0 {
		m.gesture.kind = carrying
		list.selectInPlace(m, i)
	}
}

// carry follows the pointer with the selected cell. Letting go beside the list puts the cell back.
func (m *Menu) carry(p input.Pointer) {
	const speed = 0.4
	list, area, ok := m.movableList()
	if !ok {
		return
	}
	m.gesture.at = p.At
	to, over := list.landing(m, p.At, area)
	switch {
	case p.Released && !p.Dragged:
		// It was only a slow tap.
		list.click(m, p.At, area)
	case !over || !p.Dragged:
	case p.Released:
		m.env.Play(sound.Seat)
		list.Move(to)
	default:
		up := max(area.Y+edgeDepth-p.At.Y, 0)
		down := max(p.At.Y-area.Bottom()+edgeDepth, 0)
		list.scroll(m, (down-up)*speed, area)
	}
}

// landing returns the place in sight that is nearest to a point, unless the point is off to one side.
func (l List) landing(m *Menu, at paint.Point, r paint.Rect) (place int, over bool) {
	columns := l.columns(r)
	column := int((at.X - r.X) / l.cells(r).W * float64(columns))
	row := int((min(max(at.Y-r.Y, 0), r.H) + l.state(m).scrolled) / l.pitch())
	place = row*columns + min(max(column, 0), columns-1)
	return min(place, l.Count-1), at.X >= r.X-edgeDepth && at.X <= r.Right()+edgeDepth
}

// drawCarried dims the cell's old place, marks the gap that it would go into, and draws it at the pointer.
func (l List) drawCarried(m *Menu, r paint.Rect) {
	c := m.env.Canvas
	home := l.cell(m, l.Selected, r)
	c.Round(home, cellRadius, c.Inset.Fade(0.8))
	to, over := l.landing(m, m.gesture.at, r)
	if !over {
		return
	}
	if to != l.Selected {
		target := l.cell(m, to, r)
		c.Outline(target, cellRadius, 2, c.Accent)
		edge := target.CutLeft(Gap)
		if to > l.Selected {
			edge = target.CutRight(Gap)
		}
		c.Round(edge, Gap/2, c.Accent)
	}
	// It rides above the pointer, so that neither it nor a finger hides the mark.
	lifted := paint.Around(m.gesture.at.Add(0, -home.H/3), home.W, home.H)
	defer c.Fade(0.9)()
	l.drawCell(m, l.Selected, lifted, paint.Focused)
}
