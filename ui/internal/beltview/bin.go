package beltview

import (
	"fmt"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

func (v *View) drawBin() {
	c := v.canvas
	if len(v.halves) > 0 {
		v.drawHalves()
	} else {
		scenery.Bench(c, v.bench)
	}
	for i := range v.slots {
		v.hands[v.game.SeatOf(v.stock[i].Shape)].drawSlot(i)
	}
	if !v.next.Empty() {
		v.drawNext()
	}
	v.pointingHand().drawButtons()
	if !v.hints.Empty() {
		c.Hints(v.hints, v.soleHand().hintLine())
	}
}

func (h *hand) drawSlot(i int) {
	c := h.canvas
	slot := h.slots[i]
	stock := h.stock[i]
	colors := scenery.PaletteOf(c.Base())
	edge := h.colorOr(scenery.NoEdge)
	dimming := 0.0
	switch {
	case stock.Count == 0:
		dimming = 0.82
	case h.holding && h.slot == i:
		edge = h.colorOr(colorOf(c, stock.Shape))
		dimming = 0.7
	case h.hovering(slot):
		edge = colors.Glow
	}
	scenery.Slot(c, slot, edge)
	c.Mark(h.slotID(i), slot)
	h.drawInSlot(h.roomForPart(i), stock.Shape)
	c.Round(slot.Inset(2), 8, colors.Hollow.Fade(dimming))
	if key := h.pickLabel(i); key != "" && fitsKeyCap(slot, c.KeyCapWidth(key)) {
		corner := paint.Rect{X: slot.X + 6, Y: slot.Y + 6, W: slot.W, H: paint.HintHeight}
		c.KeyCap(&corner, key)
	}
	if h.game.Traits().Kit {
		drawPartsLeft(c, slot, stock.Count)
	}
}

// drawPartsLeft puts a kit's count on a slot. That hides much of a small slot's part, so there one goes unsaid.
func drawPartsLeft(c *paint.Canvas, slot paint.Rect, count int) {
	const leastRoomy = 60
	text := fmt.Sprint("×", count)
	roomy := min(slot.W, slot.H) >= leastRoomy
	switch {
	case roomy && count > 0:
		drawCount(c, paint.Point{X: slot.Right() - 8, Y: slot.Y + 6}, countRadius+2, text)
	case count > 1:
		drawCount(c, paint.Point{X: slot.Right() - 6, Y: slot.Y + 3}, countRadius, text)
	}
}

func (h *hand) drawInSlot(slot paint.Rect, shape conveyor.Shape) {
	if !h.holding {
		defer h.canvas.Turn(slot.Middle(), h.swung())()
	}
	scenery.Part(h.canvas, h.inBin(shape), slot.Middle(), h.binCell(slot))
}

// slotID names a slot by its shape, except in a contract, where two may hold the same.
func (v *View) slotID(i int) string {
	if v.game.Traits().Dealt {
		return "bin/" + strconv.Itoa(i+1)
	}
	return "bin/" + v.stock[i].Shape.String()
}

// pickLabel names the key for a slot, if it has one.
func (h *hand) pickLabel(i int) string {
	if h.player == nil || i >= pickActions {
		return ""
	}
	return h.player.Label(h.actionForSlot(i))
}

// roomForPart returns where in a slot its part goes. In a narrow one, that is below the name of its key.
func (h *hand) roomForPart(i int) paint.Rect {
	slot := h.slots[i]
	key := h.pickLabel(i)
	if key != "" && !isWide(slot) && fitsKeyCap(slot, h.canvas.KeyCapWidth(key)) {
		slot.CutTop(paint.HintHeight)
	}
	return slot
}

func isWide(slot paint.Rect) bool { return slot.W > 4*paint.HintHeight+30 }

// fitsKeyCap reports whether a slot has room for a key's name beside its part.
func fitsKeyCap(slot paint.Rect, capWidth float64) bool {
	return slot.W > 4*capWidth+30 || slot.H > 80 && slot.W > capWidth+30
}

// binCell returns the side of a cell of the part in a slot. All the parts in the bin are drawn to one scale.
func (v *View) binCell(slot paint.Rect) float64 {
	const largest = 32
	across := cellsAcross(conveyor.Bar)
	for _, stock := range v.stock {
		across = max(across, cellsAcross(stock.Shape))
	}
	byWidth := slot.W / across
	// A wide slot leaves its corner free for its key.
	if isWide(slot) {
		byWidth = (slot.W - 48) / across
	}
	return min(largest, slot.H/across, byWidth)
}

// cellsAcross returns the room that a shape needs, in cells, whichever way it is turned.
func cellsAcross(shape conveyor.Shape) float64 {
	const margin = 0.5
	return max(widthInCells(shape), widthInCells(conveyor.Bar)) + margin
}
