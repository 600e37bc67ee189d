package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file is the sheet that shows a contract's bag and explains its tools.

// readBag opens and closes the sheet. It reports whether the sheet has taken the tick's input.
func (h *hand) readBag() bool {
	p := h.player
	if h.bagOpen {
		_, pressed := p.Touching(h.area)
		if pressed || p.Presses(input.SeeBag) || p.Nav.Has(input.Accept|input.Back) {
			h.bagOpen = false
			h.takesIn = input.DoubleClickTicks
		}
		return true
	}
	if h.dragging || !h.bagPressed() && !p.Presses(input.SeeBag) {
		return false
	}
	h.putInBin()
	h.bagOpen = true
	h.play(sound.MenuChoose)
	return true
}

// bagPressed reports a press on something that stands for the bag or the tools.
func (h *hand) bagPressed() bool {
	if h.offerShows() {
		_, onOutlook := h.player.Touching(h.arrangeOffers().outlook)
		return onOutlook
	}
	_, onNext := h.player.Touching(h.next)
	return onNext || h.toolPressed()
}

func (h *hand) toolPressed() bool {
	for i := range h.contract.Tools {
		if _, pressed := h.player.Touching(h.toolArea(i)); pressed && !h.holding {
			return true
		}
	}
	return false
}

func (v *View) drawBag() {
	const toolHeight, padding = 58, 16
	if !v.bagOpen {
		return
	}
	c := v.canvas
	c.Veil()
	status := v.contract
	room := v.area.Inset(v.area.Margin())
	columns := 1
	if room.W > room.H {
		columns = 2
	}
	kitHeight := 76
	if v.area.Short() {
		kitHeight = 50
	}
	toolRows := (len(status.Tools) + columns - 1) / columns
	kitRows := 2 / columns
	wanted := float64(kitRows*kitHeight+toolRows*toolHeight) + 2*padding
	sheet := room.AtMost(820, wanted)
	c.Card(sheet, 16, c.Panel, c.Edge)
	c.Mark("bag", sheet)
	sheet = sheet.Inset(padding)

	kits := sheet.CutTop(float64(kitRows * kitHeight))
	undrawn := gridCell(kits, 0, columns, kitRows)
	c.Write(undrawn.CutTop(captionHeight), "Still in the bag", c.Caption().In(c.Accent))
	if status.Undrawn.Parts() == 0 {
		c.Write(undrawn, "None. It is filled and shuffled next.", c.Note(15))
	}
	drawKit(c, undrawn, status.Undrawn)
	owned := gridCell(kits, 1, columns, kitRows)
	c.Write(owned.CutTop(captionHeight), "A full bag", c.Caption())
	drawKit(c, owned, status.Owned)
	for i, held := range status.Tools {
		v.explainTool(gridCell(sheet, i, columns, toolRows), held)
	}
}

// gridCell returns one of an area's cells, counted in reading order.
func gridCell(r paint.Rect, i, columns, rows int) paint.Rect {
	return r.Row(i/columns, rows, 4).Column(i%columns, columns, 16)
}

func (v *View) explainTool(r paint.Rect, held conveyor.HeldTool) {
	c := v.canvas
	side := min(r.H, 46)
	drawToolBadge(c, r.CutLeft(side).AtMost(side, side), held.Tool)
	r.CutLeft(10)
	name := held.Tool.Title()
	if held.Copies > 1 {
		name = fmt.Sprintf("%s ×%d", name, held.Copies)
	}
	c.Write(r.CutTop(captionHeight), name, c.Strong(14))
	writeToFit(c, r, held.Tool.About(), c.Note(13))
}

// drawKit draws each shape of a kit beside its count, in a row.
func drawKit(c *paint.Canvas, r paint.Rect, kit conveyor.Kit) {
	const countCells = 2.4
	slots := kit.Slots()
	cells := 0.0
	for _, slot := range slots {
		cells += widthInCells(slot.Shape) + countCells
	}
	cell := min(20, r.W/cells, r.H/2.4)
	for _, slot := range slots {
		place := r.CutLeft(widthInCells(slot.Shape) * cell)
		scenery.Part(c, conveyor.Part{Shape: slot.Shape}, place.Middle(), cell)
		count := r.CutLeft(countCells * cell)
		count.CutLeft(cell / 4)
		c.Write(count, fmt.Sprint("×", slot.Count), c.Strong(max(10, cell)))
	}
}

func widthInCells(shape conveyor.Shape) float64 {
	_, size := conveyor.Part{Shape: shape}.Form().Bounds()
	return float64(size.X)
}
