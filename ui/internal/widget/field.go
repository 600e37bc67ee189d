package widget

import (
	"cmp"
	"slices"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A Field is a line of text. For a gamepad or a finger it brings up a keyboard of its own.
type Field struct {
	Label, Value, Placeholder string
	// Limit is in characters; without it, that of a name.
	Limit int
	// Set is called when the editing ends, unless it is cancelled.
	Set func(string)
	// Enter, if set, follows Set when the player has confirmed the text and not merely left it.
	Enter func()
	// Pasted, if set, takes the clipboard instead of the line.
	Pasted func(string)
}

type editing struct {
	field Field
	text  []rune
	caret int
	// whole means that all the text is selected, so typing replaces it.
	whole bool

	onScreen, capitals bool
	row, column        int
}

func (f Field) name() string                          { return f.Label }
func (f Field) height(*paint.Canvas, float64) float64 { return 22 + ButtonHeight }

func (f Field) command(m *Menu, nav input.Nav, _ paint.Rect) bool {
	if nav.Has(input.Accept) {
		f.begin(m)
	}
	return nav.Has(input.Accept)
}

func (f Field) click(m *Menu, _ paint.Point, _ paint.Rect) {
	f.begin(m)
	m.editing.whole = m.editing.onScreen
}

func (f Field) begin(m *Menu) {
	text := []rune(f.Value)
	m.editing = &editing{
		field: f, text: text, caret: len(text), whole: true,
		onScreen: m.env.Input.Device != input.Keyboard, capitals: true, row: 1,
	}
}

// StartEditing has the next Update begin typing in the focused Field.
func (m *Menu) StartEditing() { m.eager = true }

func (f Field) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	c.Write(r.CutTop(22).Moved(0, -3), f.Label, c.Caption())
	if e := m.editing; e != nil && e.field.Label == f.Label && !e.onScreen {
		e.draw(c, r)
		return
	}
	c.Card(r, 8, c.Inset, c.Edge)
	if look.Has(paint.Focused) {
		c.Outline(r, 8, 2, c.Accent)
	}
	if f.Value == "" {
		c.Write(r.Pad(14, 0), f.Placeholder, c.Note(15))
	}
	c.Write(r.Pad(14, 0), f.Value, c.Strong(17))
}

func (e *editing) draw(c *paint.Canvas, r paint.Rect) {
	c.Card(r, 8, c.Hole, c.Text)
	r = r.Pad(14, 0)
	defer c.Clip(r.Pad(-2, 0))()
	style := c.Strong(17)
	caret, width := c.Measure(string(e.text[:e.caret]), style), c.Measure(string(e.text), style)
	line := paint.Rect{X: r.X - max(0, caret-r.W), Y: r.Y, W: width + 1, H: r.H}
	if e.whole {
		c.Fill(line.Pad(0, 10), c.Accent.Fade(0.35))
	}
	c.Write(line, string(e.text), style)
	c.Fill(paint.Rect{X: line.X + caret, Y: r.Y + 10, W: 2, H: r.H - 20}, c.Accent)
}

func (e *editing) insert(text string) {
	for _, r := range plaintext.Line(text) {
		if e.whole {
			e.erase(0)
		}
		if len(e.text) < cmp.Or(e.field.Limit, plaintext.MaxName) {
			e.text = slices.Insert(e.text, e.caret, r)
			e.caret++
		}
	}
}

// erase removes the selection, or else the character at an offset from the caret.
func (e *editing) erase(offset int) {
	if at := e.caret + offset; e.whole {
		e.text, e.caret, e.whole = nil, 0, false
	} else if at >= 0 && at < len(e.text) {
		e.text, e.caret = slices.Delete(e.text, at, at+1), at
	}
}

func (m *Menu) finishEditing(keep bool) {
	e := m.editing
	if m.editing = nil; keep {
		m.env.Play(sound.MenuChoose)
		e.field.Set(string(e.text))
	}
}

func (m *Menu) confirm() {
	enter := m.editing.field.Enter
	if m.finishEditing(true); enter != nil {
		enter()
	}
}

func (m *Menu) edit() {
	e, f := m.editing, m.env.Input
	e.insert(string(f.Text))
	if f.Nav.Has(input.Erase) {
		e.erase(-1)
	}
	switch {
	case f.Nav.Has(input.Back):
		m.finishEditing(false)
	case f.Shortcut == 'v' && e.field.Pasted != nil:
		m.env.Paste(e.field.Pasted)
	case f.Shortcut == 'v':
		m.env.Paste(e.insert)
	case f.Shortcut == 'a':
		e.whole = true
	case f.Shortcut == 's':
		// Saving takes the text as it stands, so the screen gets this one too.
		m.finishEditing(true)
		return
	case f.Device == input.Keyboard && f.Nav != 0:
		m.editByKeys(f.Nav)
	case e.onScreen:
		m.useKeyboard()
	default:
		if _, clicked := f.Touching(m.env.Canvas.Area); clicked && !f.Hovering(m.slots[m.focus].area) || f.Device != input.Keyboard {
			m.finishEditing(true)
			m.point()
		}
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
		m.confirm()
	case nav.Has(input.Next | input.Previous | input.Up | input.Down):
		m.finishEditing(true)
		m.steer(nav)
	case nav.Has(input.Delete):
		e.erase(0)
	case nav.Has(input.Home):
		e.caret, e.whole = 0, false
	case nav.Has(input.End):
		e.caret, e.whole = len(e.text), false
	case by != 0:
		e.caret, e.whole = min(max(e.caret+by, 0), len(e.text)), false
	}
}
