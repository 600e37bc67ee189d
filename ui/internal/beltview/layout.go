package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// layout is where everything goes. What there is no room for is empty.
type layout struct {
	area paint.Rect
	belt Belt
	// gateDepth is the room past the belt's end.
	gateDepth  float64
	hud, pause paint.Rect
	// bin is the card behind the slots.
	bin     paint.Rect
	slots   [conveyor.Shapes]paint.Rect
	buttons []button
	hints   paint.Rect
	small   bool
}

type button struct {
	label string
	area  paint.Rect
}

// The buttons' labels.
const (
	turnButton = "Turn"
	rushButton = "Rush"
	undoButton = "Undo"
	hintButton = "Hint"
)

const leastCell = 24

func (v *View) arrange(area paint.Rect, playing bool) {
	v.layout = layout{area: area, buttons: v.buttons[:0], small: area.Short() || !area.Wide()}
	rules, labels := v.game.Traits(), []string{turnButton, rushButton}
	if rules.Undo {
		labels = []string{turnButton, undoButton}
	}
	if rules.Hints {
		labels = append(labels, hintButton)
	}
	if !playing {
		labels = nil
	}
	if area.Upright() {
		v.arrangeUpright(area, labels)
	} else {
		v.arrangeAcross(area, labels)
	}
}

func (v *View) arrangeAcross(area paint.Rect, labels []string) {
	margin, rest := area.Margin(), area
	rest.CutTop(margin * 0.7)
	binHeight, hudHeight := 160.0, 72.0
	if area.Short() {
		binHeight, hudHeight = 76, 48
	}
	v.hud = rest.CutTop(hudHeight).Pad(margin, 0)
	v.pause = paint.Rect{X: v.hud.Right() - 48, Y: v.hud.Y, W: 48, H: 48}
	v.hud.W -= 48 + 16
	rest.CutBottom(margin * 0.6)
	if labels == nil {
		binHeight = 0
	} else if area.H >= 640 {
		v.hints = rest.CutBottom(paint.HintHeight).AtMost(min(880, area.W-2*margin), 99)
		rest.CutBottom(20)
	}

	// Above the belt goes each block's label.
	const labelHeight = 28
	v.gateDepth = min(130, max(44, area.W*0.1))
	cell := min((area.W-v.gateDepth)/(3*leastSpacing+blockSide+0.3), (rest.H-binHeight-labelHeight-14)/(beltWidth+0.3), max(46, 52*area.W/1280))
	if v.game.Traits().Still {
		cell = min(area.W/8, (rest.H-binHeight-labelHeight-14)/(beltWidth+0.6), 76)
	}
	cell = v.canvas.Snap(max(cell, leastCell))
	spare := max(0, rest.H-binHeight-labelHeight-beltWidth*cell)
	rest.CutTop(labelHeight + spare*0.4)
	v.belt = Belt{Area: rest.CutTop(v.canvas.Snap(beltWidth * cell)), Cell: cell}
	v.belt.Area.W -= v.gateDepth
	if labels != nil {
		rest.CutTop(min(spare*0.6, 70))
		v.arrangeBin(rest.CutTop(binHeight).AtMost(min(880, area.W-2*margin), binHeight), labels)
	}
}

func (v *View) arrangeBin(bin paint.Rect, labels []string) {
	v.bin = bin
	columns := len(labels)
	if bin.H > 100 {
		bin = bin.Pad(min(24, bin.W/36), 16)
		bin.CutTop(24)
		columns = (len(labels) + 1) / 2
	} else {
		bin = bin.Inset(8)
	}
	buttons := bin.CutRight(min(106, bin.W/8) * float64(columns))
	bin.CutRight(12)
	rows := (len(labels) + columns - 1) / columns
	for i, label := range labels {
		row := i / columns
		v.buttons = append(v.buttons, button{label, buttons.Row(row, rows, widget.Gap).Column(i%columns, min(columns, len(labels)-row*columns), widget.Gap)})
	}
	v.placeSlots(bin, 12)
}

func (v *View) placeSlots(row paint.Rect, gap float64) {
	for i := range v.slots {
		v.slots[i] = row.Column(i, len(v.slots), gap)
	}
}

func (v *View) arrangeUpright(area paint.Rect, labels []string) {
	rest := area.Pad(12, 8)
	v.hud = rest.CutTop(48)
	v.pause = v.hud.CutRight(48)
	v.hud.W -= 12
	if labels != nil {
		row := rest.CutBottom(min(56, max(widget.ButtonHeight, area.H/15)))
		for i, label := range labels {
			v.buttons = append(v.buttons, button{label, row.Column(i, len(labels), 6)})
		}
		rest.CutBottom(6)
		v.placeSlots(rest.CutBottom(min(88, max(54, area.H/10))), 6)
	}
	rest.CutTop(6)
	v.gateDepth = 12
	rest.CutBottom(v.gateDepth + 6)
	cell := min(rest.H/(3*leastSpacing+2), rest.W/9)
	if v.game.Traits().Still {
		cell = min(rest.H/6.5, area.W/6.4)
	}
	cell = v.canvas.Snap(max(cell, leastCell))
	v.belt = Belt{Area: rest.AtMost(v.canvas.Snap(beltWidth*cell), rest.H), Downward: true, Cell: cell}
}

// gridOf returns the cells of a block on the belt.
func (v *View) gridOf(job *conveyor.Job) paint.Grid {
	switch {
	case v.game.Traits().Still:
	case job.Number == 1 && v.belt.firstInSight() > 0:
		// On a short belt the first block waits in sight, having nothing behind it to keep clear of.
		return v.belt.GridAt(v.canvas, max(job.Position, v.belt.firstInSight()))
	default:
		return v.belt.GridAt(v.canvas, job.Position)
	}
	// A puzzle stands in the middle, once the one before has been seen off.
	middle := v.stillGrid()
	away := (v.belt.length()/2 + blockSide*v.belt.Cell) * (1 - paint.EaseOut(float64(entryTicks-v.arriving)/entryTicks))
	return v.alongBelt(middle, -away)
}

func (v *View) stillGrid() paint.Grid {
	middle := v.belt.Area.Middle()
	if !v.belt.Downward {
		middle.X = v.area.Middle().X
	}
	return v.canvas.GridAt(middle.Add(-2*v.belt.Cell, -2*v.belt.Cell), v.belt.Cell)
}

func (v *View) alongBelt(grid paint.Grid, by float64) paint.Grid {
	if v.belt.Downward {
		return v.canvas.GridAt(grid.Corner.Add(0, by), grid.Cell)
	}
	return v.canvas.GridAt(grid.Corner.Add(by, 0), grid.Cell)
}
