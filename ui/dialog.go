package ui

import (
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A dialog is a small menu in front of another screen. Esc closes it.
type dialog struct {
	*app
	menu  widget.Menu
	under screen
	title string
	rows  func() []widget.Row
}

func (a *app) showDialog(title string, rows func() []widget.Row) *dialog {
	d := &dialog{app: a, under: a.top(), title: title, rows: rows}
	a.push(d)
	return d
}

// ask shows a question with a button for each answer, and one to cancel.
func (a *app) ask(title, text string, answers ...widget.Button) *dialog {
	return a.showDialog(title, func() []widget.Row {
		rows := widget.Column(a.note(text), space(2))
		for _, answer := range answers {
			rows = append(rows, widget.Row{a.closing(answer)})
		}
		return append(rows, widget.Row{a.cancel()})
	})
}

// closing makes a button close its dialog before it acts.
func (a *app) closing(b widget.Button) widget.Button {
	do := b.Do
	b.Do = func() {
		a.pop()
		do()
	}
	return b
}

func (a *app) cancel() widget.Button { return widget.Button{Label: "Cancel", Do: a.pop} }

func (d *dialog) update(live bool) {
	// The screen behind must follow the window's size, but hear nothing.
	frame := *d.in.Frame
	*d.in.Frame = input.Frame{Device: frame.Device}
	d.under.update(false)
	*d.in.Frame = frame
	d.menu.Update(&d.env, func() []widget.Panel {
		c := &d.canvas
		rows := append(widget.Column(widget.Text{Text: d.title, Style: c.Heading(22)}), d.rows()...)
		area := c.Area.Inset(12).AtMost(440, c.Area.H)
		height := widget.Height(c, rows, area.W-2*widget.FramePadding) + 2*widget.FramePadding
		return []widget.Panel{{Area: area.AtMost(area.W, height), Rows: rows, Framed: true}}
	})
	if live && !d.moved && d.in.Nav.Has(input.Back) {
		d.pop()
	}
}

func (d *dialog) draw() {
	d.under.draw()
	d.canvas.Veil()
	d.menu.Draw()
}

// askForText shows a dialog that is one field, ready to type in. Typing replaces the text that it starts with.
func (a *app) askForText(title, label, text, verb string, then func(string)) {
	done := a.closing(widget.Button{Label: verb, Primary: true, Do: func() { then(plaintext.Name(text)) }})
	d := a.showDialog(title, func() []widget.Row {
		field := widget.Field{Label: label, Value: text, Set: func(typed string) { text = typed }, Enter: done.Do}
		return []widget.Row{{field}, {done, a.cancel()}}
	})
	d.menu.StartEditing()
}
