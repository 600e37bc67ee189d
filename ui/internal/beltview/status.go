package beltview

import (
	"fmt"
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file is the label over each block.

// status says how a block stands, in words and in a colour.
func (v *View) status(job *conveyor.Job) (string, theme.Color) {
	switch traits := v.game.Traits(); {
	case traits.Kit:
		return v.orderStatus(job)
	case traits.Dealt:
		return v.contractStatus(job)
	case job.Waste() > 0 && v.game.WasteCost() != conveyor.WasteIsFree:
		return v.wasteStatus(job), v.canvas.Bad
	}
	return v.parStatus(job)
}

func (v *View) parStatus(job *conveyor.Job) (string, theme.Color) {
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
	case parts == par && v.game.WasteCost() == conveyor.WasteHeats:
		return "Next part heats the belt", c.Accent
	case parts == par && v.game.WasteCost() == conveyor.WasteTakesTime:
		return "Next part costs time", c.Accent
	case parts > 0:
		return fmt.Sprintf("%d of par %d", parts, par), c.Quiet
	}
	return fmt.Sprint("Par ", par), c.Quiet
}

func (v *View) wasteStatus(job *conveyor.Job) string {
	if v.game.WasteCost() == conveyor.WasteTakesTime {
		return fmt.Sprintf("%d over par: costs time", job.Waste())
	}
	return fmt.Sprintf("%d over par: heat", job.Waste())
}

func (v *View) orderStatus(job *conveyor.Job) (string, theme.Color) {
	if job.Complete() {
		return "Full", v.canvas.Good
	}
	return wording.Count(job.Holes().Count(), "hole"), v.canvas.Quiet
}

func (v *View) contractStatus(job *conveyor.Job) (string, theme.Color) {
	moves := wording.Count(job.Moves, "move")
	switch worth := v.game.Worth(job); {
	case job.Complete():
		return fmt.Sprintf("%s in %s", signed(worth), moves), v.colorFor(worth)
	case job.Overhangs():
		return moves + ", hangs out", v.canvas.Accent
	}
	return moves, v.canvas.Text
}

// urgency rises from 0 to 1 as an incomplete block covers its last stretch.
func (v *View) urgency(job *conveyor.Job) float64 {
	const stretch, lastMoves = conveyor.Spacing / 2, 2
	switch traits := v.game.Traits(); {
	case job.Complete() || traits.Waits || traits.Still:
		return 0
	case traits.Dealt:
		return max(0, float64(lastMoves+1-job.Moves)/lastMoves)
	}
	return max(0, 1-float64(conveyor.BeltLength-job.Position)/float64(stretch))
}

// warningColor pulses, unless the player has turned flashes off or can take all the time that they like.
func (v *View) warningColor() theme.Color {
	c := v.canvas
	if !v.settings().Look.Flashes || v.game.Traits().Dealt {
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
	switch traits := v.game.Traits(); {
	case !v.belt.Downward:
		above := paint.Rect{X: frame.X, Y: v.belt.Area.Y - statusHeight, W: frame.W, H: lineHeight}
		above = above.Pad(-0.25*grid.Cell, 0)
		if above.X > -grid.Cell {
			c.Write(above, text, style.To(paint.Centre))
		}
	case traits.Still && !traits.Kit:
		above := paint.Rect{X: frame.X, Y: frame.Y - 30, W: frame.W, H: lineHeight}
		c.Write(above, text, style.To(paint.Centre))
	default:
		beside := paint.Rect{X: v.belt.Area.Right() + 8, W: v.area.Right() - v.belt.Area.Right() - 10}
		beside.Y = frame.Middle().Y - c.ParagraphHeight(text, style, beside.W)/2
		c.Paragraph(beside, text, style)
	}
}
