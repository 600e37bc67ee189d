package beltview

import (
	"fmt"
	"math"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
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
	case v.Opposition != nil && job.Complete():
		return v.attackStatus(job)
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
	return fmt.Sprintf("%s, par %d", moves, job.Block.Par()), v.canvas.Text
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
	// It takes about half a second, since anything over three a second can bring on a seizure.
	pulse := math.Cos(float64(v.game.Ticks()) / 5)
	return c.Bad.Mix(c.Edge, 0.35+0.35*pulse)
}

func (v *View) drawStatuses() {
	for i := range v.jobs {
		job := &v.jobs[i]
		text, color := v.status(job)
		if v.urgency(job) > 0 {
			color = v.canvas.Bad
		}
		v.drawStatus(v.gridOf(job), text, color)
	}
}

// drawStatus puts a tag above a block, or writes beside it where the next block is in the way.
func (v *View) drawStatus(grid paint.Grid, text string, color theme.Color) {
	c := v.canvas
	frame := scenery.FrameOf(grid)
	if !v.belt.Area.Pad(grid.Cell, 0).Has(frame.Middle()) && !v.belt.Area.Has(frame.Corner()) {
		return
	}
	room := frame.W + 0.55*grid.Cell
	switch {
	case !v.belt.Downward:
		v.drawTag(paint.Point{X: frame.Middle().X, Y: v.belt.Area.Y - 5}, room, text, color)
	case v.hasOneBlock():
		v.drawTag(paint.Point{X: frame.Middle().X, Y: frame.Y - 22}, room, text, color)
	default:
		style := c.Strong(13).In(color)
		beside := paint.Rect{X: v.belt.Area.Right() + 6, W: v.area.Right() - v.belt.Area.Right() - 8}
		lines := wrapByClause(c, text, style, beside.W)
		beside.H = float64(len(lines)) * style.LineHeight()
		beside.Y = max(v.belt.Area.Y, frame.Middle().Y-beside.H/2)
		for _, line := range lines {
			c.Write(beside.CutTop(style.LineHeight()), line, style)
		}
	}
}

// wrapByClause breaks a status after its comma or colon first, so that "par" stays with its number.
func wrapByClause(c *paint.Canvas, text string, style paint.Style, width float64) []string {
	end := strings.IndexAny(text, ",:") + 1
	if end == 0 || c.Measure(text, style) <= width {
		return c.Wrap(text, style, width)
	}
	rest := strings.TrimSpace(text[end:])
	return append(c.Wrap(text[:end], style, width), c.Wrap(rest, style, width)...)
}

// drawTag writes on a small plate, in capitals if there is room for them.
func (v *View) drawTag(middle paint.Point, room float64, text string, color theme.Color) {
	const height, padding = 26, 14
	c := v.canvas
	style := c.Caption().In(color).To(paint.Centre)
	style.Caps = c.Measure(text, style)+2*padding <= room
	width := min(room, c.Measure(text, style)+2*padding)
	tag := paint.Around(middle, width, height)
	tag.X = max(tag.X, v.area.X)
	c.Card(tag, height/2, c.Inset, color)
	c.Write(tag.Pad(5, 0), text, style)
}
