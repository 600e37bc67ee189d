package widget

import (
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file is typing in the Env's TextBox, which lies over the Field and holds the caret itself.

// textPlace returns where the box goes for a Field that has the focus.
func (m *Menu) textPlace(field Field) host.TextPlace {
	_, box := field.areas(m.env.Canvas, m.slots[m.focus].area)
	return host.TextPlace{Area: box, Window: m.env.Canvas.Area}
}

func (m *Menu) textLine(field Field, l line) host.TextLine {
	return host.TextLine{
		Place:       m.textPlace(field),
		Label:       field.Label,
		Text:        l.String(),
		Placeholder: field.Placeholder,
		Limit:       l.limit,
		Caret:       l.caret,
		Selected:    l.selected,
		TakesPastes: field.Pasted != nil,
		Ink:         m.env.Canvas.Text,
		Paper:       m.env.Canvas.Hole,
	}
}

// expectTyping readies the box while a finger rests on a Field, and calls that off if it was no tap.
func (m *Menu) expectTyping() {
	if m.env.TextBox == nil || m.editing != nil {
		return
	}
	g := m.gesture
	field, onField := m.focused().(Field)
	finger, present := m.env.Input.Pointer(g.pointer)
	expecting := onField && present && finger.ID != input.Mouse && g.kind == tapping && g.slot == m.focus
	switch {
	case expecting:
		l := field.lineAt(m.env.Canvas, finger.At, m.slots[m.focus].area)
		m.env.TextBox.Expect(m.textLine(field, l))
	case m.expectsTyping:
		m.env.TextBox.Close()
	}
	m.expectsTyping = expecting
}

func (m *Menu) openTextBox() {
	m.expectsTyping = false
	m.env.TextBox.Open(m.textLine(m.editing.field, m.editing.line))
}

// useTextBox takes what has been typed in the box, and closes the field when the player is done.
func (m *Menu) useTextBox() {
	e := m.editing
	f := m.env.Input
	m.env.TextBox.Move(m.textPlace(e.field))
	typing := m.env.TextBox.Poll()
	if typing.Text != e.String() {
		e.clear()
		e.insert(typing.Text)
	}
	// The box takes the taps that land on it, so any that the game hears of is elsewhere.
	at, tappedElsewhere := newPress(f)
	switch {
	case typing.End == host.Cancelled || f.Nav.Has(input.Back):
		m.cancelEditing()
	case typing.End == host.Confirmed:
		m.confirmEditing()
	case typing.Pasted != "":
		m.finishEditing()
		e.field.Pasted(typing.Pasted)
	case typing.End == host.Left || tappedElsewhere || f.Device != input.Touch:
		m.finishEditing()
		// A tap to put the keyboard away may press a button, but must not paint.
		if !m.surfaceAt(at) {
			m.point()
		}
	default:
		e.report(e.String())
	}
}

func (m *Menu) surfaceAt(at paint.Point) bool {
	_, i := m.under(at)
	if i < 0 {
		return false
	}
	_, ok := m.slots[i].item.(Surface)
	return ok
}
