package paint

import (
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has the pieces that the games' displays and the menus share.

// A Figure is a number under a caption.
type Figure struct {
	Caption, Value string
	// Color is the value's; the zero Color means the text's.
	Color   theme.Color
	Ticking bool
}

// FigureHeight returns the room that a Figure takes with its value at a size.
func FigureHeight(size float64) float64 { return 18 + size*1.15 }

// Figure draws one at the top of an area, and returns the value's width.
func (c *Canvas) Figure(r Rect, f Figure, size float64, align Align) float64 {
	c.Write(r.CutTop(18), f.Caption, c.Caption().To(align))
	value := c.Heading(size).To(align)
	if value.Ticking = f.Ticking; f.Color != (theme.Color{}) {
		value.Color = f.Color
	}
	return c.Write(r.CutTop(size*1.15), f.Value, value)
}

// A Look is the state of a button.
type Look uint8

// The looks, which combine.
const (
	Focused Look = 1 << iota
	Hovered
	Pushed
	Primary
	Disabled
)

// Has reports whether any of the given looks applies.
func (l Look) Has(some Look) bool { return l&some != 0 }

// When returns the look if a condition holds, and otherwise none.
func (l Look) When(condition bool) Look {
	if condition {
		return l
	}
	return 0
}

// Radius is the rounding of buttons and panels.
const Radius = 11

// Plate draws a button's body, and returns the colours for its text and its note.
func (c *Canvas) Plate(r Rect, look Look) (text, note theme.Color) {
	fill, edge, text, note := c.Panel, c.Edge, c.Text, c.Quiet
	switch {
	case look.Has(Disabled):
		fill, text = c.Inset, c.Quiet.Fade(0.6)
		if look.Has(Focused) {
			edge = c.Accent
		}
	case look.Has(Focused | Pushed):
		fill, edge, text, note = c.Accent, c.Accent, c.OnAccent, c.OnAccent.Mix(c.Accent, 0.15)
	case look.Has(Primary):
		edge, text = c.Accent, c.Accent
	case look.Has(Hovered):
		fill, edge = c.Panel.Mix(c.Edge, 0.35), c.Quiet
	}
	c.Card(r, min(Radius, r.H/4), fill, edge)
	return text, note
}

// Button draws a button with a label, or with an icon in its place.
func (c *Canvas) Button(r Rect, label string, icon Icon, look Look) {
	color, _ := c.Plate(r, look)
	if icon != NoIcon {
		c.Icon(icon, r.Middle(), 20, color)
		c.Labels = append(c.Labels, Label{Text: label, Area: r.AtMost(20, 20), Visible: r.AtMost(20, 20)})
		return
	}
	c.Write(r.Pad(min(8, r.W/11), 0), label, c.Strong(min(17, 5+r.H/4, 9+r.W/12)).In(color).To(Centre))
}

// A Hint is a control and what it does.
type Hint struct{ Keys, Does string }

// HintHeight is the height of a line of hints.
const HintHeight = 24

// KeyCapWidth returns the room that KeyCap takes.
func (c *Canvas) KeyCapWidth(keys string) float64 {
	return max(HintHeight, c.Measure(keys, c.Strong(12))+18)
}

// KeyCap draws the name of a key at the left of an area, and cuts it off.
func (c *Canvas) KeyCap(r *Rect, keys string) {
	key := r.CutLeft(c.KeyCapWidth(keys)).AtMost(r.W+1000, HintHeight)
	c.Card(key, 6, c.Panel.Mix(c.Edge, 0.5), c.Edge)
	c.Write(key, keys, c.Strong(12).To(Centre))
}

// Hints draws as many hints as fit on a line, skipping those with no key.
func (c *Canvas) Hints(r Rect, hints []Hint) {
	for _, h := range hints {
		if h.Keys != "" && c.KeyCapWidth(h.Keys)+8+c.Measure(h.Does, c.Note(14)) <= r.W {
			c.KeyCap(&r, h.Keys)
			r.CutLeft(8)
			r.CutLeft(c.Write(r, h.Does, c.Note(14)) + 22)
		}
	}
}

// EaseOut turns steady progress from 0 to 1 into a quick start and a gentle stop.
func EaseOut(part float64) float64 {
	rest := 1 - min(max(part, 0), 1)
	return 1 - rest*rest*rest
}
