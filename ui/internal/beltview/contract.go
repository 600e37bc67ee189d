package beltview

import (
	"fmt"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file shows what a contract has around its belt: the quota, the next parts and the tools.

func (v *View) drawContractHUD(r paint.Rect, size float64) {
	const widestQuota = 420
	c := v.canvas
	score := paint.Figure{Caption: "Score", Value: fmt.Sprint(v.game.Score())}
	quota := r.AtMost(widestQuota, r.H)
	scoreArea := r.CutLeft(min(130, max(56, r.W/6)))
	c.Figure(scoreArea, score, min(50, r.H-22), paint.Start)
	v.drawQuota(quota.Within(r), size)
}

// drawQuota shows the batch's six blocks as a row of boxes, with what each has scored.
func (v *View) drawQuota(r paint.Rect, size float64) {
	c := v.canvas
	status := v.contract
	if v.offerWaits() {
		status = v.passedBatch
	}
	figure := paint.Figure{
		Caption: fmt.Sprintf("Batch %d of %d", min(status.Passed+1, conveyor.Batches), conveyor.Batches),
		Value:   fmt.Sprintf("Quota %d of %d", status.Points, status.Batch.Quota),
	}
	if status.Points >= status.Batch.Quota {
		figure.Color = c.Good
	}
	boxes := r.CutRight(min(r.W*0.5, conveyor.BatchBlocks*34))
	c.Figure(r, figure, size*0.72, paint.Start)
	boxes.H = paint.FigureHeight(size)
	for i := range conveyor.BatchBlocks {
		box := boxes.Column(i, conveyor.BatchBlocks, boxes.W/50)
		box = box.AtMost(box.W, box.W)
		if i >= len(status.Judged) {
			c.Outline(box, box.W/6, 1.5, c.Quiet)
			continue
		}
		points := status.Judged[i]
		c.Round(box, box.W/6, v.colorFor(points))
		c.Write(box, signed(points), c.Heading(box.W/2).In(c.Background).To(paint.Centre))
	}
}

// drawNext shows the parts that will be dealt next. Pressing it opens the bag.
func (v *View) drawNext() {
	c := v.canvas
	r := v.next
	c.Card(r, 10, c.Panel.Mix(c.Inset, 0.5), c.Edge)
	c.Mark("bag", r)
	c.Write(r.CutTop(min(24, r.H/3)).Pad(8, 0), "Next", c.Caption())
	r = r.Pad(4, 2)
	next := v.contract.Next
	for i, shape := range next {
		place := r.Column(i, len(next), 4)
		part := conveyor.Part{Shape: shape}
		DrawPart(c, part, place.Middle(), min(place.W/cellsAcross(shape), place.H/2.4))
	}
}

// toolArea returns the place of one of the tools that the player holds.
func (v *View) toolArea(i int) paint.Rect {
	const largest, gap = 52, 6
	r := v.tools
	side := min(largest, r.W, r.H)
	if r.H > r.W {
		side = min(side, r.H/float64(len(v.contract.Tools))-gap)
		return paint.Rect{X: r.X, Y: r.Y + float64(i)*(side+gap), W: side, H: side}
	}
	side = min(side, r.W/float64(len(v.contract.Tools))-gap)
	return paint.Rect{X: r.X + float64(i)*(side+gap), Y: r.Y, W: side, H: side}
}

func (v *View) drawTools() {
	c := v.canvas
	if v.tools.Empty() {
		return
	}
	for i, held := range v.contract.Tools {
		r := v.toolArea(i)
		drawToolBadge(c, r, held.Tool)
		if v.usedTool == held.Tool && v.usedToolTicks > 0 {
			c.Outline(r.Inset(-3), r.W/4, 3, c.Accent.Fade(float64(v.usedToolTicks)/toolGlowTicks*3))
		}
		switch {
		case held.Uses == 0:
			c.Round(r, r.W/5, c.Background.Fade(0.6))
		case held.Uses > 0:
			drawCount(c, paint.Point{X: r.Right() - 4, Y: r.Y + 4}, strconv.Itoa(held.Uses))
		case held.Copies > 1:
			drawCount(c, paint.Point{X: r.Right() - 4, Y: r.Y + 4}, fmt.Sprint("×", held.Copies))
		}
	}
}

func drawToolBadge(c *paint.Canvas, r paint.Rect, tool conveyor.Tool) {
	c.Card(r, r.W/5, scenery.ToolGround(c.Theme, tool), c.Edge)
	c.Picture(r.Inset(r.W/10), scenery.ToolPicture(tool))
}

// drawCount draws a small number on a disc.
func drawCount(c *paint.Canvas, middle paint.Point, text string) {
	const radius = 11
	c.Disc(middle, radius, c.Text)
	c.Write(paint.Around(middle, 2*radius, 2*radius), text, c.Heading(13).In(c.Background).To(paint.Centre))
}
