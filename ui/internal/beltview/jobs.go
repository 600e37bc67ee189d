package beltview

import (
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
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
	var edge theme.Color
	switch {
	case job.Complete():
		_, edge = v.status(job)
	case v.urgency(job) > 0:
		edge = v.warningColor()
	default:
		edge = v.edgeForHands(job)
	}
	parts := job.Parts()
	if settling, found := v.seating(job); found {
		scenery.Block(c, grid, job.Block, parts[:len(parts)-1], edge)
		v.drawSeated(settling, grid)
	} else {
		scenery.Block(c, grid, job.Block, parts, edge)
	}
	c.Mark("block/"+strconv.Itoa(job.Number), scenery.CellsOf(grid))
	for _, p := range parts {
		hanging := p.Part.Form().Fit(forms.Empty, p.At).Outside
		v.markHanging(grid, p, hanging, "")
	}
	v.drawMarks(job, grid)
	v.drawToolsFor(job, grid)
}

// edgeForHands returns the colour of the hand that is at work on a block, or one that is neither's if both are.
func (v *View) edgeForHands(job *conveyor.Job) theme.Color {
	edge := scenery.NoEdge
	for _, h := range v.hands {
		if !h.isOn(job) {
			continue
		}
		if edge != scenery.NoEdge {
			return v.canvas.Text
		}
		edge = h.colorOr(v.canvas.Accent)
	}
	return edge
}

func (v *View) drawHint() {
	c := v.canvas
	hint, number, ok := v.game.Hint()
	if !ok {
		return
	}
	p := hint.Placement
	grid := v.gridOf(v.job(number))
	colors := scenery.PaletteOf(c.Base())
	if hint.Lift {
		scenery.Silhouette(c, grid, p, colors.Hollow.Fade(0.7))
	} else {
		scenery.Silhouette(c, grid, p, colorOf(c, p.Part.Shape).Fade(0.3))
	}
	eachCell(grid, p, p.Part.Form(), func(cell paint.Rect) {
		if hint.Lift {
			c.Write(cell.Inset(2), "Lift", c.Strong(cell.W/3).In(theme.White).To(paint.Centre))
		} else {
			c.Disc(cell.Middle(), cell.W/6, colorOf(c, p.Part.Shape))
		}
	})
}

func colorOf(c *paint.Canvas, shape conveyor.Shape) theme.Color {
	return scenery.PartColor(c.Base(), shape)
}

// eachCell visits some of a placed part's cells.
func eachCell(grid paint.Grid, p conveyor.Placement, cells forms.Form, visit func(paint.Rect)) {
	for at := range cells.Cells() {
		visit(grid.At(p.At.X+at.X, p.At.Y+at.Y))
	}
}
