package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file shows how blocks are judged at the gate.

func (v *View) colorFor(points int) theme.Color {
	switch {
	case points < 0:
		return v.canvas.Bad
	case points > 0:
		return v.canvas.Good
	}
	return v.canvas.Accent
}

func signed(points int) string {
	if points == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", points)
}

// lastVerdict returns the newest that is still on show, or nil.
func (v *View) lastVerdict() *verdict {
	if len(v.verdicts) == 0 {
		return nil
	}
	return &v.verdicts[len(v.verdicts)-1]
}

// justWasted reports whether the last block to be judged is still on show, and its waste has cost something.
func (v *View) justWasted() bool {
	last := v.lastVerdict()
	return last != nil && last.waste > 0
}

// drawLeaving draws the blocks that have been judged.
func (v *View) drawLeaving() {
	if v.game.Traits().Still {
		v.drawSolved()
		return
	}
	for _, d := range v.verdicts {
		v.drawStamped(d)
	}
}

// drawStamped stamps a block and hurries it through the gate.
func (v *View) drawStamped(d verdict) {
	c := v.canvas
	grid := v.belt.gridAt(c, conveyor.BeltLength)
	// It gathers speed, and must stay ahead of the next block however fast the belt runs.
	age := v.drawnAge(d.age)
	away := age * age / 160 * grid.Cell
	if v.game.Traits().Dealt {
		const catchUpTicks = 12
		away -= d.short * v.belt.Length() * (1 - paint.EaseOut(age/catchUpTicks))
	} else if next := v.job(d.job.Number + 1); next != nil {
		away = max(away, v.belt.onScreen(v.drawnDistance(next.Position)+conveyor.Spacing-conveyor.BeltLength))
	}
	grid = v.alongBelt(grid, away)
	color := v.colorFor(d.points)
	scenery.Block(c, grid, d.job.Block, d.job.Parts(), color)

	// The stamp comes down in a few fixed sizes, as each is a picture in the atlas.
	const steps, ticksPerStep = 3, 2
	stepsLeft := max(0, steps-d.age/ticksPerStep)
	middle := scenery.FrameOf(grid).Middle()
	c.Disc(middle, grid.Cell*(0.9+0.12*float64(stepsLeft)), color)
	c.Icon(d.stamp(), middle, grid.Cell*1.3, c.Background)
}

func (d verdict) stamp() paint.Icon {
	switch {
	case d.points < 0:
		return paint.IconCross
	case d.job.OnPar():
		return paint.IconStar
	}
	return paint.IconTick
}

// drawPoints has what the last block scored rise from the press.
func (v *View) drawPoints() {
	const riseTicks, fadeTicks, rise = 60, 12, 26
	last := v.lastVerdict()
	if v.game.Traits().Still || v.Opposition != nil || last == nil || last.age >= riseTicks {
		return
	}
	c := v.canvas
	from := v.head.Part(0.5, 0, 0, 0).Corner().Add(0, -10)
	if v.head.Empty() {
		// It keeps beside the press, so that the stroke can be seen.
		from = paint.Point{X: v.press.X - 38, Y: v.belt.Area.Bottom() - 12}
	}
	badge := paint.Around(from.Add(0, -rise*paint.EaseOut(float64(last.age)/riseTicks)), 54, 36)
	defer c.Fade(float64(riseTicks-last.age) / fadeTicks)()
	c.Slab(badge, 17, 3, v.colorFor(last.points))
	c.Write(badge.Moved(0, -1), signed(last.points), c.Heading(23).In(c.Background).To(paint.Centre))
}
