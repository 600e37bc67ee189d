package beltview

import (
	"fmt"
	"math"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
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

// urgency rises from 0 to 1 as an incomplete block covers its last stretch.
func (v *View) urgency(job *conveyor.Job) float64 {
	const stretch = conveyor.Spacing / 2
	if job.Complete() || v.game.Traits().Waits {
		return 0
	}
	return max(0, 1-float64(conveyor.BeltLength-job.Position)/float64(stretch))
}

// status says how a block stands, in words and in a colour.
func (v *View) status(job *conveyor.Job) (string, theme.Color) {
	c := v.canvas
	parts := len(job.Parts())
	par := job.Block.Par()
	still := v.game.Traits().Still
	switch {
	case job.OnPar():
		return "Complete, on par", c.Good
	case job.Complete() && job.Overhangs() && (still || v.game.Worth(job) == 0):
		return "Hanging out, no point", c.Accent
	case job.Complete() && still:
		return fmt.Sprintf("%d parts, but par is %d", parts, par), c.Accent
	case job.Complete():
		return "Complete", c.Good
	case parts > 0:
		return fmt.Sprintf("%d of par %d", parts, par), c.Quiet
	}
	return fmt.Sprint("Par ", par), c.Quiet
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

// warningColor pulses, unless the player has turned flashes off.
func (v *View) warningColor() theme.Color {
	c := v.canvas
	if !v.settings().Look.Flashes {
		return c.Bad
	}
	pulse := math.Cos(float64(v.game.Ticks()) / 5)
	return c.Bad.Mix(c.Edge, 0.35+0.35*pulse)
}

// drawStatus writes above a block, or beside it where the next block is in the way.
func (v *View) drawStatus(grid paint.Grid, text string, style paint.Style) {
	const lineHeight = 22
	c := v.canvas
	frame := frameOf(grid)
	switch {
	case !v.belt.Downward:
		above := paint.Rect{X: frame.X, Y: v.belt.Area.Y - statusHeight, W: frame.W, H: lineHeight}
		above.X -= 0.25 * grid.Cell
		above.W += 0.5 * grid.Cell
		if above.X > -grid.Cell {
			c.Write(above, text, style.To(paint.Centre))
		}
	case v.game.Traits().Still:
		above := paint.Rect{X: frame.X, Y: frame.Y - 30, W: frame.W, H: lineHeight}
		c.Write(above, text, style.To(paint.Centre))
	default:
		beside := paint.Rect{X: v.belt.Area.Right() + 8, W: v.area.Right() - v.belt.Area.Right() - 10}
		beside.Y = frame.Middle().Y - c.ParagraphHeight(text, style, beside.W)/2
		c.Paragraph(beside, text, style)
	}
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
