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
	bin   paint.Rect
	slots []paint.Rect
	// next and tools are for a contract.
	next, tools paint.Rect
	buttons     []button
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
	v.layout = layout{area: area, slots: v.slots[:0], buttons: v.buttons[:0], small: area.Short() || !area.Wide()}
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
	if v.game.Traits().Dealt {
		v.tools = v.hud.CutRight(v.hud.W * 0.3)
		v.tools.CutLeft(12)
	}
}

// cellAcross returns the side of a cell, for a belt that runs across a width and within a height.
func (v *View) cellAcross(width, height float64) float64 {
	const cellsAlong = gapsOnBelt*leastSpacing + blockSide + railWidth
	largest := max(46, 52*width/1280)
	cell := min((width-v.gateDepth)/cellsAlong, height/(beltWidth+0.3), largest)
	// A puzzle has the belt to itself, so it can be bigger.
	if v.hasOneBlock() {
		cell = min(width/8, height/(beltWidth+0.6), 76)
	}
	return v.canvas.Snap(max(cell, leastCell))
}

// hasOneBlock reports whether the belt never holds more.
func (v *View) hasOneBlock() bool { return v.game.Traits().Still && !v.game.Traits().Kit }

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

// placeSlots lays out the bin's parts, after those that come next in a contract.
func (v *View) placeSlots(r paint.Rect, gap float64) {
	count := len(v.stock)
	if v.game.Traits().Dealt {
		v.next = r.CutLeft(r.W / float64(count+1))
		r.CutLeft(gap)
	}
	rows := slotRows(count, r.W)
	columns := (count + rows - 1) / rows
	if columns > conveyor.Shapes {
		gap /= 2
	}
	const widestSlot = 170
	r = r.AtMost(float64(columns)*(widestSlot+gap), r.H)
	for i := range count {
		v.slots = append(v.slots, r.Row(i/columns, rows, gap).Column(i%columns, columns, gap))
	}
}

// slotRows returns 2 if one row of slots would be too narrow for a finger.
func slotRows(count int, width float64) int {
	const narrowestSlot = 44
	if float64(count)*narrowestSlot > width {
		return 2
	}
	return 1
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
		if slotRows(len(v.stock), rest.W) > 1 {
			slotHeight = 2*widget.ButtonHeight + gap
		}
		v.placeSlots(rest.CutBottom(slotHeight), gap)
	}
	rest.CutTop(gap)
	v.gateDepth = 12
	rest.CutBottom(v.gateDepth + gap)
	cell := min(rest.H/(gapsOnBelt*leastSpacing+2), rest.W/9)
	switch traits := v.game.Traits(); {
	case v.hasOneBlock():
		cell = min(rest.H/6.5, area.W/6.4)
	case traits.Kit:
		cell = min(rest.H/(conveyor.MaxOrderBlocks*(blockSide+railWidth)), rest.W/8.5)
	}
	cell = v.canvas.Snap(max(cell, leastCell))
	v.belt = Belt{Area: rest.AtMost(v.canvas.Snap(beltWidth*cell), rest.H), Downward: true, Cell: cell}
	if v.game.Traits().Dealt {
		v.tools = rest.CutLeft(min(widget.ButtonHeight, v.belt.Area.X-rest.X-gap))
	}
}
