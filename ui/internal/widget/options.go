package widget

import (
	"cmp"
	"math"
	"strings"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// Option is the card that a Choice, Toggle, Slider or Capture sits on: a label,
// the control at its right, and a line of explanation under both.
type Option struct{ Label, Note string }

const (
	optionPadding = 16
	noteSize      = 13.5
)

func (o Option) name() string { return o.Label }

func (o Option) height(c *paint.Canvas, width float64) float64 {
	if o.Note == "" {
		return ButtonHeight + 2
	}
	return ButtonHeight + 2 + c.ParagraphHeight(o.Note, c.Note(noteSize), width-2*optionPadding)
}

// valueArea is where the control goes.
func valueArea(r paint.Rect) paint.Rect {
	r = r.CutTop(ButtonHeight + 2)
	return r.CutRight(min(260, r.W*0.56))
}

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
	line := r.CutTop(ButtonHeight + 2)
	c.Write(line.CutLeft(labelEnd-line.X), o.Label, c.Strong(16))
	c.Paragraph(r.Moved(0, -9), o.Note, c.Note(noteSize))
}

// A Choice steps through some values.
type Choice struct {
	Option
	Value string
	// Step is given -1 or 1. Without it there is only the one value.
	Step func(by int)
}

// Cycle returns the value some steps after the present one, going round at the ends.
func Cycle[T comparable](values []T, present T, by int) T {
	for i, value := range values {
		if value == present {
			return values[((i+by)%len(values)+len(values))%len(values)]
		}
	}
	return values[0]
}

func (ch Choice) draw(m *Menu, r paint.Rect, look paint.Look) {
	c, value := m.env.Canvas, valueArea(r)
	ch.drawCard(c, r, look, value.X)
	color, less, more := c.Text, value.CutLeft(30), value.CutRight(38)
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

func (ch Choice) click(m *Menu, at paint.Point, r paint.Rect) {
	if leftArrow := valueArea(r).X + 15; math.Abs(at.X-leftArrow) < 32 {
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
	c, line := m.env.Canvas, valueArea(r)
	track := line.CutRight(44+2*optionPadding).AtMost(44, 24)
	t.drawCard(c, r, look, track.X-8)
	fill, knob, ink := c.Edge, track.Corner().Add(12, 12), c.Quiet
	if t.On {
		fill, knob, ink = c.Accent, knob.Add(20, 0), c.OnAccent
	}
	c.Round(track, 12, fill)
	c.Disc(knob, 9, ink)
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

func track(r paint.Rect) paint.Rect { return r.CutBottom(trackHeight+6).Pad(optionPadding+6, 0) }

func (s Slider) draw(m *Menu, r paint.Rect, look paint.Look) {
	c, value := m.env.Canvas, valueArea(r).Pad(optionPadding, 0)
	s.drawCard(c, r, look, value.Right()-8-min(value.W, c.Measure(s.Shown, c.Strong(15))))
	c.Write(value, s.Shown, c.Strong(15).To(paint.End))
	bar, part := track(r).AtMost(r.W, 6), float64(s.Value-s.Min)/float64(max(1, s.Max-s.Min))
	c.Bar(bar, part, c.Accent)
	c.Disc(paint.Point{X: bar.X + bar.W*part, Y: bar.Middle().Y}, 8, c.Text)
}

func (s Slider) set(m *Menu, value int) {
	if value = min(max(value, s.Min), s.Max); value != s.Value {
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
	bar, step := track(r), cmp.Or(s.Step, 1)
	s.set(m, s.Min+step*int(math.Round((p.At.X-bar.X)/bar.W*float64(s.Max-s.Min)/float64(step))))
}

// A Capture shows an action's controls, and waits for another.
type Capture struct {
	Option
	Controls []string
	// Clash marks the controls as shared with another action.
	Clash bool
	// OnPad chooses the device to listen to.
	OnPad bool
	Got   func(input.Control)
	Clear func()
}

func (k Capture) draw(m *Menu, r paint.Rect, look paint.Look) {
	c, line := m.env.Canvas, valueArea(r)
	line = paint.Rect{X: r.X + r.W*0.4, Y: line.Y, W: r.W*0.6 - optionPadding, H: line.H}
	k.drawCard(c, r, look, line.X-4)
	if k.Clash {
		c.Outline(r.Inset(3), paint.Radius-3, 1.5, c.Bad)
	}
	switch {
	case m.capturing == k.Label && k.OnPad:
		c.Write(line, "Press a button…", c.Strong(15).In(c.Accent).To(paint.End))
	case m.capturing == k.Label:
		c.Write(line, "Press a key…", c.Strong(15).In(c.Accent).To(paint.End))
	case len(k.Controls) == 0:
		c.Write(line, "None", c.Note(14).To(paint.End))
	default:
		k.drawControls(c, line)
	}
}

func (k Capture) drawControls(c *paint.Canvas, line paint.Rect) {
	width := -4.0
	for _, name := range k.Controls {
		width += c.KeyCapWidth(name) + 4
	}
	if width > line.W {
		c.Write(line, strings.Join(k.Controls, ", "), c.Strong(13).To(paint.End))
		return
	}
	line = line.CutRight(width)
	for _, name := range k.Controls {
		c.KeyCap(&line, name)
		line.CutLeft(4)
	}
}

func (k Capture) command(m *Menu, nav input.Nav, r paint.Rect) bool {
	switch {
	case nav.Has(input.Accept):
		k.click(m, paint.Point{}, r)
	case nav.Has(input.Erase | input.Delete):
		k.Clear()
	default:
		return false
	}
	return true
}

func (k Capture) click(m *Menu, _ paint.Point, _ paint.Rect) {
	m.env.Play(sound.MenuChoose)
	m.capturing, m.waited = k.Label, 0
}

// capture gives up after a while, since every gamepad button can be bound and so none can cancel.
func (m *Menu) capture() {
	const patience = 5 * 60
	f := m.env.Input
	defer f.Swallow()
	k, ok := m.focused().(Capture)
	_, clicked := f.Touching(m.env.Canvas.Area)
	if m.waited++; !ok || clicked || m.waited > patience || f.Nav.Has(input.Back) && (f.Device != input.Gamepad || !k.OnPad) {
		m.capturing = ""
		return
	}
	for c, pressed := range f.Pressed {
		if control := input.Control(c); pressed && control.OnPad() == k.OnPad {
			m.capturing = ""
			k.Got(control)
			return
		}
	}
}
