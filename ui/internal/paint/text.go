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

// A Label is a line of text in a frame.
type Label struct {
	Text string
	// Area is the box of its capitals, and Visible the part that is not clipped away.
	Area, Visible Rect
	// Shortened means that it lost its end for lack of room.
	Shortened bool

	// color is the text's, and under is how many quads were drawn before it.
	color  theme.Color
	under  int
	turned bool
	atEdge bool
}

// In ems.
const (
	// tickingWidth is the width of every digit in a Ticking style.
	tickingWidth = 0.6
	// capsPadding is the space at each side of a letter in a Caps style.
	capsPadding = 0.045
)

// walk lays text out, calls visit (unless it is nil) with each glyph's place, and returns the width, all in ems.
func (c *Canvas) walk(text string, s Style, visit func(g sfnt.GlyphIndex, x float64)) (width float64) {
	f := c.font(s.Weight)
	var previous sfnt.GlyphIndex
	for _, r := range text {
		if s.Caps {
			r = unicode.ToUpper(r)
		}
		g := f.glyph(r)
		pad := 0.0
		switch {
		case s.Ticking && r >= '0' && r <= '9':
			pad = (tickingWidth - g.advance) / 2
		case s.Caps:
			pad = capsPadding
		case previous != 0 && !s.Ticking:
			width += f.kern(previous, g.index)
		}
		if visit != nil {
			visit(g.index, width+pad)
		}
		width = width + g.advance + 2*pad
		previous = g.index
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
	line := c.fit(text, s, r.W)
	s.Size = line.size
	width := line.width()
	height := s.Size * capHeight
	area := Rect{X: r.X + (r.W-width)*s.Align.part(), Y: r.Y + (r.H-height)/2, W: width, H: height}
	clip := c.clipArea()
	label := Label{Text: line.text, Area: area, Visible: area.Within(clip), Shortened: line.shortened}
	label.color = s.Color.Fade(c.opacity)
	label.atEdge = c.edges.touch(c.box(area.Inset(-1)))
	label.under = len(c.quads)
	label.turned = c.turning.angle != 0
	c.Labels = append(c.Labels, label)
	// Accents and tails reach beyond the box of the capitals.
	reach := area.Inset(-s.Size)
	if !reach.Within(clip).Empty() {
		c.drawGlyphs(Point{area.X, area.Bottom()}, line.text, s)
	}
	return width
}

// A fittedLine is text as it is to be drawn.
type fittedLine struct {
	text      string
	size, ems float64
	shortened bool
}

func (l fittedLine) width() float64 { return l.size * l.ems }

func (l fittedLine) overflows(width float64) bool {
	const tolerance = 0.01 // for an area that was cut to the text's own measure
	return l.width() > width+tolerance
}

// fit shrinks a line, and then shortens it, until it is no wider than a width or nothing is left.
func (c *Canvas) fit(text string, s Style, width float64) fittedLine {
	const (
		// Text shrinks to no less than this size, and no less than this part of its own.
		leastSize = 10
		leastPart = 0.65
		// mostPerEm is more characters than fit in an em, so that a very long text is cut down at once.
		mostPerEm = 5
	)
	line := fittedLine{text: text, size: s.Size, ems: c.walk(text, s, nil)}
	if !line.overflows(width) {
		return line
	}
	smallest := min(s.Size, max(leastSize, math.Ceil(s.Size*leastPart)))
	line.size = max(math.Floor(width/line.ems), smallest)

	mostRunes := int(max(width, 0) / line.size * mostPerEm)
	runes := []rune(text)
	for line.overflows(width) && len(runes) > 0 {
		runes = runes[:min(len(runes)-1, mostRunes)]
		line.text = strings.TrimSpace(string(runes)) + "…"
		line.ems = c.walk(line.text, s, nil)
		line.shortened = true
	}
	return line
}

// drawGlyphs draws a line from the left end of its baseline.
func (c *Canvas) drawGlyphs(pen Point, text string, s Style) {
	f := c.font(s.Weight)
	pixelsPerEm := s.Size * c.scale
	size := fixed.Int26_6(pixelsPerEm * subpixels)
	// Small glyphs come in three positions within a pixel, to keep their spacing even.
	const largestSmall = 26
	steps := 3.0
	if pixelsPerEm > largestSmall {
		steps = 1
	}
	left, baseline := c.px(pen.X), c.px(pen.Y)
	c.walk(text, s, func(g sfnt.GlyphIndex, x float64) {
		inSteps := math.Round(x * pixelsPerEm * steps)
		pixel := math.Floor(inSteps / steps)
		step := inSteps - pixel*steps
		shape := int32(g)*int32(weights) + int32(s.Weight)
		key := spriteKey{kind: glyphSprite, size: int32(size), shape: shape, variant: int32(step)}
		picture := c.atlas.get(key, func() *image.RGBA { return f.render(g, size, float32(step/steps)) })
		c.stamp(left+int32(pixel)+picture.dx, baseline+picture.dy, picture.box, s.Color)
	})
}

// Wrap breaks text into lines of a width, at spaces where it can.
func (c *Canvas) Wrap(text string, s Style, width float64) (lines []string) {
	for text != "" {
		end := c.lineEnd(text, s, width)
		lines = append(lines, text[:end])
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// lineEnd returns the bytes of text that go on its first line, which has at least one character.
func (c *Canvas) lineEnd(text string, s Style, width float64) int {
	if c.Measure(text, s) <= width {
		return len(text)
	}
	used := 0.0
	for i, r := range text {
		used += c.Measure(string(r), s)
		if used <= width || i == 0 {
			continue
		}
		// The character that does not fit may itself be the space to break at.
		if space := strings.LastIndexByte(text[:i+1], ' '); space > 0 {
			return space
		}
		return i
	}
	return len(text)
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
