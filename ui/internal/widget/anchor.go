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
	name  string
	panel int
	// view is the panel's, since a window of another size is laid out afresh.
	view paint.Rect
	y    float64
}

func (m *Menu) anchorTo(s slot) {
	m.anchor = anchor{}
	// A centred panel has no top to scroll from.
	if p := m.panels[s.panel]; !p.Centred {
		m.anchor = anchor{name: s.id(), panel: s.panel, view: p.view, y: s.area.Y}
	}
}

// anchorDrift returns how far down a layout has moved the anchored control, if that is in the panel.
func (m *Menu) anchorDrift(panel int) (drift float64, anchored bool) {
	a := m.anchor
	if a.name == "" || a.panel != panel || a.view != m.panels[panel].view {
		return 0, false
	}
	// Of two controls with one name, it is the nearer.
	for _, s := range m.slots {
		if s.panel == panel && s.id() == a.name && (!anchored || math.Abs(s.area.Y-a.y) < math.Abs(drift)) {
			drift = s.area.Y - a.y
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
	// Rounding leaves out the crumbs of adding the same heights in another order.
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
