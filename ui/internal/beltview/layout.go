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
	// hints is the line that lists the controls.
	hints paint.Rect
	// small takes smaller figures.
	small bool
}

const (
	leastCell = 24
	pauseSide = 48
	// statusHeight is the room above the belt for what is said of each block.
	statusHeight = 28
	widestBin    = 880
)

// arrange lays the view out. A game that is only watched has no bin and no buttons.
func (v *View) arrange(area paint.Rect) {
	v.layout = layout{area: area, buttons: v.buttons[:0], small: area.Short() || !area.Wide()}
	if area.Upright() {
		v.arrangeUpright(area)
	} else {
		v.arrangeAcross(area)
	}
}

func (v *View) arrangeAcross(area paint.Rect) {
	const leastHeightForHints = 640
	margin := area.Margin()
	binWidth := min(widestBin, area.W-2*margin)
	binHeight, hudHeight := 160.0, 72.0
	if area.Short() {
		binHeight, hudHeight = 76, 48
	}

	rest := area
	rest.CutTop(margin * 0.7)
	v.hud = rest.CutTop(hudHeight).Pad(margin, 0)
	v.pause = paint.Rect{X: v.hud.Right() - pauseSide, Y: v.hud.Y, W: pauseSide, H: pauseSide}
	v.hud.W -= pauseSide + 16
	rest.CutBottom(margin * 0.6)
	if v.player == nil {
		binHeight = 0
	} else if area.H >= leastHeightForHints {
		line := rest.CutBottom(paint.HintHeight)
		v.hints = line.AtMost(binWidth, line.H)
		rest.CutBottom(20)
	}

	v.gateDepth = min(130, max(44, area.W*0.1))
	beltRoom := rest.H - binHeight - statusHeight
	cell := v.cellAcross(area.W, beltRoom-14)
	spare := max(0, beltRoom-beltWidth*cell)
	rest.CutTop(statusHeight + spare*0.4)
	v.belt = Belt{Area: rest.CutTop(v.canvas.Snap(beltWidth * cell)), Cell: cell}
	v.belt.Area.W -= v.gateDepth
	if v.player != nil {
		rest.CutTop(min(spare*0.6, 70))
		v.arrangeBin(rest.CutTop(binHeight).AtMost(binWidth, binHeight))
	}
}

// cellAcross returns the side of a cell, for a belt that runs across a width and within a height.
func (v *View) cellAcross(width, height float64) float64 {
	const cellsAlong = gapsOnBelt*leastSpacing + blockSide + railWidth
	largest := max(46, 52*width/1280)
	cell := min((width-v.gateDepth)/cellsAlong, height/(beltWidth+0.3), largest)
	// A puzzle has the belt to itself, so it can be bigger.
	if v.game.Traits().Still {
		cell = min(width/8, height/(beltWidth+0.6), 76)
	}
	return v.canvas.Snap(max(cell, leastCell))
}

func (v *View) arrangeBin(bin paint.Rect) {
	v.bin = bin
	kinds := v.offeredButtons()
	columns := len(kinds)
	if bin.H > roomyBin {
		bin = bin.Pad(min(24, bin.W/36), 16)
		bin.CutTop(24)
		columns = (len(kinds) + 1) / 2
	} else {
		bin = bin.Inset(8)
	}
	buttons := bin.CutRight(min(106, bin.W/8) * float64(columns))
	bin.CutRight(12)
	rows := (len(kinds) + columns - 1) / columns
	for row := range rows {
		inRow := kinds[row*columns : min((row+1)*columns, len(kinds))]
		v.placeButtons(buttons.Row(row, rows, widget.Gap), inRow, widget.Gap)
	}
	v.placeSlots(bin, 12)
}

func (v *View) placeButtons(row paint.Rect, kinds []buttonKind, gap float64) {
	for i, kind := range kinds {
		v.buttons = append(v.buttons, button{kind: kind, area: row.Column(i, len(kinds), gap)})
	}
}

func (v *View) placeSlots(row paint.Rect, gap float64) {
	for i := range v.slots {
		v.slots[i] = row.Column(i, len(v.slots), gap)
	}
}

func (v *View) arrangeUpright(area paint.Rect) {
	const gap = 6
	rest := area.Pad(12, 8)
	v.hud = rest.CutTop(pauseSide)
	v.pause = v.hud.CutRight(pauseSide)
	v.hud.W -= 12
	if v.player != nil {
		buttonHeight := min(56, max(widget.ButtonHeight, area.H/15))
		v.placeButtons(rest.CutBottom(buttonHeight), v.offeredButtons(), gap)
		rest.CutBottom(gap)
		slotHeight := min(88, max(54, area.H/10))
		v.placeSlots(rest.CutBottom(slotHeight), gap)
	}
	rest.CutTop(gap)
	v.gateDepth = 12
	rest.CutBottom(v.gateDepth + gap)
	cell := min(rest.H/(gapsOnBelt*leastSpacing+2), rest.W/9)
	if v.game.Traits().Still {
		cell = min(rest.H/6.5, area.W/6.4)
	}
	cell = v.canvas.Snap(max(cell, leastCell))
	v.belt = Belt{Area: rest.AtMost(v.canvas.Snap(beltWidth*cell), rest.H), Downward: true, Cell: cell}
}

// gridOf returns the cells of a block on the belt.
func (v *View) gridOf(job *conveyor.Job) paint.Grid {
	if v.game.Traits().Still {
		return v.arrivingGrid()
	}
	position := job.Position
	// On a short belt the first block waits in sight, having nothing behind it to keep clear of.
	if job.Number == 1 && v.belt.firstInSight() > 0 {
		position = max(position, v.belt.firstInSight())
	}
	return v.belt.GridAt(v.canvas, position)
}

// arrivingGrid returns the cells of a puzzle, which slides to the middle once the one before has left.
func (v *View) arrivingGrid() paint.Grid {
	wholeWay := v.belt.length()/2 + blockSide*v.belt.Cell
	arrived := paint.EaseOut(float64(entryTicks-v.arriving) / entryTicks)
	return v.alongBelt(v.stillGrid(), -wholeWay*(1-arrived))
}

// stillGrid returns the cells of a puzzle that stands in the middle.
func (v *View) stillGrid() paint.Grid {
	middle := v.belt.Area.Middle()
	if !v.belt.Downward {
		middle.X = v.area.Middle().X
	}
	return gridAround(v.canvas, middle, v.belt.Cell)
}

// alongBelt moves a block towards the gate.
func (v *View) alongBelt(grid paint.Grid, by float64) paint.Grid {
	if v.belt.Downward {
		return v.canvas.GridAt(grid.Corner.Add(0, by), grid.Cell)
	}
	return v.canvas.GridAt(grid.Corner.Add(by, 0), grid.Cell)
}
