package widget

import (
	"slices"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A line is some text with a caret in it.
type line struct {
	text []rune
	// caret is how many characters are before it.
	caret int
	// limit is the most characters that the text may have.
	limit int
	// selected means that typing replaces all of the text.
	selected bool
	// scrolled is how far a long text has slid to the left, to keep the caret in sight.
	scrolled float64
}

const (
	// linePadding is the space at each end of a line's box, and lineRadius rounds the box's corners.
	linePadding = 14
	lineRadius  = 8
	// caretInset keeps the caret and the selection clear of the box's top and bottom.
	caretInset = 10
)

func lineStyle(c *paint.Canvas) paint.Style { return c.Strong(17) }

func (l *line) String() string { return string(l.text) }

func (l *line) insert(text string) {
	for _, r := range plaintext.Line(text) {
		if l.selected {
			l.clear()
		}
		if len(l.text) < l.limit {
			l.text = slices.Insert(l.text, l.caret, r)
			l.caret++
		}
	}
}

func (l *line) clear() {
	l.text = nil
	l.moveTo(0)
}

// erase removes the selection, or else the character at a place, if there is one.
func (l *line) erase(at int) {
	switch {
	case l.selected:
		l.clear()
	case at >= 0 && at < len(l.text):
		l.text = slices.Delete(l.text, at, at+1)
		l.caret = at
	}
}

func (l *line) moveTo(caret int) {
	l.caret = min(max(caret, 0), len(l.text))
	l.selected = false
}

// step moves the caret left (-1) or right (1). From a selection, it goes to that end.
func (l *line) step(by int) {
	if l.selected {
		by *= len(l.text)
	}
	l.moveTo(l.caret + by)
}

// pointAt puts the caret in the gap that is nearest to a pointer's x, in a line that is drawn in a box.
func (l *line) pointAt(c *paint.Canvas, box paint.Rect, x float64) {
	x += l.scrolled - box.X - linePadding
	caret := 0
	left := 0.0
	for caret < len(l.text) {
		right := c.Measure(string(l.text[:caret+1]), lineStyle(c))
		if x < (left+right)/2 {
			break
		}
		left = right
		caret++
	}
	l.moveTo(caret)
}

// showCaret scrolls as little as it must, so that a click never slides the text from under the pointer.
func (l *line) showCaret(c *paint.Canvas, box paint.Rect) {
	room := box.W - 2*linePadding
	caret := c.Measure(string(l.text[:l.caret]), lineStyle(c))
	width := c.Measure(l.String(), lineStyle(c))
	l.scrolled = min(l.scrolled, caret, max(0, width-room))
	l.scrolled = max(l.scrolled, caret-room)
}

// drawText draws the text alone, and returns the area that it takes.
func (l *line) drawText(c *paint.Canvas, box paint.Rect) paint.Rect {
	defer c.Clip(box.Pad(linePadding-2, 0))()
	area := box.Moved(linePadding-l.scrolled, 0)
	area.W = c.Measure(l.String(), lineStyle(c)) + 1
	if l.selected {
		c.Fill(area.Pad(0, caretInset), c.Accent.Fade(0.35))
	}
	c.Write(area, l.String(), lineStyle(c))
	return area
}

// draw draws the line as one that is being typed in.
func (l *line) draw(c *paint.Canvas, box paint.Rect) {
	c.Card(box, lineRadius, c.Hole, c.Text)
	caret := l.drawText(c, box).Pad(0, caretInset)
	caret.X += c.Measure(string(l.text[:l.caret]), lineStyle(c))
	caret.W = 2
	c.Fill(caret, c.Accent)
}
