package beltview

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// layout is where everything goes. What there is no room for is empty.
type layout struct {
	area paint.Rect
	belt track
	set
	hud, pause paint.Rect
	// bin is where a part that is let go returns to the bench. On an upright phone only the slots are.
	bin   paint.Rect
	slots []paint.Rect
	// halves take the place of a team's bench, except on an upright phone.
	halves []binHalf
	// next and tools are for a contract.
	next, tools paint.Rect
	buttons     []button
	// hints is the line that lists the controls.
	hints paint.Rect
	// small takes smaller figures, all on one plate.
	small bool
}

// A set is where the scenery goes.
type set struct {
	// floor is how far down the wall ends.
	floor float64
	// head is the press's, where there is no room for all of it.
	press, head, hopper paint.Rect
	bench, crates, heap paint.Rect
	hasRollers          bool
}

const (
	pauseSide = 48
	// statusHeight is the room above the belt for what is said of each block.
	statusHeight = 28
)

// arrange lays the view out. A game that is only watched has no buttons.
func (v *View) arrange(area paint.Rect) {
	v.layout = layout{area: area, slots: v.slots[:0], buttons: v.buttons[:0], small: area.Short() || !area.Wide()}
	if area.Upright() {
		v.arrangeUpright(area)
	} else {
		v.arrangeAcross(area)
	}
}

// showsBin is always true for a player. A watcher sees a bin whose parts change, if the blocks leave room for it.
func (v *View) showsBin() bool {
	const leastHeight = 260
	traits := v.game.Traits()
	return !v.watched() || (traits.Dealt || traits.Kit) && v.area.H >= leastHeight
}

func (v *View) arrangeAcross(area paint.Rect) {
	rest := area
	v.arrangeHUD(&rest)
	ground := v.cutGround(&rest)

	// The blocks come first. The press and the hopper get the width that they leave.
	gateDepth := min(130, max(44, area.W*0.1))
	cell := v.cellAcross(area.W-gateDepth, rest.H-statusHeight-14)
	spareWidth := max(0, area.W-gateDepth-cellsAlong*cell)
	if v.hasOneBlock() {
		spareWidth = max(0, area.W-gateDepth-2*leastSpacing*cell)
	}
	if area.Short() {
		spareWidth = 0
	}
	gateDepth = min(gateDepth+spareWidth*0.55, 3.9*cell, scenery.PressWidth*max(1, area.W/1280))
	hopperDepth := min(spareWidth*0.45, 1.3*cell)

	spare := max(0, rest.H-statusHeight-beltWidth*cell)
	under := spare * 0.6
	v.hasRollers = under >= scenery.RollerHeight*cell
	if v.hasRollers {
		under = min(under, cell+max(0, spare-4*cell)/3)
	}
	v.floor = rest.Bottom()
	rest.CutBottom(under)
	v.belt = track{scenery.Belt{Area: rest.CutBottom(v.canvas.Snap(beltWidth * cell)), Cell: cell}}
	v.arrangeMachines(gateDepth, hopperDepth)
	v.arrangeGround(ground)
}

func (v *View) arrangeHUD(rest *paint.Rect) {
	margin, top, height := 24.0, 38.0, 80.0
	if v.small {
		margin, top, height = 12, 8, pauseSide
	}
	rest.CutTop(top)
	v.hud = rest.CutTop(height).Pad(margin, 0)
	v.pause = paint.Rect{X: v.hud.Right() - pauseSide, Y: v.hud.Y, W: pauseSide, H: pauseSide}
	v.hud.W -= pauseSide + margin/1.5
}

// cutGround takes the strip in which the bench stands off the bottom of an area.
func (v *View) cutGround(rest *paint.Rect) paint.Rect {
	const leastHeightForHints, leastHeightForPiles = 640, 600
	switch {
	case !v.showsBin() && v.area.H < leastHeightForPiles:
		return rest.CutBottom(8)
	case v.watched() && v.area.Short():
		return rest.CutBottom(62)
	case v.watched():
		return rest.CutBottom(100)
	case v.area.Short():
		return rest.CutBottom(83)
	case v.forTwo():
		return rest.CutBottom(v.teamGroundHeight())
	case v.area.H < leastHeightForHints:
		return rest.CutBottom(146)
	}
	ground := rest.CutBottom(176)
	ground.CutBottom(6)
	v.hints = ground.CutBottom(paint.HintHeight)
	return ground
}

