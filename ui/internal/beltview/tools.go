package beltview

import (
	"fmt"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file shows the tools that the player of a contract holds, and what they do.

// toolArea returns the place of one of the tools that the player holds. They are as large as they can be.
func (v *View) toolArea(i int) paint.Rect {
	const largest, gap = 60, 6
	r := v.tools
	count := len(v.contract.Tools)
	columns, pitch := 1, 0.0
	for across := count; across >= 1; across-- {
		rows := (count + across - 1) / across
		fitting := min(largest+gap, (r.W+gap)/float64(across), (r.H+gap)/float64(rows))
		if fitting > pitch {
			columns, pitch = across, fitting
		}
	}
	first := paint.Rect{X: r.X, Y: r.Y, W: pitch - gap, H: pitch - gap}
	return first.Moved(float64(i%columns)*pitch, float64(i/columns)*pitch)
}

func (v *View) drawTools() {
	c := v.canvas
	if v.tools.Empty() {
		return
	}
	for i, held := range v.contract.Tools {
		r := v.toolArea(i)
		drawToolBadge(c, r, held.Tool)
		if v.usedTool.Tool == held.Tool && v.usedToolTicks > 0 {
			c.Outline(r.Inset(-3), r.W/4, 3, c.Accent.Fade(float64(v.usedToolTicks)/toolGlowTicks*3))
		}
		corner := paint.Point{X: r.Right() - 4, Y: r.Y + 4}
		radius := min(countRadius, r.W/3)
		switch {
		case held.Uses == 0:
			c.Round(r, r.W/5, c.Background.Fade(0.6))
		case held.Uses > 0:
			drawCount(c, corner, radius, strconv.Itoa(held.Uses))
		case held.Copies > 1:
			drawCount(c, corner, radius, fmt.Sprint("×", held.Copies))
		}
	}
}

func drawToolBadge(c *paint.Canvas, r paint.Rect, tool conveyor.Tool) {
	c.Card(r, r.W/5, scenery.ToolGround(c.Base(), tool), c.Edge)
	c.Picture(r.Inset(r.W/10), scenery.ToolPicture(tool))
}

const countRadius = 11

// drawCount draws a small number on a disc.
func drawCount(c *paint.Canvas, middle paint.Point, radius float64, text string) {
	c.Disc(middle, radius, c.Text)
	style := c.Heading(min(14, radius+2)).In(c.Background).To(paint.Centre)
	c.Write(paint.Around(middle, 2*radius, 2*radius), text, style)
}

// drawUsedTool names the tool that has just made a difference, since it may act unasked.
func (v *View) drawUsedTool() {
	const height, fadeTicks = 34, 12
	if v.usedToolTicks == 0 {
		return
	}
	c := v.canvas
	defer c.Fade(float64(v.usedToolTicks) / fadeTicks)()
	style := c.Strong(15).In(c.Accent)
	middle := paint.Point{X: v.belt.Area.Middle().X, Y: v.belt.Area.Bottom() + 4}
	if v.belt.Downward {
		middle.Y -= height / 2
	}
	text := aboutUse(&v.usedTool)
	tag := paint.Around(middle, c.Measure(text, style)+height+22, height)
	c.Card(tag, 10, c.Inset, c.Accent)
	drawToolBadge(c, tag.CutLeft(height).Inset(3), v.usedTool.Tool)
	tag.CutLeft(7)
	c.Write(tag, text, style)
}

// aboutUse names the tool of a ToolUsed event, with what it gave.
func aboutUse(used *conveyor.Event) string {
	switch {
	case used.Moves > 0:
		return fmt.Sprintf("%s: %s back", used.Tool.Title(), wording.Count(used.Moves, "move"))
	case used.Points > 0:
		return fmt.Sprintf("%s: %s more", used.Tool.Title(), wording.Count(used.Points, "point"))
	}
	return used.Tool.Title()
}

// drawToolsFor pins to a block's corner the tools that would change its score.
func (v *View) drawToolsFor(job *conveyor.Job, grid paint.Grid) {
	// What would save an incomplete block is news only when it is next to be judged.
	if !v.game.Traits().Dealt || !job.Complete() && v.placeInLine(job) > 0 {
		return
	}
	side := max(20, 0.62*grid.Cell)
	frame := scenery.FrameOf(grid)
	for i, tool := range v.game.ToolsFor(job) {
		middle := paint.Point{X: frame.Right() - float64(i)*(side+2), Y: frame.Bottom()}
		drawToolBadge(v.canvas, paint.Around(middle.Add(-side/3, 0), side, side), tool)
	}
}
