package beltview

import (
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file finds and draws the blocks that are on the belt.

// noBlock is the number of no block, as they are numbered from 1.
const noBlock = 0

// job returns the block on the belt that has a number, or nil.
func (v *View) job(number int) *conveyor.Job {
	for i := range v.jobs {
		if v.jobs[i].Number == number {
			return &v.jobs[i]
		}
	}
	return nil
}

// frontJob returns the block that is nearest the gate, or nil.
func (v *View) frontJob() *conveyor.Job {
	if len(v.jobs) == 0 {
		return nil
	}
	return &v.jobs[0]
}

// firstIncomplete returns the block nearest the gate that still needs work, or nil.
func (v *View) firstIncomplete() *conveyor.Job {
	for i := range v.jobs {
		if !v.jobs[i].Complete() {
			return &v.jobs[i]
		}
	}
	return nil
}

func (v *View) drawJob(job *conveyor.Job) {
	c := v.canvas
	grid := v.gridOf(job)
	text, color := v.status(job)
	edge := c.Edge
	switch {
	case job.Complete():
		edge = color
	case v.urgency(job) > 0:
		edge = v.warningColor()
		color = c.Bad
	case v.ghost.block == job.Number || v.byKeys && v.cursor.block == job.Number:
		edge = c.Accent
	}
	DrawBlock(c, grid, job.Block, job.Parts(), edge)
	c.Mark("block/"+strconv.Itoa(job.Number), CellsOf(grid))
	for _, p := range job.Parts() {
		hanging := p.Part.Form().Fit(forms.Empty, p.At).Outside
		v.markHanging(grid, p, hanging, "")
	}
	v.drawMarks(job, grid)
	v.drawStatus(grid, text, c.Caption().In(color))
}

func (v *View) drawHint() {
	c := v.canvas
	hint, number, ok := v.game.Hint()
	if !ok {
		return
	}
	p := hint.Placement
	grid := v.gridOf(v.job(number))
	eachCell(grid, p, p.Part.Form(), func(cell paint.Rect) {
		if hint.Lift {
			c.Wash(cell, c.Hole.Fade(0.55))
			c.Write(cell.Inset(2), "Lift", c.Strong(cell.W/3).To(paint.Centre))
		} else {
			c.Ghost(cell, colorOf(c, p.Part.Shape))
			c.Disc(cell.Middle(), cell.W/8, colorOf(c, p.Part.Shape))
		}
	})
}
