package twomenus

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// draw has the picture above the words or, in a low area, beside them.
func (p portrait) draw(c *paint.Canvas, r paint.Rect) {
	const leastStacked, leastStackedWithKeys, tallestPicture = 160, 200, 120
	if r.H < leastStacked || len(p.actions) > 0 && r.H < leastStackedWithKeys {
		p.drawBeside(c, r.Pad(10, 3))
		return
	}
	r = r.Inset(14)
	title, note := c.Heading(20).To(paint.Centre), c.Note(15).To(paint.Centre)
	const titleGap, lowestPicture = 10, 50
	words := title.LineHeight() + titleGap
	words += c.ParagraphHeight(p.note, note, r.W) + p.keysHeight(r.W, r.H-words-lowestPicture)
	r = r.AtMost(r.W, words+tallestPicture)
	p.picture(c, r.CutTop(r.H-words).Pad(0, 4))
	c.Write(r.CutTop(title.LineHeight()+titleGap), p.title, title)
	c.Paragraph(r, p.note, note)
	p.drawKeys(c, r.AtMost(190*float64(keysAcross(r.W)), r.H))
}

func (p portrait) drawBeside(c *paint.Canvas, r paint.Rect) {
	p.picture(c, r.CutLeft(min(r.W*0.24, r.H*1.5)).Pad(0, 4))
	r.CutLeft(10)
	title, note := c.Heading(min(18, max(14, r.H/5))), c.Note(min(15, max(12, r.H/6)))
	under := c.ParagraphHeight(p.note, note, r.W) + p.keysHeight(r.W, r.H-title.LineHeight())
	if title.LineHeight()+under > r.H {
		c.Write(r, p.title, title)
		return
	}
	r = r.AtMost(r.W, title.LineHeight()+under)
	c.Write(r.CutTop(title.LineHeight()), p.title, title)
	c.Paragraph(r, p.note, note)
	p.drawKeys(c, r)
}

const keyLine = paint.HintHeight + 4

func keysAcross(width float64) int {
	const leastForTwo = 330
	if width < leastForTwo {
		return 1
	}
	return 2
}

// keysHeight returns what the keys take of some room, which is whole lines.
func (p portrait) keysHeight(width, room float64) float64 {
	return keyLine * float64(min(len(p.actions)/keysAcross(width), int(room/keyLine)))
}

// drawKeys draws as many as fit in an area.
func (p portrait) drawKeys(c *paint.Canvas, r paint.Rect) {
	across := keysAcross(r.W)
	for some := range slices.Chunk(p.actions, across) {
		if r.H < keyLine-1 {
			return
		}
		line := r.CutTop(keyLine)
		for i, action := range some {
			p.drawKey(c, line.Column(i, across, 4), action)
		}
	}
}

func (p portrait) drawKey(c *paint.Canvas, r paint.Rect, action input.Action) {
	key := p.player.Label(action)
	if p.player.Holds(action) {
		c.Round(r, 6, c.Accent.Fade(0.25))
	}
	c.Hints(r.Pad(2, 0), []paint.Hint{{Keys: key, Does: action.Label()}})
}
