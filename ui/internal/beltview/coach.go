package beltview

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// drawCoach has the press say the line of teaching, in place of the score.
func (v *View) drawCoach(r paint.Rect) {
	const leastSize, widest = 11, 620
	c := v.canvas
	style := c.Strong(16)
	padding := 10.0
	if !v.small {
		style.Size = 21
		padding = 20
		if v.game.Traits().Dealt {
			v.drawQuota(v.onPlate(r.CutLeft(v.plateWidth(quotaWidth)), quotaSize), quotaSize)
			r.CutLeft(16)
		}
		r.CutRight(r.Right() - v.press.X - v.press.W/4)
		r.CutLeft(max(0, r.W-widest))
		scenery.SpeechTail(c, paint.Rect{X: r.Right() - 70, Y: r.Bottom() - 2, W: 52, H: 34})
	}
	defer scenery.Sheet(c, r, 14)()
	r = r.Pad(padding, 0)
	line := v.Coach(v.game, v.soleHand().player, v.soleHand().byKeys)
	if v.showingStars() {
		// The coach is already talking about the next puzzle, which is not yet in sight.
		line = "That's it! Every part is in."
	}
	style.Color = c.Text
	for c.ParagraphHeight(line, style, r.W) > r.H && style.Size > leastSize {
		style.Size--
	}
	c.Paragraph(r.AtMost(r.W, c.ParagraphHeight(line, style, r.W)), line, style)
}
