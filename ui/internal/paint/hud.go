package paint

import (
	"math"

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

const (
	captionHeight = 18
	// valueLeading is the height of a Figure's value, as a multiple of its size.
	valueLeading = 1.15
)

// FigureHeight returns the room that a Figure takes with its value at a size.
func FigureHeight(size float64) float64 { return captionHeight + size*valueLeading }

// Figure draws a Figure at the top of an area, and returns the value's width.
func (c *Canvas) Figure(r Rect, f Figure, size float64, align Align) float64 {
	c.Write(r.CutTop(captionHeight), f.Caption, c.Caption().To(align))
	value := c.Heading(size).To(align)
	value.Ticking = f.Ticking
	if f.Color != (theme.Color{}) {
		value.Color = f.Color
	}
	return c.Write(r.CutTop(size*valueLeading), f.Value, value)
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
	const textContrast = 4.5
	radius := min(Radius, r.H/4)
	fill := c.buttonColor()
	text = c.Text
	note = c.Quiet
	switch {
	case look.Has(Disabled):
		fill = c.Inset
		text = c.Quiet.Fade(0.6)
	case look.Has(Focused | Pushed):
		fill = c.Accent
		text = c.OnAccent
		note = c.OnAccent.Mix(c.Accent, 0.15)
	case look.Has(Primary):
		text = c.Accent.Against(fill, textContrast)
	case look.Has(Hovered):
		fill = fill.Mix(c.Quiet, 0.18)
	}
	if look.Has(Disabled|Pushed) || c.Bare {
		c.Round(r, radius, fill)
	} else {
		c.Slab(r, radius, min(4, math.Round(r.H/16)), fill)
	}
	switch {
	case look.Has(Primary) && !look.Has(Disabled|Focused|Pushed), look.Has(Disabled) && look.Has(Focused):
		c.Outline(r, radius, 2, c.Accent)
	case c.Bare:
		c.Outline(r, radius, 1.5, c.Edge)
	}
	return text, note.Against(fill, textContrast)
}

// buttonColor is that of a button at rest.
func (c *Canvas) buttonColor() theme.Color {
	if c.Bare || c.Light() {
		return c.Panel
	}
	return c.Panel.Mix(c.Edge, 0.85)
}

// Button draws a button with a label, or with an icon in its place.
func (c *Canvas) Button(r Rect, label string, icon Icon, look Look) {
	color, _ := c.Plate(r, look)
	if icon != NoIcon {
		const iconSize = 20
		c.Icon(icon, r.Middle(), iconSize, color)
		// The label is not drawn, but it is still the button's name in the frame.
		area := r.AtMost(iconSize, iconSize)
		c.Labels = append(c.Labels, Label{Text: label, Area: area, Visible: area})
		return
	}
	// A low or a narrow button gets smaller text and less padding.
	const fullSize, fullPadding = 17, 8
	size := min(fullSize, 5+r.H/4, 9+r.W/12)
	padding := min(fullPadding, r.W/11)
	c.Write(r.Pad(padding, 0), label, c.Strong(size).In(color).To(Centre))
}

// A Hint is a control and what it does.
type Hint struct{ Keys, Does string }

// HintHeight is the height of a line of hints.
const HintHeight = 24

const (
	keyCapTextSize = 12
	keyCapPadding  = 9
	keyCapRadius   = 6
)

// KeyCapWidth returns the room that KeyCap takes.
func (c *Canvas) KeyCapWidth(keys string) float64 {
	return max(HintHeight, c.Measure(keys, c.Strong(keyCapTextSize))+2*keyCapPadding)
}

// KeyCap draws the name of a key at the left of an area, and cuts it off.
func (c *Canvas) KeyCap(r *Rect, keys string) {
	width := c.KeyCapWidth(keys)
	key := r.CutLeft(width).AtMost(width, HintHeight)
	c.Card(key, keyCapRadius, c.Panel.Mix(c.Edge, 0.5), c.Edge)
	c.Write(key, keys, c.Strong(keyCapTextSize).To(Centre))
}

// Hints draws as many hints as fit on a line, skipping those with no key.
func (c *Canvas) Hints(r Rect, hints []Hint) {
	const (
		textSize     = 14
		gapAfterKey  = 8
		gapAfterHint = 22
	)
	style := c.Note(textSize)
	for _, h := range hints {
		if h.Keys == "" || c.KeyCapWidth(h.Keys)+gapAfterKey+c.Measure(h.Does, style) > r.W {
			continue
		}
		c.KeyCap(&r, h.Keys)
		r.CutLeft(gapAfterKey)
		written := c.Write(r, h.Does, style)
		r.CutLeft(written + gapAfterHint)
	}
}

// EaseOut turns steady progress from 0 to 1 into a quick start and a gentle stop.
func EaseOut(part float64) float64 {
	rest := 1 - clampPart(part)
	return 1 - rest*rest*rest
}
