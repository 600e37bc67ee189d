package widget

import (
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Card is a large button for one way to play: a picture, a name, a line about it and the player's progress.
// It suits itself to its shape, with the picture on top or at the left, and drops the line if there is no room.
type Card struct {
	ID, Title, Note string
	Progress        Progress
	// Ground is the colour behind the picture, and Picture draws within an area of any shape.
	Ground  theme.Color
	Picture func(paint.Rect)
	Do      func()
	// Chosen marks the one card of several that is in effect.
	Chosen bool
	Height float64
}

// Progress is the last line of a Card.
type Progress struct {
	Text string
	// Color is the zero Color for a player who has not begun.
	Color theme.Color
	// Star goes before the text. So do the Lamps, lit or not, if there is room.
	Star  bool
	Lamps []bool
}

const (
	cardRadius = 14
	// A card lower than this has its picture at the left.
	leastStackedCard = 84
)

func (card Card) id() string { return card.ID }

func (card Card) height(*paint.Canvas, float64) float64 { return card.Height }

func (card Card) command(m *Menu, nav input.Nav, r paint.Rect) bool {
	return Button{Do: card.Do}.command(m, nav, r)
}

func (card Card) click(m *Menu, at paint.Point, r paint.Rect) { Button{Do: card.Do}.click(m, at, r) }

// cardText is the sizes of a card's words. A note of size 0 is left out.
type cardText struct{ padding, title, note, progress float64 }

func textFor(r paint.Rect, beside bool) cardText {
	switch {
	case r.W >= 250 && r.H >= 180, r.W >= 320 && r.H >= 160:
		return cardText{padding: 13, title: 23, note: 14.5, progress: 13}
	case r.W >= 250 && beside, r.W >= 160 && r.H >= 164:
		return cardText{padding: 9, title: 18, note: 13, progress: 12}
	}
	return cardText{padding: 7, title: 16, progress: 12}
}

func (t cardText) titleHeight() float64    { return t.title * 1.3 }
func (t cardText) progressHeight() float64 { return t.progress*1.2 + t.padding*0.7 }

// noteHeight leaves room for two lines on a narrow card, so that the cards of one row line up.
func (t cardText) noteHeight(c *paint.Canvas, width float64) float64 {
	const oneLineFrom = 15.5 // in ems
	if width >= oneLineFrom*t.note {
		return c.Note(t.note).LineHeight()
	}
	return 2 * c.Note(t.note).LineHeight()
}

func (card Card) draw(m *Menu, r paint.Rect, look paint.Look) {
	c := m.env.Canvas
	beside := r.H < leastStackedCard || r.W > 2.2*r.H
	text := textFor(r, beside)
	c.Round(r.Moved(0, 4), cardRadius, theme.Black.Fade(0.22))
	c.Round(r, cardRadius, c.Panel)

	words := r
	var picture paint.Rect
	if beside {
		picture = words.CutLeft(min(r.H*1.3, r.W*0.36))
	}
	margin := text.padding * 1.3
	note := text.noteHeight(c, r.W-picture.W-2*margin)
	needed := text.titleHeight() + note + text.progressHeight()
	if !beside {
		picture = words.CutTop(r.H - needed - 2*text.padding)
	}
	card.drawPicture(c, r, picture)
	card.drawWords(c, words.Pad(margin, 0).AtMost(r.W, needed), text, note)
	if card.Chosen {
		radius := min(13, r.H/10)
		tick := r.Corner().Add(radius+6, radius+6)
		c.Disc(tick, radius, c.Text)
		c.Icon(paint.IconTick, tick, radius*1.3, c.Panel)
	}

	switch {
	case look.Has(paint.Focused | paint.Pushed):
		c.Outline(r, cardRadius, 3.5, c.Accent)
	case card.Chosen:
		c.Outline(r, cardRadius, 2, c.Text)
	case look.Has(paint.Hovered):
		c.Outline(r, cardRadius, 2, c.Quiet)
	default:
		c.Outline(r, cardRadius, 1.5, c.Edge)
	}
}

func (card Card) drawPicture(c *paint.Canvas, whole, picture paint.Rect) {
	defer c.Clip(picture)()
	// The ground reaches past the picture on the side of the words, so that only its outer corners are round.
	ground := picture
	ground.W = min(whole.W, picture.W+cardRadius)
	ground.H = min(whole.H, picture.H+cardRadius)
	low := card.Ground.Darker(0.45)
	if c.Light() {
		low = card.Ground.Lighter(0.45)
	}
	if c.Bare {
		c.Round(ground, cardRadius, c.Inset)
	} else {
		c.RoundGradient(ground, cardRadius, card.Ground, low)
	}
	if card.Picture != nil {
		card.Picture(picture.Inset(max(5, min(picture.W, picture.H)*0.12)))
	}
}

func (card Card) drawWords(c *paint.Canvas, r paint.Rect, text cardText, noteHeight float64) {
	c.Write(r.CutTop(text.titleHeight()), card.Title, c.Heading(text.title))
	style := c.Note(text.note)
	switch note := r.CutTop(noteHeight); {
	case text.note == 0:
	case noteHeight > style.LineHeight():
		c.Paragraph(note, card.Note, style)
	default:
		c.Write(note, card.Note, style)
	}
	card.Progress.draw(c, r, text.progress)
}

func (p Progress) draw(c *paint.Canvas, r paint.Rect, size float64) {
	const lampPitch, lampRadius = 15, 5
	style := c.Strong(size).In(p.Color)
	if p.Color == (theme.Color{}) {
		style.Color = c.Quiet
	}
	if p.Star {
		c.Icon(paint.IconStar, r.CutLeft(size).Middle(), size+2, style.Color)
		r.CutLeft(size / 2)
	}
	if len(p.Lamps) > 0 && float64(len(p.Lamps))*lampPitch+Gap+c.Measure(p.Text, style) <= r.W {
		for _, lit := range p.Lamps {
			color := c.Edge
			if lit {
				color = style.Color
			}
			c.Disc(r.CutLeft(2*lampRadius).Middle(), lampRadius, color)
			r.CutLeft(lampPitch - 2*lampRadius)
		}
		r.CutLeft(Gap)
	}
	c.Write(r, p.Text, style)
}
