package beltview

import (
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
		c.Write(paint.Rect{X: v.slots[0].X, Y: v.bin.Y + 12, W: 200, H: 24}, "Parts bin", c.Caption())
	}
	for shape := range conveyor.Shape(conveyor.Shapes) {
		v.drawSlot(shape)
	}
	v.drawButtons()
	if !v.hints.Empty() {
		c.Hints(v.hints, v.hintLine())
	}
}

func (v *View) drawSlot(shape conveyor.Shape) {
	c := v.canvas
	slot := v.slots[shape]
	edge := c.Edge
	dimming := 0.0
	if v.holding && v.part.Shape == shape {
		edge = colorOf(c, shape)
		dimming = 0.6
	} else if v.player.Hovering(slot) {
		edge = c.Quiet
	}
	c.Card(slot, 10, c.Inset, edge)
	c.Mark("bin/"+shape.String(), slot)
	DrawPart(c, v.inBin(shape), slot.Middle(), binCell(slot))
	c.Round(slot.Inset(2), 8, c.Inset.Fade(dimming))
	if key := v.player.Label(pickAction(shape)); key != "" && fitsKeyCap(slot, c.KeyCapWidth(key)) {
		corner := paint.Rect{X: slot.X + 6, Y: slot.Y + 6, W: slot.W, H: paint.HintHeight}
		c.KeyCap(&corner, key)
	}
}

// fitsKeyCap reports whether a slot has room for a key's name beside its part.
func fitsKeyCap(slot paint.Rect, capWidth float64) bool { return slot.W > 4*capWidth+30 }

// binCell returns the side of a cell of the part in a slot.
func binCell(slot paint.Rect) float64 {
	const largest = 32
	byWidth := slot.W / 3.6
	// A slot that shows its key leaves the corner free for it.
	if fitsKeyCap(slot, paint.HintHeight) {
		byWidth = (slot.W - 66) / 3
	}
	return min(largest, slot.H/3.4, byWidth)
}

// hintLine lists the controls, for the line under the bin.
func (v *View) hintLine() []paint.Hint {
	p := v.player
	traits := v.game.Traits()
	hints := v.steeringHints()
	if traits.Undo {
		hints = append(hints, paint.Hint{Keys: p.Label(input.UndoPart), Does: "Undo"})
	} else {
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
	return []paint.Hint{
		{Keys: both(input.PreviousPart, input.NextPart), Does: "Part"},
		{Keys: p.Either(both(input.CursorLeft, input.CursorRight), "D-pad"), Does: "Move"},
		{Keys: p.Label(input.PlaceOrLift), Does: "Place or lift"},
		{Keys: both(input.TurnPartLeft, input.TurnPartRight), Does: "Turn"},
		{Keys: p.Label(input.NextBlock), Does: "Block"},
	}
}
