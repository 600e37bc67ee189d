package beltview

import (
	"fmt"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// drawOutlook shows what the choice is made for: the bag, the tools that are held, and the batches to come.
// Pressing it opens the sheet that explains those tools.
func (v *View) drawOutlook(r paint.Rect) {
	c := v.canvas
	scenery.Plate(c, r)
	c.Mark("bag", r)
	r = r.Pad(16, min(14, r.H/14))
	var terms paint.Rect
	if r.W < 400 {
		terms = r.CutBottom(r.H / 2)
	} else {
		terms = r.CutRight(r.W * 0.46)
		r.CutRight(12)
	}
	owned := v.contract.Owned
	caption := fmt.Sprintf("Your bag: %d parts", owned.Parts())
	top := r.CutTop(captionHeight)
	c.Write(top.CutLeft(c.Measure(caption, c.Caption())+8), caption, c.Caption())
	v.drawHeldTools(top)
	drawKit(c, r, owned)

	const leastForSchedule = 70
	if terms.H > leastForSchedule {
		v.drawSchedule(terms)
		return
	}
	batch := v.contract.Batch
	caption = fmt.Sprintf("Batch %d: quota %d", v.contract.Passed+1, batch.Quota)
	c.Write(terms.CutTop(captionHeight), caption, c.Caption().In(c.Accent))
	terms.CutTop(terms.H / 10)
	about := fmt.Sprintf("Blocks %d moves apart, which need %d singles.", batch.Moves, batch.Singles)
	writeToFit(c, terms, about, c.Note(16).In(c.Text))
}

// drawHeldTools draws their badges in a row. They may stand a little out of its top and bottom.
func (v *View) drawHeldTools(row paint.Rect) {
	const gap = 2
	pitch := min(row.H*1.5, row.W/float64(len(v.contract.Tools)))
	for _, held := range v.contract.Tools {
		drawToolBadge(v.canvas, paint.Around(row.CutLeft(pitch).Middle(), pitch-gap, pitch-gap), held.Tool)
	}
}

// drawSchedule shows the terms of each batch that is left, since a tool is kept to the end.
func (v *View) drawSchedule(r paint.Rect) {
	c := v.canvas
	names := [...]string{"Batch", "Quota", "Moves a block", "Singles needed"}
	heads := r.CutLeft(min(116, r.W*0.4))
	for row, name := range names {
		c.Write(heads.Row(row, len(names), 0), name, c.Note(14))
	}
	left := v.contract.Schedule[v.contract.Passed:]
	for i, batch := range left {
		column := r.Column(i, conveyor.ContractBatches()-1, 0)
		style := c.Strong(15).To(paint.Centre)
		if i == 0 {
			c.Outline(column.Pad(1, -3), 7, 2, c.Accent)
			style.Color = c.Accent
		}
		for row, figure := range [...]int{v.contract.Passed + 1 + i, batch.Quota, batch.Moves, batch.Singles} {
			c.Write(column.Row(row, len(names), 0), strconv.Itoa(figure), style)
		}
	}
}
