package beltview

import (
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// roomyBin is the height above which the bin has a caption, and two rows of buttons.
const roomyBin = 100

func (v *View) drawBin() {
	c := v.canvas
	if !v.bin.Empty() {
		c.Card(v.bin, 14, c.Panel, c.Edge)
	}
	if v.bin.H > roomyBin {
		c.Write(paint.Rect{X: v.bin.X + 24, Y: v.bin.Y + 12, W: 300, H: 24}, v.binCaption(), c.Caption())
	}
	for i := range v.slots {
		v.drawSlot(i)
	}
	if !v.next.Empty() {
		v.drawNext()
	}
	v.drawButtons()
	if !v.hints.Empty() {
		c.Hints(v.hints, v.hintLine())
	}
}

func (v *View) binCaption() string {
	if v.game.Traits().Kit {
		return "The kit: use every part"
	}
	return "Parts bin"
}

func (v *View) drawSlot(i int) {
	c := v.canvas
	slot := v.slots[i]
	stock := v.stock[i]
	edge := c.Edge
	dimming := 0.0
	switch {
	case stock.Count == 0:
		dimming = 0.85
	case v.holding && v.slot == i:
		edge = colorOf(c, stock.Shape)
		dimming = 0.6
	case v.player.Hovering(slot):
		edge = c.Quiet
	}
	c.Card(slot, 10, c.Inset, edge)
	c.Mark(v.slotID(i), slot)
	DrawPart(c, v.inBin(stock.Shape), slot.Middle(), v.binCell(slot))
	c.Round(slot.Inset(2), 8, c.Inset.Fade(dimming))
	if key := v.pickLabel(i); key != "" && fitsKeyCap(slot, c.KeyCapWidth(key)) {
		corner := paint.Rect{X: slot.X + 6, Y: slot.Y + 6, W: slot.W, H: paint.HintHeight}
		c.KeyCap(&corner, key)
	}
	if v.game.Traits().Kit && stock.Count > 0 {
		drawCount(c, paint.Point{X: slot.Right() - 9, Y: slot.Y + 7}, strconv.Itoa(stock.Count))
	}
}

// slotID names a slot by its shape, except in a contract, where two may hold the same.
func (v *View) slotID(i int) string {
	if v.game.Traits().Dealt {
		return "bin/" + strconv.Itoa(i+1)
	}
	return "bin/" + v.stock[i].Shape.String()
}

// pickLabel names the key for a slot, if it has one.
func (v *View) pickLabel(i int) string {
	if i >= pickActions {
		return ""
	}
	return v.player.Label(pickAction(i))
}

// fitsKeyCap reports whether a slot has room for a key's name beside its part.
func fitsKeyCap(slot paint.Rect, capWidth float64) bool {
	return slot.W > 4*capWidth+30 || slot.H > 90 && slot.W > capWidth+30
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
	if slot.W > 4*paint.HintHeight+30 {
		byWidth = (slot.W - 48) / across
	}
	return min(largest, slot.H/across, byWidth)
}

// cellsAcross returns the room that a shape needs, in cells, whichever way it is turned.
func cellsAcross(shape conveyor.Shape) float64 {
	const margin = 0.5
	return max(widthInCells(shape), widthInCells(conveyor.Bar)) + margin
}

// hintLine lists the controls, for the line under the bin.
func (v *View) hintLine() []paint.Hint {
	p := v.player
	traits := v.game.Traits()
	hints := v.steeringHints()
	switch {
	case traits.Dealt:
		hints = append(hints,
			paint.Hint{Keys: p.Label(input.ScrapPart), Does: "Scrap"},
			paint.Hint{Keys: p.Label(input.SeeBag), Does: "Bag"},
		)
	case traits.Undo:
		hints = append(hints, paint.Hint{Keys: p.Label(input.UndoPart), Does: "Undo"})
	default:
		hints = append(hints, paint.Hint{Keys: p.Label(input.Rush), Does: "Rush"})
	}
	if v.hintUnranks() {
		hints = append(hints, paint.Hint{Keys: p.Label(input.HintPart), Does: "Hint (unranks)"})
	} else if traits.Hints {
		hints = append(hints, paint.Hint{Keys: p.Label(input.HintPart), Does: "Hint"})
	}
	return append(hints,
		paint.Hint{Keys: p.Either("Esc", ""), Does: "Put back, then pause"},
		paint.Hint{Keys: p.Either("", p.Label(input.PutBack)), Does: "Put back"},
	)
}

// steeringHints explains whichever way of steering the hand is in use.
func (v *View) steeringHints() []paint.Hint {
	p := v.player
	if !v.byKeys && p.Device != input.Gamepad {
		return []paint.Hint{
			{Keys: p.Either("Drag", ""), Does: "Place a part"},
			{Keys: p.Label(input.TurnPartRight), Does: "Turn (or wheel, right click)"},
		}
	}
	both := func(a, b input.Action) string { return strings.Trim(p.Label(a)+" "+p.Label(b), " ") }
	places := "Place or lift"
	if v.game.Traits().Dealt {
		places = "Place"
	}
	return []paint.Hint{
		{Keys: p.Either("", both(input.PreviousPart, input.NextPart)), Does: "Part"},
		{Keys: p.Either(both(input.CursorLeft, input.CursorRight), "D-pad"), Does: "Move"},
		{Keys: p.Label(input.PlaceOrLift), Does: places},
		{Keys: both(input.TurnPartLeft, input.TurnPartRight), Does: "Turn"},
		{Keys: p.Label(input.NextBlock), Does: "Block"},
	}
}