// arrangeMachines cuts the room for the press and the hopper from the ends of the belt.
func (v *View) arrangeMachines(gateDepth, hopperDepth float64) {
	const narrowestHopper = 24
	cell := v.belt.Cell
	foot := 0.1 * cell
	if v.hasRollers {
		foot += scenery.RollerHeight * cell
	}
	// The press runs a little way out of sight, so that it does not seem to end with the window.
	gate := v.belt.Area.CutRight(v.canvas.Snap(gateDepth))
	top := max(gate.Y-0.56*gateDepth, v.pause.Bottom()+6)
	if !v.small {
		// The plate of misses, or of the time left, is taller than the pause button.
		top = max(top, v.hud.Y+figurePlateHeight(figureSize)+6)
	}
	v.press = paint.Rect{X: gate.X, Y: top, W: gate.W * 1.06, H: gate.Bottom() + foot - top}
	if hopperDepth >= narrowestHopper {
		mouth := v.belt.Area.CutLeft(v.canvas.Snap(hopperDepth))
		v.hopper = paint.Rect{X: mouth.X, Y: mouth.Y - cell/2, W: mouth.W, H: mouth.H + cell/2 + foot}
	}
}

// arrangeGround stands the bench in the middle of a strip, and the piles and the tools beside it if they fit.
func (v *View) arrangeGround(ground paint.Rect) {
	const narrowestPile, lowestPile = 130, 80
	traits := v.game.Traits()
	ground = ground.Pad(v.area.Margin()*0.6, 0)
	middle := ground.AtMost(v.benchWidth(), ground.H)
	if v.showsBin() && v.forTwo() {
		v.arrangeHalves(middle)
		ground.H = min(ground.H, v.bin.Bottom()+12-ground.Y)
	} else if v.showsBin() {
		bench := middle
		bench.CutTop(max(0, min(18, bench.H-128)))
		bench.CutBottom(7)
		v.arrangeBench(bench)
	}
	if !v.hints.Empty() {
		v.hints.CutLeft(min(middle.X, v.area.W/5))
	}
	side := paint.Rect{X: ground.X, Y: ground.Y + 10, W: min(280, middle.X-ground.X-20), H: ground.H - 26}
	hasSides := side.W >= narrowestPile && side.H >= lowestPile-10
	if hasSides && !traits.Still {
		v.heap = side
		v.crates = side.Moved(ground.W-side.W, 0)
	}
	switch {
	case traits.Dealt && hasSides:
		v.tools = side
		v.heap = v.crates.CutLeft(side.W * 0.3)
		v.crates.CutLeft(12)
	case traits.Dealt:
		v.tools = v.hud.CutRight(v.hud.W * 0.28)
		v.tools.CutLeft(8)
	}
}

// cellsAlong is the least length of a belt that shows all its blocks.
const cellsAlong = gapsOnBelt*leastSpacing + scenery.BlockSide + clearance

// cellAcross returns the side of a cell, for a belt that runs across a width and within a height.
func (v *View) cellAcross(width, height float64) float64 {
	largest := max(46, 46*v.area.W/1280)
	cell := min(width/cellsAlong, height/(beltWidth+0.3), largest)
	// A puzzle has the belt to itself, so it can be bigger.
	if v.hasOneBlock() {
		cell = min(v.area.W/8, height/(beltWidth+0.6), 54)
	}
	return v.canvas.Snap(max(cell, v.leastCell()))
}

// leastCell is lower for a watcher, whose fingers need not hit a cell.
func (v *View) leastCell() float64 {
	if v.watched() {
		return 16
	}
	return 24
}

// hasOneBlock reports whether the belt never holds more.
func (v *View) hasOneBlock() bool { return v.game.Traits().Still && !v.game.Traits().Kit }
