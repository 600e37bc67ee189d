package widget

import (
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// editing is the state of the Field that is open, which always has the focus.
type editing struct {
	line
	field Field
	// original is the text that cancelling brings back.
	original string
	// reported is the text that Field.Change last heard of.
	reported string

	keys     keySource
	keyboard keyboard
}

// A keySource is what the player types on.
type keySource uint8

const (
	realKeys keySource = iota
	// drawnKeys is the menu's own keyboard, in keyboard.go.
	drawnKeys
	// deviceKeys is the keyboard that comes with the Env's TextBox, in textbox.go.
	deviceKeys
)

// StartEditing has the next Update open the focused Field with all its text selected. That suits a
// suggestion: typing replaces it, and a click, a tap or a caret key keeps it.
func (m *Menu) StartEditing() { m.opensField = true }

// Editing reports whether a Field is open.
func (m *Menu) Editing() bool { return m.editing != nil }

// openIfTypedOn opens the focused Field, for StartEditing or because the player is already typing.
func (m *Menu) openIfTypedOn() {
	f := m.env.Input
	// The space bar is Accept too, which opens a field without typing in it.
	typed := f.Shortcut == 'v' || len(f.Text) > 0 && f.Text[0] != ' '
	field, onField := m.focused().(Field)
	if onField && m.editing == nil && (m.opensField || typed) {
		all := field.line()
		all.selected = true
		m.beginEditing(field, all)
	}
	m.opensField = false
}

func (m *Menu) beginEditing(field Field, l line) {
	e := &editing{line: l, field: field, original: field.Value, reported: field.Value}
	m.editing = e
	device := m.env.Input.Device
	switch {
	case device == input.Keyboard:
		e.keys = realKeys
	case device == input.Touch && m.env.TextBox != nil:
		e.keys = deviceKeys
		m.openTextBox()
	default:
		e.keys = drawnKeys
		e.keyboard = newKeyboard(l.selected || len(l.text) == 0)
	}
}

// editBox returns where the open field's text is drawn.
func (m *Menu) editBox() paint.Rect {
	if m.editing.keys == drawnKeys {
		return m.keyboardLayout().text
	}
	_, box := m.editing.field.areas(m.env.Canvas, m.slots[m.focus].area)
	return box
}

// followField keeps the editing with its Field after a layout, and ends it if that has gone.
func (m *Menu) followField() {
	if m.editing == nil {
		return
	}
	field, ok := m.focused().(Field)
	if !ok || field.ID != m.editing.field.ID {
		m.finishEditing()
		return
	}
	m.editing.field = field
	m.editing.showCaret(m.env.Canvas, m.editBox())
}

// report calls Field.Change, if the text has changed since the last call.
func (e *editing) report(text string) {
	if text != e.reported && e.field.Change != nil {
		e.field.Change(text)
	}
	e.reported = text
}

// endEditing closes the field, whose last text is given.
func (m *Menu) endEditing(text string) {
	e := m.editing
	m.editing = nil
	if e.keys == deviceKeys {
		m.env.TextBox.Close()
	}
	e.report(text)
}

// cancelEditing closes the field, and brings its old text back.
func (m *Menu) cancelEditing() { m.endEditing(m.editing.original) }

// finishEditing closes the field, and keeps its new text.
func (m *Menu) finishEditing() {
	e := m.editing
	m.endEditing(e.String())
	m.env.Play(sound.MenuChoose)
	e.field.Set(e.String())
}

// confirmEditing is finishEditing for a player who pressed Enter or Done, and did not merely leave.
func (m *Menu) confirmEditing() {
	enter := m.editing.field.Enter
	m.finishEditing()
	if enter != nil {
		enter()
	}
}

// edit gives the tick's input to the open field.
func (m *Menu) edit() {
	e := m.editing
	f := m.env.Input
	// Text can come with no input, from the clipboard or the TextBox.
	m.acted = true
	if e.keys == deviceKeys {
		m.useTextBox()
		f.Swallow()
		return
	}

	e.insert(string(f.Text))
	if f.Nav.Has(input.Erase) {
		e.erase(e.caret - 1)
	}
	switch {
	case f.Nav.Has(input.Back):
		m.cancelEditing()
	case f.Shortcut == 'v' && e.field.Pasted != nil:
		m.env.Paste(e.field.Pasted)
	case f.Shortcut == 'v':
		m.env.Paste(e.insert)
	case f.Shortcut == 'a':
		e.selected = true
	case f.Shortcut == 's':
		// Saving takes the text as it stands, and the input is not swallowed, so that the screen can save.
		m.finishEditing()
		return
	case f.Device == input.Keyboard && f.Nav != 0:
		m.editByKeys(f.Nav)
	case e.keys == drawnKeys:
		m.useKeyboard()
	default:
		m.editByMouse()
	}
	if m.editing == e {
		e.report(e.String())
	}
	f.Swallow()
}

func (m *Menu) editByKeys(nav input.Nav) {
	e := m.editing
	by, _ := nav.Step()
	switch {
	case nav.Has(input.Accept) && !m.env.Input.Pressed[input.Enter]:
		// That was the space bar, which has typed its space.
	case nav.Has(input.Accept):
		m.confirmEditing()
	case nav.Has(input.Next | input.Previous | input.Up | input.Down):
		m.finishEditing()
		m.steer(nav)
	case nav.Has(input.Delete):
		e.erase(e.caret)
	case nav.Has(input.Home):
		e.moveTo(0)
	case nav.Has(input.End):
		e.moveTo(len(e.text))
	case by != 0:
		e.step(by)
	}
}

// editByMouse lets a click in the box place the caret. A click elsewhere, or another device, leaves the field.
func (m *Menu) editByMouse() {
	f := m.env.Input
	at, clicked := newPress(f)
	switch {
	case f.Device != input.Keyboard || clicked && !m.slots[m.focus].area.Has(at):
		m.finishEditing()
		m.point()
	case clicked && m.editBox().Has(at):
		m.editing.pointAt(m.env.Canvas, m.editBox(), at.X)
	}
}
