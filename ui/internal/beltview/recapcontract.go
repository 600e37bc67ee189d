package beltview

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file tells an ended contract.

func (v *View) batchesChart() catalog.Chart {
	chart := catalog.Chart{Caption: "Every batch", Key: keyTo(v.canvas, v.match.History.Blocks), Lines: 3.8}
	chart.Draw = func(r paint.Rect, shown float64) {
		for batch := range int(shown * float64(conveyor.ContractBatches())) {
			v.drawBatch(r.Column(batch, conveyor.ContractBatches(), r.W/90), batch)
		}
	}
	return chart
}

// drawBatch draws a box with a batch's blocks, and under them the tool that it earned or else its number.
func (v *View) drawBatch(r paint.Rect, batch int) {
	c := v.canvas
	history := &v.match.History
	radius := r.W / 8
	label := c.Strong(min(15, r.W/2.4)).In(c.Quiet).To(paint.Centre)
	c.Round(r, radius, c.Panel)
	if batch == v.contract.Passed && v.game.Reason() == conveyor.QuotaMissed {
		c.Outline(r, radius, 2, c.Bad)
		label.Color = c.Bad
	}
	r = r.Inset(r.W / 12)
	foot := r.CutBottom(min(r.W*0.8, r.H*0.42))
	switch {
	case batch < len(history.Tools):
		drawToolBadge(c, foot.AtMost(foot.H, foot.H), history.Tools[batch])
	case batch < v.contract.Passed:
		c.Icon(paint.IconTick, foot.Middle(), foot.H*0.7, c.Good)
	default:
		c.Write(foot, fmt.Sprint(batch+1), label)
	}

	across, down := 3.0, 2.0
	if r.H > r.W {
		across, down = down, across
	}
	pitch := c.Snap(min(r.W/across, r.H/down))
	grid := c.GridAt(r.Middle().Add(-pitch*(across-0.14)/2, -pitch*down/2), pitch)
	for i := range conveyor.BlocksPerBatch() {
		mark := scenery.BlankMark
		if block := batch*conveyor.BlocksPerBatch() + i; block < len(history.Blocks) {
			mark = outcomeLooks[history.Blocks[block]].mark
		}
		drawMark(c, grid.At(i%int(across), i/int(across)), mark)
	}
}

// contractLesson looks first at the batch that lost the contract, if one did.
func (v *View) contractLesson() catalog.Lesson {
	history := &v.match.History
	var lostBatch []match.BlockOutcome
	if v.game.Reason() == conveyor.QuotaMissed {
		lostBatch = history.Blocks[v.contract.Passed*conveyor.BlocksPerBatch():]
	}
	switch clumsiest := &history.Clumsiest; {
	case slices.Contains(lostBatch, match.BlockMissed):
		const text = "Block %d was missed with %s open. A miss takes a point away, so filling it was worth 2."
		miss := &history.LastMiss
		return v.betterWay(miss, fmt.Sprintf(text, miss.Number, wording.Count(miss.Holes().Count(), "hole")))
	case slices.Contains(lostBatch, match.BlockWorthless):
		return overhangLesson()
	case clumsiest.Number > 0:
		const text = "Block %d took %d parts, and each is a move. With the right ones it takes %d."
		took := len(clumsiest.Parts())
		return v.betterWay(clumsiest, fmt.Sprintf(text, clumsiest.Number, took, clumsiest.Block.Par()))
	case len(lostBatch) > 0:
		const text = "Six plain blocks make 6 points. For a quota of %d, take a tool that earns more."
		return catalog.Lesson{Caption: "Next time", Text: fmt.Sprintf(text, v.contract.Batch.Quota)}
	}
	return v.beltLesson()
}
