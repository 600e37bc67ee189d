package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the layout for a phone that is held upright, on which the belt runs down.

func (v *View) arrangeUpright(area paint.Rect) {
	const gap, gateDepth = 6, 12
	rest := area.Pad(12, 8)
	v.hud = rest.CutTop(pauseSide)
	v.pause = v.hud.CutRight(pauseSide)
	v.hud.W -= 12
	if len(v.offeredButtons()) > 0 {
		buttonHeight := min(56, max(widget.ButtonHeight, area.H/15))
		v.placeButtons(rest.CutBottom(buttonHeight), v.offeredButtons(), gap)
		rest.CutBottom(gap)
	}
	if v.showsBin() {
		slotHeight := min(88, max(54, area.H/10))
		if slotRows(len(v.stock), rest.W) > 1 {
			slotHeight = 2*widget.ButtonHeight + gap
		}
		v.placeSlots(rest.CutBottom(slotHeight), gap)
		// The bench's sides are out of sight. So is its front, unless a replay's controls are under it.
		v.bench = area.Inset(-30)
		v.bench.CutTop(rest.Bottom() - gap - v.bench.Y)
		if v.watched() {
			v.bench.H = area.Bottom() - v.bench.Y
		}
	}
	v.floor = rest.Bottom()
	rest.CutTop(gap)
	rest.CutBottom(gateDepth + gap)
	cell := min(rest.H/(gapsOnBelt*leastSpacing+2), rest.W/9)
	switch traits := v.game.Traits(); {
	case v.hasOneBlock():
		cell = min(rest.H/6.5, area.W/6.4)
	case traits.Kit:
		cell = min(rest.H/(conveyor.MaxOrderBlocks*(scenery.BlockSide+clearance)), rest.W/8.5)
	}
	cell = v.canvas.Snap(max(cell, v.leastCell()))
	belt := rest.AtMost(v.canvas.Snap(beltWidth*cell), rest.H)
	v.belt = track{scenery.Belt{Area: belt, Downward: true, Cell: cell}}
	v.press = paint.Rect{X: belt.X - 4, Y: belt.Bottom(), W: belt.W + 8, H: gateDepth}
	v.placeHead()
	if v.game.Traits().Dealt {
		v.tools = rest.CutLeft(min(widget.ButtonHeight, v.belt.Area.X-rest.X-gap))
		v.tools.CutBottom(v.head.H)
	}
}

// placeHead puts the press's head beside the belt's end or, where a lone block leaves that free, on it.
func (v *View) placeHead() {
	const shape = 0.8
	width := min(76, v.belt.Area.X-v.area.X-10)
	x := v.belt.Area.X - width - 4
	if v.hasOneBlock() {
		width = 68
		x = v.belt.Area.Middle().X - width/2
	}
	v.head = paint.Rect{X: x, Y: v.press.Bottom() - width*shape, W: width, H: width * shape}
}
