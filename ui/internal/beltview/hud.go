package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// captionHeight is the room for the caption over a row of lamps, a row of stars or a bar.
const captionHeight = 18

func (v *View) drawHUD() {
	if v.Coach != nil {
		v.drawCoach(v.hud)
		return
	}
	r := v.hud
	size := figureSize
	if v.small {
		size = 21
		scenery.Plate(v.canvas, r)
		r = r.Pad(10, 3)
	}
	switch {
	case v.game.Traits().Dealt:
		v.drawContractHUD(r, size)
	case v.game.Traits().Still:
		v.drawPuzzleHUD(r, size)
	default:
		v.drawScores(r, size)
	}
}

// platePadding is the room at each side of what is on a plate of its own.
const platePadding = 18

// onPlate gives some figures a plate, unless all share one. It returns the room for them, which holds a size of value.
func (v *View) onPlate(r paint.Rect, size float64) paint.Rect {
	if v.small {
		return r
	}
	r.H = figurePlateHeight(size)
	scenery.Plate(v.canvas, r)
	return r.Pad(platePadding, plateMargin)
}

// plateMargin is the room above and below what is on a plate, and figureSize the size of most values there.
const plateMargin, figureSize = 10, 28.0

func figurePlateHeight(size float64) float64 { return paint.FigureHeight(size) + 2*plateMargin }

// plateWidth returns the room that some figures take, with their plate.
func (v *View) plateWidth(figures float64) float64 {
	if v.small {
		return figures
	}
	return figures + 2*platePadding
}

// drawScore cuts the score, and the best one if there is room, from the left of an area.
func (v *View) drawScore(r *paint.Rect, size float64, best string) {
	c := v.canvas
	scoreSize, column := 44.0, 112.0
	if v.small {
		scoreSize, column = size, 58
	}
	width := column
	if best != "" {
		width += column * 0.8
	}
	plate := v.onPlate(r.CutLeft(v.plateWidth(width)), scoreSize)
	score := paint.Figure{Caption: "Score", Value: fmt.Sprint(v.game.Score())}
	if v.Opposition != nil {
		score = v.Opposition.Figure
	}
	c.Figure(plate.CutLeft(column), score, scoreSize, paint.Start)
	if best != "" {
		c.Figure(plate, paint.Figure{Caption: "Best", Value: best, Color: c.Quiet}, size, paint.Start)
	}
}

func (v *View) drawScores(r paint.Rect, size float64) {
	const limitWidth, streakWidth, speedWidth, leastSpeedWidth = 84, 150, 200, 70
	c := v.canvas
	traits := v.game.Traits()
	middle := r.Middle()
	best := v.Best
	if v.area.Upright() {
		best = ""
	}
	v.drawScore(&r, size, best)
	if traits.Misses > 0 {
		v.drawMisses(v.onPlate(r.CutRight(v.plateWidth(limitWidth)), size))
	} else if traits.Time > 0 {
		v.drawTimeLeft(v.onPlate(r.CutRight(v.plateWidth(limitWidth)), size), size)
	}

	streak := paint.Figure{Caption: "On par in a row", Value: fmt.Sprint(v.game.Stats().Streak), Color: c.Accent}
	width := float64(streakWidth)
	if r.W < streakWidth+speedWidth {
		streak.Caption = "Streak"
		width = 62
	}
	wanted := width
	if traits.Quickens {
		wanted += speedWidth
	}
	if !v.small {
		r = v.onPlate(paint.Around(middle, v.plateWidth(wanted), r.H).Within(r.Pad(12, 0)), size)
	}
	c.Figure(r.CutLeft(min(r.W, width)), streak, size, paint.Start)
	if traits.Quickens && r.W > leastSpeedWidth {
		v.drawSpeed(r.AtMost(min(speedWidth, r.W-8), r.H), size)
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

// drawSpeed shows the belt's speed as a bar, of which the end is red for as much as is due to waste.
func (v *View) drawSpeed(r paint.Rect, size float64) {
	const slowest, fastest = 8 * conveyor.Second, 2 * conveyor.Second
	// A sliver shows that this is a bar even at the slowest.
	const sliver = 0.05
	c := v.canvas
	label := "Speed"
	caption := c.Caption()
	if heat := v.game.Heat(); heat > 0 {
		label = fmt.Sprintf("Heat %d%%", heat)
		caption.Color = c.Bad
	}
	c.Write(r.CutTop(captionHeight), label, caption)
	filled := func(interval float64) float64 { return sliver + (float64(slowest)-interval)/float64(slowest-fastest) }
	interval := float64(v.game.Interval())
	withoutWaste := interval * 100 / float64(100-v.game.Heat())
	bar := r.CutTop(size*1.15).AtMost(r.W, 12)
	c.Bar(bar, filled(interval), c.Bad)
	bar.W = max(bar.H, bar.W*min(1, filled(withoutWaste)))
	c.Round(bar, bar.H/2, c.Accent)
}

func (v *View) drawMisses(r paint.Rect) {
	c := v.canvas
	c.Write(r.CutTop(captionHeight), "Misses", c.Caption().To(paint.End))
	r = r.CutTop(min(r.H, 30))
	for i := v.game.Traits().Misses; i > 0; i-- {
		lamp := r.CutRight(20).Middle()
		r.CutRight(6)
		if i > v.game.Stats().Missed {
			c.Outline(paint.Around(lamp, 19, 19), 10, 2, c.Quiet)
		} else {
			c.Disc(lamp, 10, c.Bad)
			c.Icon(paint.IconCross, lamp, 14, c.Background)
		}
	}
}
