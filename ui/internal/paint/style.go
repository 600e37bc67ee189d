package paint

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// An Align says where text goes across its area.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Centre
	End
)

// part returns how much of the spare width goes before the text: none, half or all.
func (a Align) part() float64 { return float64(a) / float64(End) }

// A Style is how text looks.
type Style struct {
	Size   float64
	Weight Weight
	Color  theme.Color
	Align  Align
	// Caps sets the text in spaced capitals, and Ticking gives digits one width so that a clock holds still.
	Caps, Ticking bool
}

// In returns the style in another colour.
func (s Style) In(color theme.Color) Style {
	s.Color = color
	return s
}

// To returns the style with another alignment.
func (s Style) To(align Align) Style {
	s.Align = align
	return s
}

// LineHeight returns the distance between the lines of a paragraph.
func (s Style) LineHeight() float64 {
	const leading = 1.42
	return math.Round(s.Size * leading)
}

// Strong is the style of names and numbers.
func (c *Canvas) Strong(size float64) Style { return Style{Size: size, Weight: Bold, Color: c.Text} }

// Heading is the style of titles and scores.
func (c *Canvas) Heading(size float64) Style { return Style{Size: size, Weight: Heavy, Color: c.Text} }

// Note is the style of explanations.
func (c *Canvas) Note(size float64) Style { return Style{Size: size, Color: c.Quiet} }

// Caption is the style of the label over a number.
func (c *Canvas) Caption() Style { return Style{Size: 12, Weight: Bold, Color: c.Quiet, Caps: true} }
