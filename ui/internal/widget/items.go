package widget

import (
	"cmp"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// ButtonHeight is big enough for a finger.
const ButtonHeight = 44

const (
	largeButtonHeight = 72
	sectionHeight     = 26
)

// A Button does something. With a Note it is a large one.
type Button struct {
	ID          string
	Label, Note string
	// Icon stands in for the label.
	Icon              paint.Icon
	Do                func()
	Primary, Disabled bool
	// Height replaces the usual one.
	Height float64
}

func (b Button) id() string { return b.ID }

func (b Button) height(*paint.Canvas, float64) float64 {
	if b.Note != "" {
		return cmp.Or(b.Height, largeButtonHeight)
	}
	return cmp.Or(b.Height, ButtonHeight)
}

func (b Button) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	look |= paint.Primary.When(b.Primary) | paint.Disabled.When(b.Disabled)
	// A finger has no focus to light a button, so the main one is lit all the time.
	look |= paint.Focused.When(b.Primary && !b.Disabled && m.env.Input.Device == input.Touch)
	if b.Note == "" {
		c.Button(r, b.Label, b.Icon, look)
		return
	}
	text, note := c.Plate(r, look)
	r = r.Pad(min(22, r.W/22), r.H*0.14)
	label := r.CutTop(r.H * 0.58)
	c.Write(label, b.Label, c.Strong(min(22, label.H*0.8)).In(text))
	c.Write(r, b.Note, c.Note(14).In(note))
}

func (b Button) command(m *Menu, nav input.Nav, r paint.Rect) bool {
	if !nav.Has(input.Accept) {
		return false
	}
	b.click(m, paint.Point{}, r)
	return true
}

func (b Button) click(m *Menu, _ paint.Point, _ paint.Rect) {
	if b.Disabled {
		m.env.Play(sound.TurnRefused)
		return
	}
	m.env.Play(sound.MenuChoose)
	b.Do()
}

// Text is a wrapped paragraph.
type Text struct {
	Text  string
	Style paint.Style
}

func (t Text) height(c *paint.Canvas, width float64) float64 {
	// A height of zero would take all that the panel has left.
	return max(1, c.ParagraphHeight(t.Text, t.Style, width))
}

func (t Text) draw(m *Menu, r paint.Rect, _ paint.Look) { m.env.Canvas.Paragraph(r, t.Text, t.Style) }

// A Section is the caption over a group of items.
type Section string

func (Section) height(*paint.Canvas, float64) float64 { return sectionHeight }

func (s Section) draw(m *Menu, r paint.Rect, _ paint.Look) {
	const stripeHeight = 8
	c := m.env.Canvas
	r = r.CutBottom(20)
	style := c.Caption().In(c.Text)
	style.Size = 14
	r.CutLeft(c.Write(r, string(s), style) + 12)
	if !c.Bare {
		c.Hazard(r.AtMost(r.W, stripeHeight), c.Edge, c.Inset)
	}
}

// A Figure is a number under a caption.
type Figure struct {
	paint.Figure
	Size float64
}

func (f Figure) height(*paint.Canvas, float64) float64 { return paint.FigureHeight(f.Size) + 4 }

func (f Figure) draw(m *Menu, r paint.Rect, _ paint.Look) {
	m.env.Canvas.Figure(r, f.Figure, f.Size, paint.Start)
}

// A Picture is whatever its screen draws. With no Height it takes what its panel has left.
type Picture struct {
	Height float64
	Draw   func(paint.Rect)
}

func (p Picture) height(*paint.Canvas, float64) float64 { return p.Height }

func (p Picture) draw(_ *Menu, r paint.Rect, _ paint.Look) {
	if p.Draw != nil {
		p.Draw(r)
	}
}

// A Surface is a Picture that takes focus and input, such as the editor's grid.
type Surface struct {
	ID     string
	Height float64
	Draw   func(r paint.Rect, focused bool)
	// Command reports whether it had a use for the keys; if not, they move the focus.
	Command func(input.Nav) bool
	// Grabs says where a pointer is the surface's, and Drag gets it until it is released.
	Grabs func(at paint.Point, r paint.Rect) bool
	Drag  func(p input.Pointer, r paint.Rect)
}

func (s Surface) id() string { return s.ID }

func (s Surface) height(*paint.Canvas, float64) float64 { return s.Height }

func (s Surface) draw(_ *Menu, r paint.Rect, look paint.Look) { s.Draw(r, look.Has(paint.Focused)) }

func (s Surface) command(_ *Menu, n input.Nav, _ paint.Rect) bool { return s.Command(n) }

func (s Surface) click(*Menu, paint.Point, paint.Rect) {}

func (s Surface) grabs(at paint.Point, r paint.Rect) bool { return s.Grabs == nil || s.Grabs(at, r) }

func (s Surface) drag(_ *Menu, p input.Pointer, r paint.Rect) { s.Drag(p, r) }

// A Tile is a button whose screen draws it, such as a day of a calendar.
type Tile struct {
	ID     string
	Height float64
	Draw   func(paint.Rect, paint.Look)
	Do     func()
}

func (t Tile) id() string { return t.ID }

func (t Tile) height(*paint.Canvas, float64) float64 { return t.Height }

func (t Tile) draw(_ *Menu, r paint.Rect, look paint.Look) { t.Draw(r, look) }

func (t Tile) command(m *Menu, nav input.Nav, r paint.Rect) bool {
	return Button{Do: t.Do}.command(m, nav, r)
}

func (t Tile) click(m *Menu, at paint.Point, r paint.Rect) { Button{Do: t.Do}.click(m, at, r) }
