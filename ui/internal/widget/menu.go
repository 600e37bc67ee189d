// Package widget is the menus. A screen describes its items and calls LayOut,
// Update and Draw; scrolling, hit tests and focus stay in here.
//
// Every control has an ID that is unique on its menu. The focus and the tests
// know a control by that, so its label can be reworded or change in use.
package widget

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/host"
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
	// TextBox is the device's own way to type, or nil if it has none.
	TextBox host.TextBox
	// Replaced, if set, hears that a click has put something else under the pointer, as a new screen does.
	Replaced func()
}

// A Panel is a column of rows, which scrolls if they do not fit.
type Panel struct {
	Area paint.Rect
	Rows []Row
	// Framed draws a card behind the rows, and Centred puts them in the middle of the height.
	Framed, Centred bool
	// Gap replaces the usual space between its items.
	Gap float64
	// Ground, if set, draws what the rows lie on. They are drawn before restore, so it may change their colours.
	Ground func() (restore func())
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
	id() string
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
	// scroll reports whether it moved.
	scroll(m *Menu, by float64, r paint.Rect) bool
}

// A Menu keeps focus and scrolling from tick to tick. The zero Menu focuses its first control.
type Menu struct {
	env      *Env
	describe func() []Panel
	// window is the one that panels and slots were laid out for.
	window paint.Rect
	panels []pane
	slots  []slot

	// The focus follows a control's ID or, when that ID has gone, the index of its slot.
	focusID string
	focus   int
	// reveal asks the next layout to scroll the focus into view.
	reveal bool

	// scrolls has an entry for each panel.
	scrolls []float64
	anchor  anchor
	lists   map[string]*listState

	// acted means that the tick had input.
	acted bool
	// clicking means that a click or a tap is being acted on.
	clicking bool
	gesture  gesture

	editing *editing
	// opensField is set by StartEditing.
	opensField bool
	// expectsTyping means that the TextBox waits for a finger to lift.
	expectsTyping bool

	// capturing is the ID of the Capture that waits for a control, and waited is for how many ticks.
	capturing string
	waited    int
}

// LayOut places the items that describe returns. It takes no input.
func (m *Menu) LayOut(env *Env, describe func() []Panel) {
	m.env = env
	m.describe = describe
	m.layOut(describe())
}

// Update acts on the tick's input, after LayOut. It removes from the Frame
// whatever a text field or a key capture took, so that it does nothing else.
func (m *Menu) Update() {
	f := m.env.Input
	wasOnField := m.onField()
	checkClick := m.watchClick()

	m.acted = hasInput(f)
	_, m.clicking = clickPoint(f)
	m.openIfTypedOn()
	switch {
	case m.editing != nil:
		m.edit()
	case m.capturing != "":
		m.capture()
	default:
		m.point()
		m.steer(f.Nav)
	}
	m.clicking = false

	m.Refresh()
	m.expectTyping()
	checkClick()
	f.Typing = wasOnField || m.onField()
}

func hasInput(f *input.Frame) bool {
	if slices.ContainsFunc(f.Pointers, func(p input.Pointer) bool { return p.Down || p.Released }) {
		return true
	}
	return f.Pressed != input.Controls{} || f.Nav != 0 || f.Scroll != 0 || f.Shortcut != 0 || len(f.Text) > 0
}

// Refresh lays the menu out again if the tick had input, which may have changed what it shows.
func (m *Menu) Refresh() {
	if m.acted {
		m.layOut(m.describe())
	}
}

// inSight returns the part of a slot that is not scrolled out of its panel.
func (m *Menu) inSight(s slot) paint.Rect { return s.area.Within(m.panels[s.panel].view) }

// Controls returns the areas of the controls that are in sight.
func (m *Menu) Controls() (areas []paint.Rect) {
	for _, s := range m.slots {
		if isControl(s.item) {
			areas = append(areas, m.inSight(s))
		}
	}
	return areas
}

// Draw draws the menu as the last Update left it.
func (m *Menu) Draw() {
	if m.env == nil {
		return
	}
	for n := range m.panels {
		m.drawPanel(n)
	}
	if m.showsKeyboard() {
		m.drawKeyboard()
	}
}

func (m *Menu) drawPanel(n int) {
	c := m.env.Canvas
	p := m.panels[n]
	if p.Ground != nil {
		defer p.Ground()()
	}
	if p.Framed {
		c.Card(p.Area, 14, c.Panel, c.Edge)
	}
	restore := clipScrolled(c, p.view, m.scrolls[n], p.content)
	for i, s := range m.slots {
		if s.panel != n {
			continue
		}
		if !m.inSight(s).Empty() {
			s.item.draw(m, s.area, m.look(i))
		}
		if isControl(s.item) {
			c.Mark(s.id(), s.area)
		}
	}
	restore()
	drawScrollbar(c, p.view, m.scrolls[n], p.content)
}

func (m *Menu) look(slot int) paint.Look {
	f := m.env.Input
	// A finger points for itself, so a highlight would only look like a choice already made.
	return paint.Focused.When(slot == m.focus && f.Device != input.Touch) |
		paint.Hovered.When(f.Hovering(m.inSight(m.slots[slot]))) |
		paint.Pushed.When(m.gesture.kind == tapping && m.gesture.slot == slot)
}
