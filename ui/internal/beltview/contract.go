package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file shows what a contract has around its belt: the quota, the next parts and the tools.

// The width of the quota with its boxes, and the size of its figure, on a plate of their own.
const quotaWidth, quotaSize = 350, 20

func (v *View) drawContractHUD(r paint.Rect, size float64) {
	quota := r.AtMost(v.plateWidth(quotaWidth), r.H)
	v.drawScore(&r, size, "")
	if v.small {
		v.drawQuota(r.AtMost(quotaWidth, r.H), size*0.8)
	} else {
		v.drawQuota(v.onPlate(quota.Within(r), quotaSize), quotaSize)
	}
}

// drawQuota shows the batch's six blocks as a row of boxes, with what each has scored.
func (v *View) drawQuota(r paint.Rect, size float64) {
	c := v.canvas
	status := v.contract
	if len(status.Offers) > 0 && v.passedBatch.Batch.Quota > 0 {
		status = v.passedBatch
	}
	figure := paint.Figure{
		Caption: fmt.Sprintf("Batch %d of %d", min(status.Passed+1, len(status.Schedule)), len(status.Schedule)),
		Value:   fmt.Sprintf("Quota: %d of %d", status.Points, status.Batch.Quota),
	}
	if status.Points >= status.Batch.Quota {
		figure.Color = c.Good
	}
	boxes := r.CutRight(min(r.W-104, float64(conveyor.BlocksPerBatch())*33))
	r.CutRight(4)
	c.Figure(r, figure, size, paint.Start)
	needed := len(status.Judged) + status.Batch.Quota - status.Points
	for i := range conveyor.BlocksPerBatch() {
		box := boxes.Column(i, conveyor.BlocksPerBatch(), boxes.W/50)
		box = box.AtMost(box.W, box.W)
		switch {
		case i < len(status.Judged):
			v.drawJudgedBox(box, status.Judged[i])
		case i < needed:
			c.Outline(box, box.W/6, 2, c.Accent)
		default:
			c.Dots(box, c.Quiet)
		}
	}
}

// drawJudgedBox draws a crate for a block that scored a point, and the number for any other.
func (v *View) drawJudgedBox(box paint.Rect, points int) {
	c := v.canvas
	if points == 1 {
		scenery.Crate(c, box, false)
		return
	}
	c.Round(box, box.W/6, v.colorFor(points))
	c.Write(box, signed(points), c.Heading(box.W/2).In(c.Background).To(paint.Centre))
}

// drawNext shows the parts that will be dealt next. Pressing it opens the bag.
func (v *View) drawNext() {
	c := v.canvas
	r := v.next
	colors := scenery.PaletteOf(c.Base())
	ground := colors.Hollow.Mix(colors.Wood, 0.14)
	c.Round(r, 10, ground)
	c.Mark("bag", r)
	label := c.Caption().In(colors.Glow)
	if v.soleHand().hovering(r) {
		c.Outline(r, 10, 2, colors.Glow)
	}
	c.Write(r.CutTop(min(26, r.H/3)).Pad(9, 0), "Next", label)
	r = r.Pad(4, 2)
	next := v.contract.Next
	for i, shape := range next {
		place := r.Column(i, len(next), 4)
		part := conveyor.Part{Shape: shape}
		scenery.Part(c, part, place.Middle(), min(place.W/cellsAcross(shape), place.H/2.4))
	}
}
