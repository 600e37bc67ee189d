package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// captionHeight is the room for the caption over a row of lamps, a row of stars or a bar.
const captionHeight = 18

func (v *View) drawHUD() {
	size := 28.0
	if v.small {
		size = 22
	}
	switch {
	case v.Coach != nil:
		v.drawCoach(v.hud, size)
	case v.game.Traits().Dealt:
		v.drawContractHUD(v.hud, size)
	case v.game.Traits().Still:
		v.drawPuzzleHUD(v.hud, size)
	default:
		v.drawScores(v.hud, size)
	}
}

// drawCoach writes the line of teaching, smaller if it would not fit.
func (v *View) drawCoach(r paint.Rect, size float64) {
	const leastSize = 11
	c := v.canvas
	line := v.Coach(v.game, v.player, v.byKeys)
	style := c.Strong(size * 0.72).In(c.Accent)
	for c.ParagraphHeight(line, style, r.W) > r.H+4 && style.Size > leastSize {
		style.Size--
	}
	c.Paragraph(r.AtMost(r.W, c.ParagraphHeight(line, style, r.W)), line, style)
}

func (v *View) drawScores(r paint.Rect, size float64) {
	const limitWidth, streakWidth, leastSpeedWidth = 84, 150, 110
	c := v.canvas
	traits := v.game.Traits()

	limit := r.CutRight(limitWidth)
	if traits.Misses > 0 {
		v.drawMisses(limit)
	} else if traits.Time > 0 {
		v.drawTimeLeft(limit, size)
	}

	column := min(130, max(68, r.W/6))
	score := paint.Figure{Caption: "Score", Value: fmt.Sprint(v.game.Score())}
	c.Figure(r.CutLeft(column), score, min(50, r.H-22), paint.Start)
	if v.Best != "" && !v.area.Upright() {
		best := paint.Figure{Caption: "Best", Value: v.Best, Color: c.Quiet}
		c.Figure(r.CutLeft(column*0.85), best, size, paint.Start)
	}

	streak := paint.Figure{Caption: "On par in a row", Value: fmt.Sprint(v.game.Stats().Streak), Color: c.Accent}
	if r.W < streakWidth {
		streak.Caption = "Streak"
	}
	c.Figure(r.CutLeft(min(r.W, streakWidth)), streak, size, paint.Start)
	if traits.Quickens && r.W > leastSpeedWidth {
		v.drawSpeed(r.AtMost(min(240, r.W-20), r.H), size)
	}
}

// drawTimeLeft rounds up, so that the clock shows zero only when the game is over.
func (v *View) drawTimeLeft(r paint.Rect, size float64) {
	left := v.game.TimeLeft()
	clock := paint.Figure{Caption: "Time left", Value: wording.Clock(left + conveyor.Second - 1), Ticking: true}
	if v.justWasted() {
		clock.Color = v.canvas.Bad
	}
	v.canvas.Figure(r, clock, size, paint.End)
}

func (v *View) drawSpeed(r paint.Rect, size float64) {
	const slowest, fastest = 8 * conveyor.Second, 2 * conveyor.Second
	// A sliver shows that this is a bar even at the slowest.
	const sliver = 0.05
	c := v.canvas
	label := "Belt speed"
	caption := c.Caption().To(paint.Centre)
	color := c.Accent
	if v.justWasted() {
		label = "Heated by waste"
		caption.Color = c.Bad
		color = c.Bad
	}
	c.Write(r.CutTop(captionHeight), label, caption)
	speed := float64(slowest-v.game.Interval()) / float64(slowest-fastest)
	c.Bar(r.CutTop(size*1.15).AtMost(r.W, 10), sliver+speed, color)
}

func (v *View) drawMisses(r paint.Rect) {
	c := v.canvas
	c.Write(r.CutTop(captionHeight), "Misses", c.Caption().To(paint.End))
	r = r.CutTop(30)
	for i := v.game.Traits().Misses; i > 0; i-- {
		lamp := r.CutRight(20).Middle()
		r.CutRight(6)
		if i > v.game.Stats().Missed {
			c.Disc(lamp, 9, c.Edge)
		} else {
			c.Disc(lamp, 10, c.Bad)
			c.Icon(paint.IconCross, lamp, 14, c.Background)
		}
	}
}

// scorePlace is where a flying score lands.
func (v *View) scorePlace() paint.Point { return v.hud.Corner().Add(24, v.hud.H*0.62) }
