package editor

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file places an order's board, kit and tools in the room that the gallery and the toolbar leave.

const (
	verdictHeight = 46
	// threeRows is the height of the kit, and of the tools.
	threeRows = 3*buttonPitch - widget.Gap
)

// orderColumns has the kit and the tools in sight at once, beside the sheet, if there is room.
func (e *Editor) orderColumns(body paint.Rect, gap float64) []widget.Panel {
	const leastWidth, leastBoard = 640, 160
	c := e.stage.Canvas
	benches := 2 * (benchHeight(threeRows) + widget.Gap)
	if body.W < leastWidth || body.H < benches+leastBoard {
		return e.smallOrder(body, true)
	}
	sheet := body.CutRight(max(250, body.W*0.35))
	body.CutRight(gap)
	tools := body.CutBottom(benchHeight(threeRows))
	body.CutBottom(widget.Gap)
	kit := body.CutBottom(benchHeight(threeRows))
	body.CutBottom(widget.Gap)
	return []widget.Panel{
		e.board(body),
		onBench(c, kit, e.kit(widget.ButtonHeight)),
		onBench(c, tools, e.orderTools(widget.ButtonHeight)),
		e.orderSheet(sheet),
	}
}

// smallOrder has the kit take turns with the tools, under the board or, in a low window, beside it.
func (e *Editor) smallOrder(body paint.Rect, withDetails bool) []widget.Panel {
	const leastBoard, slotsWidth = 150, 290
	var controls paint.Rect
	height := float64(widget.ButtonHeight)
	if body.W >= 440 && body.H < 420 {
		controls = body.CutRight(max(min(slotsWidth, body.W*0.55), body.W*0.45))
		body.CutRight(widget.Gap)
		height = min(max((controls.H-widget.ButtonHeight)/3-widget.Gap, 40), height)
	} else {
		bench := benchHeight(threeRows)
		if body.H < bench+buttonPitch+verdictHeight+leastBoard {
			bench = threeRows
		}
		controls = body.CutBottom(bench + buttonPitch)
		body.CutBottom(widget.Gap)
	}
	verdict := body.CutBottom(verdictHeight)
	body.CutBottom(widget.Gap)

	buttons := widget.Row{e.benchSwitch()}
	if withDetails {
		buttons = append(buttons, e.detailsButton())
	}
	name := controls.CutTop(widget.ButtonHeight)
	controls.CutTop(widget.Gap)
	buttonArea := name.CutRight(float64(len(buttons))*min(100, name.W/4+widget.Gap/2) - widget.Gap)
	name.CutRight(widget.Gap)
	rows := e.kit(height)
	if e.showsTools {
		rows = e.orderTools(height)
	}
	return []widget.Panel{
		e.board(body),
		e.verdictStrip(verdict),
		{Area: name, Rows: widget.Column(e.nameField(true))},
		{Area: buttonArea, Rows: []widget.Row{buttons}},
		onBench(e.stage.Canvas, controls, rows),
	}
}

func (e *Editor) benchSwitch() widget.Button {
	label := "Tools"
	if e.showsTools {
		label = "Kit"
	}
	return widget.Button{ID: "bench", Label: label, Do: func() { e.showsTools = !e.showsTools }}
}

// orderTools is tools for an order. Its first row acts on the block in hand.
func (e *Editor) orderTools(height float64) []widget.Row {
	w := e.work
	blocks := len(w.Order(w.Selected()).Blocks)
	addBlock := func() {
		added := w.AddBlock()
		if added {
			e.cursorBlock = blocks
		} else {
			e.stage.Warn(packIsFull)
		}
	}
	first := ofHeight(height,
		e.tool("turn", "Turn block", true, func() { w.TurnBlock(e.blockInHand()) }),
		e.stage.Once(e.tool("add-block", "Add block", blocks < conveyor.MaxOrderBlocks, addBlock)),
		e.stage.Once(e.tool("drop-block", "Drop block", blocks > 1, func() { w.DropBlock(e.blockInHand()) })),
	)
	return append([]widget.Row{first}, e.packTools(height, e.newOrder)...)
}
