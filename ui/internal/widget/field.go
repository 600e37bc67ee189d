package widget

import (
	"cmp"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Field is a line of text. A click or a tap opens it with the caret there, and Enter with the caret
// at the end. Typing on a Field that is not open replaces its text.
//
// A finger gets the device's own keyboard if the Env has a TextBox. Without one, and for a gamepad,
// the menu draws a keyboard.
type Field struct {
	ID                        string
	Label, Value, Placeholder string
	// Limit is the most characters that it takes. Zero means as many as a name may have.
	Limit int
	// Compact puts the label beside the text, where there is no room above it.
	Compact bool
	// Change, if set, gets the text each time that it changes, so that none is lost if the editing
	// never ends. If the editing is cancelled, it gets the text as it was before.
	Change func(string)
	// Set is called when the editing ends, unless it is cancelled.
	Set func(string)
	// Enter, if set, follows Set when the player has confirmed the text and not merely left it.
	Enter func()
	// Pasted, if set, takes the clipboard instead of the line.
	Pasted func(string)
}

const fieldLabelHeight = 22

func (f Field) id() string { return f.ID }

func (f Field) height(*paint.Canvas, float64) float64 {
	if f.Compact {
		return ButtonHeight
	}
	return fieldLabelHeight + ButtonHeight
}

// areas divides a field between its label and the box for its text.
func (f Field) areas(c *paint.Canvas, r paint.Rect) (label, box paint.Rect) {
	if f.Compact {
		label = r.CutLeft(c.Measure(f.Label, c.Caption()) + Gap)
	} else {
		label = r.CutTop(fieldLabelHeight).Moved(0, -3)
	}
	return label, r
}

// line returns the field's text, with the caret at its end.
func (f Field) line() line {
	text := []rune(f.Value)
	return line{text: text, caret: len(text), limit: cmp.Or(f.Limit, plaintext.MaxName)}
}

// lineAt returns the field's text, with the caret at a point if that is in the box.
func (f Field) lineAt(c *paint.Canvas, at paint.Point, r paint.Rect) line {
	l := f.line()
	if _, box := f.areas(c, r); box.Has(at) {
		l.pointAt(c, box, at.X)
	}
	return l
}

func (f Field) command(m *Menu, nav input.Nav, _ paint.Rect) bool {
	if !nav.Has(input.Accept) {
		return false
	}
	m.beginEditing(f, f.line())
	return true
}

func (f Field) click(m *Menu, at paint.Point, r paint.Rect) {
	m.beginEditing(f, f.lineAt(m.env.Canvas, at, r))
}

func (f Field) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	label, box := f.areas(c, r)
	c.Write(label, f.Label, c.Caption())
	if e := m.editing; e != nil && e.field.ID == f.ID && e.keys != drawnKeys {
		e.draw(c, box)
		return
	}
	c.Card(box, lineRadius, c.Inset, c.Edge)
	if look.Has(paint.Focused) {
		c.Outline(box, lineRadius, 2, c.Accent)
	}
	if f.Value == "" {
		c.Write(box.Pad(linePadding, 0), f.Placeholder, c.Note(15))
	}
	closed := f.line()
	closed.drawText(c, box)
}
