package widget

import (
	"cmp"
	"math"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// Option is the card that a Choice, Toggle, Slider or Capture sits on: a label,
// the control at its right, and a line of explanation under both.
type Option struct{ ID, Label, Note string }

const (
	// optionHeight is that of the line with the label and the control.
	optionHeight  = ButtonHeight + 2
	optionPadding = 16
	noteSize      = 13.5
)

func (o Option) id() string { return o.ID }

func (o Option) height(c *paint.Canvas, width float64) float64 {
	if o.Note == "" {
		return optionHeight
	}
	return optionHeight + c.ParagraphHeight(o.Note, c.Note(noteSize), width-2*optionPadding)
}

// valueArea is where the control goes.
func valueArea(r paint.Rect) paint.Rect {
	r = r.CutTop(optionHeight)
	return r.CutRight(min(260, r.W*0.56))
}

// drawCard draws all but the control. The label may reach as far right as labelEnd.
func (o Option) drawCard(c *paint.Canvas, r paint.Rect, look paint.Look, labelEnd float64) {
	edge := c.Edge
	if look.Has(paint.Hovered) {
		edge = c.Quiet
	}
	c.Card(r, paint.Radius, c.Panel, edge)
	if look.Has(paint.Focused) {
		c.Outline(r, paint.Radius, 2.5, c.Accent)
	}
	r = r.Pad(optionPadding, 0)
	line := r.CutTop(optionHeight)
	c.Write(line.CutLeft(labelEnd-line.X), o.Label, c.Strong(16))
	c.Paragraph(r.Moved(0, -9), o.Note, c.Note(noteSize))
}

// A Choice steps through some values.
type Choice struct {
	Option
	Value string
	// Step is given -1 or 1. Without it there is only the one value.
	Step func(by int)
	// Long gives the value all the room that the label leaves, even on a phone.
	Long bool
}

func (ch Choice) valueArea(c *paint.Canvas, r paint.Rect) paint.Rect {
	if !ch.Long {
		return valueArea(r)
	}
	r = r.CutTop(optionHeight)
	r.CutLeft(optionPadding + c.Measure(ch.Label, c.Strong(16)) + Gap)
	return r.CutRight(min(300, r.W))
}

const (
	leftArrowWidth  = 30
	rightArrowWidth = 38
)

// Cycle returns the value some steps after the present one, going round at the ends.
func Cycle[T comparable](values []T, present T, by int) T {
	for i, value := range values {
		if value == present {
			return values[wrap(i+by, len(values))]
		}
	}
	return values[0]
}

func (ch Choice) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	value := ch.valueArea(c, r)
	ch.drawCard(c, r, look, value.X)
	less := value.CutLeft(leftArrowWidth)
	more := value.CutRight(rightArrowWidth)
	color := c.Text
	if look.Has(paint.Focused) {
		color = c.Accent
	}
	if ch.Step != nil {
		c.Icon(paint.IconLeft, less.Middle(), 16, c.Quiet)
		c.Icon(paint.IconRight, more.Middle(), 16, c.Quiet)
	}
	c.Write(value, ch.Value, c.Strong(16).In(color).To(paint.Centre))
}

func (ch Choice) step(m *Menu, by int) {
	if by != 0 && ch.Step != nil {
		m.env.Play(sound.MenuMove)
		ch.Step(by)
	}
}

func (ch Choice) command(m *Menu, nav input.Nav, _ paint.Rect) bool {
	by, _ := nav.Step()
	if nav.Has(input.Accept) {
		by = 1
	}
	ch.step(m, by)
	return by != 0
}

// click steps back near the left arrow, and forward anywhere else on the card.
func (ch Choice) click(m *Menu, at paint.Point, r paint.Rect) {
	const reach = 32
	leftArrow := ch.valueArea(m.env.Canvas, r).X + leftArrowWidth/2
	if math.Abs(at.X-leftArrow) < reach {
		ch.step(m, -1)
	} else {
		ch.step(m, 1)
	}
}

// A Toggle is on or off.
type Toggle struct {
	Option
	On  bool
	Set func(bool)
}

func (t Toggle) draw(m *Menu, r paint.Rect, look paint.Look) {
	const width, height = 56, 28
	c := m.env.Canvas
	line := valueArea(r)
	groove := line.CutRight(width+optionPadding*1.25).AtMost(width, height)
	t.drawCard(c, r, look, groove.X-Gap)
	scenery.Switch(c, groove, t.On)
}

func (t Toggle) command(m *Menu, nav input.Nav, r paint.Rect) bool {
	flips := nav.Has(input.Accept | input.Left | input.Right)
	if flips {
		t.click(m, paint.Point{}, r)
	}
	return flips
}

func (t Toggle) click(m *Menu, _ paint.Point, _ paint.Rect) {
	m.env.Play(sound.MenuChoose)
	t.Set(!t.On)
}

// A Slider is a number in a range.
type Slider struct {
	Option
	Value, Min, Max int
	// Step is 1 if it is left out.
	Step int
	// Shown is the value as the player reads it.
	Shown string
	Set   func(int)
}

const trackHeight = 24

func (s Slider) height(c *paint.Canvas, width float64) float64 {
	return s.Option.height(c, width) + trackHeight - 6
}

// track returns the strip of a Slider along which its knob moves.
func track(r paint.Rect) paint.Rect { return r.CutBottom(trackHeight+6).Pad(optionPadding+6, 0) }

func (s Slider) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	value := valueArea(r).Pad(optionPadding, 0)
	style := c.Strong(15)
	shownWidth := min(value.W, c.Measure(s.Shown, style))
	s.drawCard(c, r, look, value.Right()-Gap-shownWidth)
	c.Write(value, s.Shown, style.To(paint.End))
	bar := track(r).AtMost(r.W, 6)
	part := float64(s.Value-s.Min) / float64(max(1, s.Max-s.Min))
	c.Bar(bar, part, c.Accent)
	scenery.Knob(c, paint.Around(bar.Part(part, 0.5, 0, 0).Corner(), 22, 20))
}

func (s Slider) set(m *Menu, value int) {
	value = min(max(value, s.Min), s.Max)
	if value != s.Value {
		s.Set(value)
		m.env.Play(sound.MenuMove)
	}
}

func (s Slider) command(m *Menu, nav input.Nav, _ paint.Rect) bool {
	by, _ := nav.Step()
	s.set(m, s.Value+by*cmp.Or(s.Step, 1))
	return by != 0
}

func (Slider) click(*Menu, paint.Point, paint.Rect) {}

func (Slider) grabs(at paint.Point, r paint.Rect) bool { return at.Y > track(r).Y-10 }

func (s Slider) drag(m *Menu, p input.Pointer, r paint.Rect) {
	bar := track(r)
	step := cmp.Or(s.Step, 1)
	part := (p.At.X - bar.X) / bar.W
	steps := math.Round(part * float64(s.Max-s.Min) / float64(step))
	s.set(m, s.Min+step*int(steps))
}
