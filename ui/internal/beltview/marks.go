package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file shows what has just happened to a part in a block.

func (v *View) drawMarks(job *conveyor.Job, grid paint.Grid) {
	for _, m := range v.marks {
		if m.block == job.Number && m.blocked != forms.Empty {
			v.drawBlocked(m, grid)
		}
	}
}

// drawBlocked crosses out the cells that were in a drop's way.
func (v *View) drawBlocked(m mark, grid paint.Grid) {
	const fadeTicks = 15
	c := v.canvas
	defer c.Fade(float64(blockedTicks-m.age) / fadeTicks)()
	eachCell(grid, m.placement, m.blocked, func(cell paint.Rect) {
		c.Wash(cell, c.Bad.Fade(0.85))
		c.Icon(paint.IconCross, cell.Middle(), cell.W*0.6, c.Background)
	})
}

// seating returns the mark of a block's last part, if that is still settling.
func (v *View) seating(job *conveyor.Job) (mark, bool) {
	parts := job.Parts()
	for _, m := range slices.Backward(v.marks) {
		if m.block == job.Number && m.blocked == forms.Empty && m.age < seatTicks {
			return m, len(parts) > 0 && parts[len(parts)-1] == m.placement
		}
	}
	return mark{}, false
}

// drawSeated lets a part fall the last bit of the way into its place, where it shines for a moment.
func (v *View) drawSeated(m mark, grid paint.Grid) {
	const fallTicks = 4
	c := v.canvas
	if !v.calm() {
		height := max(0, 1-float64(m.age)/fallTicks)
		grid = c.GridAt(grid.Corner.Add(0, -0.16*grid.Cell*height), grid.Cell)
	}
	scenery.Placed(c, grid, m.placement)
	if v.settings().Look.Flashes {
		scenery.Silhouette(c, grid, m.placement, theme.White.Fade(0.45*(1-float64(m.age)/seatTicks)))
	}
}
