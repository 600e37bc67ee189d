package screen

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file shows a notice during a game, which can spare only a small area for it.

// drawNoticeIn keeps the first notice to the top of an area. One that does not fit shows a few lines at a time.
func (all *Notices) drawNoticeIn(c *paint.Canvas, area paint.Rect) {
	const widest, padding, leading = 600, 8, 1.25
	const largest, smallest = 14, 12
	n := &all.waiting[0]
	area = area.AtMost(widest, area.H)
	style := noticeStyle(c)
	var lines []string
	var linesInAPage int
	for size := largest; size >= smallest; size-- {
		style.Size = float64(size)
		lines = c.Wrap(n.text, style, area.W-2*padding)
		linesInAPage = max(1, int((area.H-padding/2)/(style.Size*leading)))
		if len(lines) <= linesInAPage {
			break
		}
	}
	pages := (len(lines) + linesInAPage - 1) / linesInAPage
	page := pages * n.age / (n.age + n.left)
	lineHeight := math.Floor(style.Size * leading)
	// A card that is nearly as high as a strip takes all of it, so that nothing peeps out from behind.
	height := float64(min(len(lines), linesInAPage))*lineHeight + 3*padding
	if height+2*padding > area.H {
		height = area.H
	}
	n.area = area.CutTop(height)

	defer n.drawCard(c)()
	lines = lines[page*linesInAPage : min(len(lines), (page+1)*linesInAPage)]
	words := n.area.AtMost(n.area.W, float64(len(lines))*lineHeight)
	for _, line := range lines {
		c.Write(words.CutTop(lineHeight), line, style)
	}
}
