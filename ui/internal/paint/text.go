package paint

import (
	"image"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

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
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.42) }

// Strong is the style of names and numbers.
func (c *Canvas) Strong(size float64) Style { return Style{Size: size, Weight: Bold, Color: c.Text} }

// Heading is the style of titles and scores.
func (c *Canvas) Heading(size float64) Style { return Style{Size: size, Weight: Heavy, Color: c.Text} }

// Note is the style of explanations.
func (c *Canvas) Note(size float64) Style { return Style{Size: size, Color: c.Quiet} }

// Caption is the style of the label over a number.
func (c *Canvas) Caption() Style { return Style{Size: 12, Weight: Bold, Color: c.Quiet, Caps: true} }

// A Label is a line of text in a frame.
type Label struct {
	Text string
	// Area is the box of its capitals, and Visible the part that is not clipped away.
	Area, Visible Rect
	// Shortened means that it lost its end for lack of room.
	Shortened bool
}

// walk lays text out and returns its width, all in ems.
func (c *Canvas) walk(text string, s Style, visit func(g sfnt.GlyphIndex, x float64)) (width float64) {
	f := c.font(s.Weight)
	var previous sfnt.GlyphIndex
	for _, r := range text {
		if s.Caps {
			r = unicode.ToUpper(r)
		}
		g, pad := f.glyph(r), 0.0
		switch {
		case s.Ticking && r >= '0' && r <= '9':
			pad = (0.6 - g.advance) / 2
		case s.Caps:
			pad = 0.045
		case previous != 0 && !s.Ticking:
			width += f.kern(previous, g.index)
		}
		if visit != nil {
			visit(g.index, width+pad)
		}
		width, previous = width+g.advance+2*pad, g.index
	}
	return width
}

// Measure returns the width of a line.
func (c *Canvas) Measure(text string, s Style) float64 { return s.Size * c.walk(text, s, nil) }

// Write draws a line, centred on the area's height. To fit the width it shrinks
// a little, and failing that loses its end. It returns the width that it took.
func (c *Canvas) Write(r Rect, text string, s Style) float64 {
	if text == "" {
		return 0
	}
	length, shortened := c.walk(text, s, nil), false
	if s.Size*length > r.W+0.01 {
		s.Size = max(math.Floor(r.W/length), min(s.Size, max(10, math.Ceil(s.Size*0.65))))
		for runes := []rune(text); s.Size*length > r.W+0.01 && len(runes) > 0; shortened = true {
			runes = runes[:min(len(runes)-1, int(max(r.W, 0)/s.Size*5))]
			text = strings.TrimSpace(string(runes)) + "…"
			length = c.walk(text, s, nil)
		}
	}
	area := Rect{r.X + (r.W-s.Size*length)*float64(s.Align)/2, r.Y + (r.H-s.Size*capHeight)/2, s.Size * length, s.Size * capHeight}
	clip := c.clipArea()
	c.Labels = append(c.Labels, Label{text, area, area.Within(clip), shortened})
	if !area.Inset(-s.Size).Within(clip).Empty() {
		c.glyphs(Point{area.X, area.Bottom()}, text, s)
	}
	return area.W
}

func (c *Canvas) glyphs(pen Point, text string, s Style) {
	f, size := c.font(s.Weight), s.Size*c.scale
	// Small glyphs come in three positions within a pixel, to keep their spacing even.
	steps := 3.0
	if size > 26 {
		steps = 1
	}
	left, baseline := c.px(pen.X), c.px(pen.Y)
	c.walk(text, s, func(g sfnt.GlyphIndex, x float64) {
		at := math.Round(x * size * steps)
		whole := math.Floor(at / steps)
		step := at - whole*steps
		key := spriteKey{glyphSprite, int32(g)<<2 | int32(s.Weight), int32(size * 64), int32(step), theme.Color{}}
		picture := c.atlas.get(key, func() *image.RGBA { return f.render(g, fixed.Int26_6(key.b), float32(step/steps)) })
		c.stamp(left+int32(whole)+picture.dx, baseline+picture.dy, picture.box, s.Color)
	})
}

// Wrap breaks text into lines of a width, at spaces where it can.
func (c *Canvas) Wrap(text string, s Style, width float64) (lines []string) {
	for text != "" {
		end, used := len(text), 0.0
		if c.Measure(text, s) > width {
			for i, r := range text {
				if used += c.Measure(string(r), s); used > width && i > 0 {
					end = i
					break
				}
			}
			if space := strings.LastIndexByte(text[:min(end+1, len(text))], ' '); space > 0 && end < len(text) {
				end = space
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// ParagraphHeight returns the room that Paragraph takes.
func (c *Canvas) ParagraphHeight(text string, s Style, width float64) float64 {
	return float64(len(c.Wrap(text, s, width))) * s.LineHeight()
}

// Paragraph draws wrapped text from the top of an area.
func (c *Canvas) Paragraph(r Rect, text string, s Style) {
	for _, line := range c.Wrap(text, s, r.W) {
		c.Write(r.CutTop(s.LineHeight()), line, s)
	}
}
