package widget

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file keeps one promise: a second click in the same place never acts on something else.

// An anchor holds the control that was last pressed where it is. If the rows around it grow, shrink,
// come or go, its panel scrolls to make up for that, past its ends if it must. The zero anchor holds nothing.
type anchor struct {
	id    string
	panel int
	// view is the panel's. If it changes, the window has been resized, and the anchor lets go.
	view paint.Rect
	// y is where the control's top is to stay.
	y float64
}

func (m *Menu) anchorTo(s slot) {
	m.anchor = anchor{}
	// A centred panel has no top to scroll from.
	if p := m.panels[s.panel]; !p.Centred {
		m.anchor = anchor{id: s.id(), panel: s.panel, view: p.view, y: s.area.Y}
	}
}

// anchorDrift returns how far down a layout has moved the anchored control, if that is in the panel.
func (m *Menu) anchorDrift(panel int) (drift float64, anchored bool) {
	a := m.anchor
	if a.id == "" || a.panel != panel || a.view != m.panels[panel].view {
		return 0, false
	}
	for _, s := range m.slots {
		if s.panel != panel || s.id() != a.id {
			continue
		}
		// If two controls share the ID, the nearer one counts.
		moved := s.area.Y - a.y
		if !anchored || math.Abs(moved) < math.Abs(drift) {
			drift = moved
			anchored = true
		}
	}
	return drift, anchored
}

// A target is what a pointer would hit: the drawn keyboard, or a control, known by where it begins.
type target struct {
	keyboard     bool
	corner       paint.Point
	controlWidth float64
}

func (m *Menu) targetAt(at paint.Point) target {
	if m.showsKeyboard() {
		return target{keyboard: true}
	}
	_, i := m.under(at)
	if i < 0 {
		return target{}
	}
	area := m.slots[i].area
	// The same heights, added in another order, can give a slightly different sum. Rounding hides that.
	return target{corner: paint.Point{X: area.X, Y: math.Round(area.Y)}, controlWidth: area.W}
}

// watchClick notes what is under a pointer that clicks on this tick. The function that it returns is
// for after the click has acted, and tells the Env if something else is there now.
func (m *Menu) watchClick() (check func()) {
	at, clicks := clickPoint(m.env.Input)
	if !clicks || m.env.Replaced == nil {
		return func() {}
	}
	before := m.targetAt(at)
	return func() {
		if m.targetAt(at) != before {
			m.env.Replaced()
		}
	}
}

// clickPoint finds a pointer that has just gone down, or has come up without straying.
func clickPoint(f *input.Frame) (paint.Point, bool) {
	for _, p := range f.Pointers {
		if p.Pressed || p.Released && !p.Dragged {
			return p.At, true
		}
	}
	return paint.Point{}, false
}
