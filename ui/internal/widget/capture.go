package widget

import (
	"strings"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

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
	c := m.env.Canvas
	// Several controls need more room than the value of another option.
	line := valueArea(r)
	line.X = r.X + max(r.W*0.4, min(r.W*0.52, c.Measure(k.Label, c.Strong(16))+optionPadding))
	line.W = r.Right() - optionPadding - line.X
	k.drawCard(c, r, look, line.X-4)
	if k.Clash {
		c.Outline(r.Inset(3), paint.Radius-3, 1.5, c.Bad)
	}
	switch {
	case m.capturing == k.ID && k.OnPad:
		c.Write(line, "Press a button…", c.Strong(15).In(c.Accent).To(paint.End))
	case m.capturing == k.ID:
		c.Write(line, "Press a key…", c.Strong(15).In(c.Accent).To(paint.End))
	case len(k.Controls) == 0:
		c.Write(line, "None", c.Note(14).To(paint.End))
	default:
		k.drawControls(c, line)
	}
}

// drawControls draws a key cap for each control or, if those do not fit, lists their names.
func (k Capture) drawControls(c *paint.Canvas, line paint.Rect) {
	const gap = 4.0
	width := -gap
	for _, name := range k.Controls {
		width += c.KeyCapWidth(name) + gap
	}
	if width > line.W {
		c.Write(line, strings.Join(k.Controls, ", "), c.Strong(13).To(paint.End))
		return
	}
	line = line.CutRight(width)
	for _, name := range k.Controls {
		c.KeyCap(&line, name)
		line.CutLeft(gap)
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
	m.capturing = k.ID
	m.waited = 0
}

// capture gives the tick's input to the Capture that is waiting.
// It gives up after a while, since every gamepad button can be bound and so none can cancel.
func (m *Menu) capture() {
	const ticksPerSecond = 60
	const longestWait = 5 * ticksPerSecond
	f := m.env.Input
	defer f.Swallow()
	k, ok := m.focused().(Capture)
	_, clicked := f.Touching(m.env.Canvas.Area)
	backedOut := f.Nav.Has(input.Back) && (f.Device != input.Gamepad || !k.OnPad)
	m.waited++
	if !ok || clicked || backedOut || m.waited > longestWait {
		m.capturing = ""
		return
	}
	for i, pressed := range f.Pressed {
		control := input.Control(i)
		if pressed && control.OnPad() == k.OnPad {
			m.capturing = ""
			k.Got(control)
			return
		}
	}
}
