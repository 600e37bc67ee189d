package screen

import (
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Dialog is a Screen that is a small menu in front of another. Esc closes it.
type Dialog struct {
	Menu widget.Menu
	// Mood is that of the press, which looks over the top.
	Mood scenery.Mood

	stage *Stage
	under Screen
	title string
	rows  func() []widget.Row
}

// ShowDialog opens a dialog with any rows under its title.
func (s *Stage) ShowDialog(title string, rows func() []widget.Row) *Dialog {
	d := &Dialog{stage: s, under: s.Top(), title: title, rows: rows}
	s.Push(d)
	return d
}

// Enter is part of Screen.
func (*Dialog) Enter() {}

// LayOut is part of Screen. The screen behind has to follow the window's size too.
func (d *Dialog) LayOut() {
	d.under.LayOut()
	d.Menu.LayOut(d.stage.Menus, d.panels)
}

// panels puts the rows on a console, over the top of which the press looks if there is room.
func (d *Dialog) panels() []widget.Panel {
	const width, headWidth, headHeight = 460, 108, 72
	c := d.stage.Canvas
	rows := func(paint.Rect) []widget.Row {
		return append(widget.Column(widget.Text{Text: d.title, Style: c.Heading(22)}), d.rows()...)
	}
	room := d.stage.Free().Inset(12).AtMost(width, c.Area.H)
	spare := room
	panel := widget.Hung(c, scenery.Console, &spare, rows)
	console := room.AtMost(room.W, room.H-spare.H)
	panel.Area = scenery.Console.Inside(c, console)
	panel.Ground = func() (restore func()) {
		if head := console.Moved(24, 10-headHeight); head.Y > 0 {
			face := scenery.Face{Mood: d.Mood, Gaze: paint.Point{X: 0.5, Y: 1}}
			face.DrawHead(c, paint.Rect{X: head.X, Y: head.Y, W: headWidth, H: headHeight + 4})
		}
		return scenery.Console.Draw(c, console)
	}
	return []widget.Panel{panel}
}

// Occupied is part of Occupant. A dialog that fills the window's height can spare its title.
func (d *Dialog) Occupied() (areas []paint.Rect, spare paint.Rect) {
	const twoLines = 64
	areas = d.Menu.Controls()
	spare = d.stage.Canvas.Area.Pad(noticeMargin, 2)
	spare.H = twoLines
	for _, control := range areas {
		if !control.Empty() {
			spare.H = min(spare.H, control.Y-spare.Y)
		}
	}
	return areas, spare
}

// Update is part of Screen.
func (d *Dialog) Update() {
	d.Menu.Update()
	if !d.stage.Moved() && d.stage.In.Nav.Has(input.Back) {
		d.stage.Pop()
	}
}

// Draw is part of Screen.
func (d *Dialog) Draw() {
	d.under.Draw()
	d.stage.Canvas.Veil()
	d.Menu.Draw()
}

// Ask shows a question with a button for each answer, and one to cancel.
func (s *Stage) Ask(title, text string, answers ...widget.Button) *Dialog {
	return s.ShowDialog(title, func() []widget.Row {
		rows := widget.Column(s.Note(text), widget.Space(2))
		for _, answer := range answers {
			rows = append(rows, widget.Row{s.Closing(answer)})
		}
		return append(rows, widget.Row{s.Cancel()})
	})
}

// Closing makes a button close its dialog before it acts.
func (s *Stage) Closing(b widget.Button) widget.Button {
	do := b.Do
	b.Do = func() {
		s.Pop()
		do()
	}
	return b
}

// Cancel returns the button that closes a dialog.
func (s *Stage) Cancel() widget.Button {
	return widget.Button{ID: "cancel", Label: "Cancel", Do: s.Pop}
}

// AskForText shows a dialog that is one field, ready to type in. Typing replaces the text that it starts with.
func (s *Stage) AskForText(title, label, text, verb string, then func(string)) {
	confirm := func() { then(plaintext.Name(text)) }
	done := s.Closing(widget.Button{ID: "confirm", Label: verb, Primary: true, Do: confirm})
	d := s.ShowDialog(title, func() []widget.Row {
		field := widget.Field{
			ID: "text", Label: label, Value: text, Set: func(typed string) { text = typed }, Enter: done.Do,
		}
		return []widget.Row{{field}, {done, s.Cancel()}}
	})
	d.Menu.StartEditing()
}
