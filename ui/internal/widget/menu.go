// Package widget is the menus. A screen describes its items and calls Update
// and Draw; layout, scrolling, hit tests and focus stay in here.
package widget

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// Env is what menus need from the game around them.
type Env struct {
	Canvas *paint.Canvas
	Input  *input.Frame
	Play   func(sound.Cue)
	// Paste fetches the clipboard's text, and calls back on a later tick.
	Paste func(got func(string))
}

// A Panel is a column of rows, which scrolls if they do not fit.
type Panel struct {
	Area paint.Rect
	Rows []Row
	// Framed draws a card behind the rows, and Centred puts them in the middle of the height.
	Framed, Centred bool
}

// A Row is items of equal width, side by side.
type Row []Item

// Column puts each item on a row of its own.
func Column(items ...Item) []Row {
	rows := make([]Row, len(items))
	for i, item := range items {
		rows[i] = Row{item}
	}
	return rows
}

// Gap is the space between items.
const Gap = 8

// An Item is something on a menu.
type Item interface {
	// height is 0 for an item that takes whatever its panel has left.
	height(c *paint.Canvas, width float64) float64
	draw(m *Menu, r paint.Rect, look paint.Look)
}

// A control is an Item that can have focus.
type control interface {
	Item
	name() string
	// command acts on a key or a button, and reports whether it had a use for it.
	command(m *Menu, nav input.Nav, r paint.Rect) bool
	click(m *Menu, at paint.Point, r paint.Rect)
}

// A draggable is a control that follows a pointer, instead of letting its panel scroll.
type draggable interface {
	grabs(at paint.Point, r paint.Rect) bool
	drag(m *Menu, p input.Pointer, r paint.Rect)
}

// A scrollable is a control with scrolling of its own.
type scrollable interface {
	scroll(m *Menu, by float64, r paint.Rect)
}

// A Menu keeps focus and scrolling from tick to tick. The zero Menu focuses its first control.
type Menu struct {
	env    *Env
	panels []pane
	slots  []slot

	// Focus follows a control's name, or its place when the name has gone.
	focusName string
	focus     int
	reveal    bool

	scrolls [maxPanels]float64
	lists   map[string]*listState

	acted   bool
	gesture gesture
	editing *editing
	eager   bool
	// capturing is the name of the Capture that waits for a control.
	capturing string
	waited    int
}

// Focus moves the focus to the control with that label or key.
func (m *Menu) Focus(name string) { m.focusName, m.reveal = name, true }

// Focused returns the label or key of the control that has focus.
func (m *Menu) Focused() string { return m.focusName }

// Update lays the menu out and acts on the tick's input. It removes from the
// Frame whatever a text field or a key capture took, so that it does nothing else.
func (m *Menu) Update(env *Env, describe func() []Panel) {
	m.env = env
	m.layOut(describe())
	f := env.Input
	m.acted = f.Pressed != input.Controls{} || f.Nav != 0 || f.Wheel != 0 || f.Shortcut != 0 || len(f.Text) > 0 ||
		slices.ContainsFunc(f.Pointers, func(p input.Pointer) bool { return p.Down || p.Released })
	field, onField := m.focused().(Field)
	if f.Typing = onField; onField && m.editing == nil && (m.eager || f.Shortcut == 'v' || len(f.Text) > 0 && f.Text[0] != ' ') {
		field.begin(m)
	}
	m.eager = false
	switch {
	case m.editing != nil:
		m.edit()
	case m.capturing != "":
		m.capture()
	default:
		m.point()
		m.steer(f.Nav)
	}
	m.Refresh(describe)
}

// Refresh lays the menu out again if the tick had input, which may have changed what it shows.
func (m *Menu) Refresh(describe func() []Panel) {
	if m.acted {
		m.layOut(describe())
	}
}

func (m *Menu) focused() control {
	if m.focus < len(m.slots) {
		c, _ := m.slots[m.focus].item.(control)
		return c
	}
	return nil
}

func (m *Menu) setFocus(i int) {
	m.focus, m.focusName = i, m.slots[i].item.(control).name()
}

func (m *Menu) steer(nav input.Nav) {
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
		if next = m.nearest(float64(x), float64(y)); next < 0 && y != 0 && !m.scrollAny(float64(y)*60) {
			next = m.following(m.focus, y)
		}
	case nav.Has(input.PageUp):
		m.scrollAny(-240)
	case nav.Has(input.PageDown):
		m.scrollAny(240)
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
	from, best, least := m.slots[m.focus], -1, math.Inf(1)
	for i, s := range m.slots {
		a, b := from.area, s.area
		if s.panel != from.panel {
			a, b = a.Within(m.panels[from.panel].view), b.Within(m.panels[s.panel].view)
		}
		apartX, apartY := max(b.X-a.Right(), a.X-b.Right()), max(b.Y-a.Bottom(), a.Y-b.Bottom())
		ahead, aside, side := apartY, apartX, (b.Middle().Y-a.Middle().Y)*y
		if y == 0 {
			ahead, aside, side = apartX, apartY, (b.Middle().X-a.Middle().X)*x
		}
		if !isControl(s.item) || b.Empty() || side <= 0 || ahead < -1 || y == 0 && aside > 0 && s.panel == from.panel {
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

// Draw draws the menu as the last Update left it.
func (m *Menu) Draw() {
	if m.env == nil {
		return
	}
	c, f := m.env.Canvas, m.env.Input
	for n, p := range m.panels {
		if p.Framed {
			c.Card(p.Area, 14, c.Panel, c.Edge)
		}
		restore := c.Clip(p.view)
		for i, s := range m.slots {
			if s.panel == n && !s.area.Within(p.view).Empty() {
				// A finger points for itself, so a highlight would only look like a choice already made.
				look := paint.Focused.When(i == m.focus && f.Device != input.Touch) |
					paint.Hovered.When(f.Hovering(s.area.Within(p.view))) |
					paint.Pushed.When(m.gesture.kind == tapping && m.gesture.slot == i)
				s.item.draw(m, s.area, look)
			}
		}
		restore()
		drawScrollbar(c, p.view, m.scrolls[n], p.content)
	}
	if m.editing != nil && m.editing.onScreen {
		m.drawKeyboard()
	}
}

func drawScrollbar(c *paint.Canvas, view paint.Rect, scrolled, content float64) {
	if content > view.H+1 {
		length := max(24, view.H*view.H/content)
		c.Round(paint.Rect{X: view.Right() + 3, Y: view.Y + (view.H-length)*scrolled/(content-view.H), W: 4, H: length}, 2, c.Quiet.Fade(0.6))
	}
}
