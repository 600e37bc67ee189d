package editor

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is an order's kit: a slot for each shape with its count, after one for painting holes.

// kit returns two rows of slots, and one of buttons for the part in hand.
func (e *Editor) kit(height float64) []widget.Row {
	slots := widget.Row{e.slot("paint", height, e.drawPaintSlot, func() { e.laying = false })}
	for _, shape := range conveyor.Single.Values() {
		draw := func(r paint.Rect) bool { return e.drawPartSlot(r, shape) }
		slots = append(slots, e.slot("kit-"+shape.String(), height, draw, func() { e.pick(shape) }))
	}
	count := func(id, label string, by int) widget.Button {
		return e.tool(id, label, e.laying && e.work.CanCount(e.part.Shape, by), func() { e.countPart(by) })
	}
	half := (len(slots) + 1) / 2
	return []widget.Row{
		slots[:half],
		slots[half:],
		ofHeight(height, count("fewer", "Fewer", -1), count("more", "More", 1),
			e.tool("turn-part", "Turn part", e.laying, e.turnPart)),
	}
}

// slot is a hollow in the bench. Draw fills it, and reports whether it holds what is in hand.
func (e *Editor) slot(id string, height float64, draw func(paint.Rect) bool, do func()) widget.Tile {
	c := e.stage.Canvas
	choose := e.tool(id, "", true, do).Do
	return widget.Tile{ID: id, Height: height, Do: choose, Draw: func(r paint.Rect, look paint.Look) {
		glow := scenery.PaletteOf(c.Base()).Glow
		scenery.Slot(c, r, scenery.NoEdge)
		inHand := draw(r)
		if inHand {
			c.Outline(r, 10, 2.5, cursorColor(c))
		} else if look.Has(paint.Hovered) {
			c.Outline(r, 10, 1.5, glow.Fade(0.6))
		}
		if look.Has(paint.Focused) {
			c.Outline(r.Inset(-3), 12, 3, glow)
		}
	}}
}

func (e *Editor) drawPaintSlot(r paint.Rect) (inHand bool) {
	c := e.stage.Canvas
	c.Write(r.Pad(4, 0), "Paint", c.Strong(13).In(scenery.PaletteOf(c.Base()).Glow).To(paint.Centre))
	return !e.laying
}

// drawPartSlot draws the part in hand as it is turned, and the count of any shape that the kit has.
func (e *Editor) drawPartSlot(r paint.Rect, shape conveyor.Shape) (inHand bool) {
	const badgeSide = 19
	c := e.stage.Canvas
	part := conveyor.Part{Shape: shape}
	inHand = e.laying && e.part.Shape == shape
	if inHand {
		part = e.part
	}
	_, size := part.Form().Bounds()
	cell := min(12, (r.W-12)/float64(size.X), (r.H-10)/float64(size.Y))
	scenery.Part(c, part, r.Middle(), c.Snap(cell))
	if count := e.work.Order(e.work.Selected()).Kit[shape]; count > 0 {
		palette := scenery.PaletteOf(c.Base())
		badge := paint.Rect{X: r.Right() - badgeSide, Y: r.Y, W: badgeSide, H: badgeSide}
		c.Round(badge, badgeSide/2, palette.Glow)
		c.Write(badge, fmt.Sprint(count), c.Strong(13).In(palette.Hollow).To(paint.Centre))
	}
	return inHand
}

// pick takes a shape in hand, or turns it if it is there already.
func (e *Editor) pick(shape conveyor.Shape) {
	if e.laying && e.part.Shape == shape {
		e.turnPart()
		return
	}
	e.laying = true
	e.part = conveyor.Part{Shape: shape}
}

// pickNext goes through the slots in either direction.
func (e *Editor) pickNext(by int) {
	shapes := conveyor.Single.Values()
	slots := len(shapes) + 1
	slot := 0
	if e.laying {
		slot = slices.Index(shapes, e.part.Shape) + 1
	}
	slot = (slot + by + slots) % slots
	e.laying = false
	if slot > 0 {
		e.pick(shapes[slot-1])
	}
}

func (e *Editor) turnPart() { e.part = e.part.Turn(1) }

func (e *Editor) countPart(by int) {
	if e.laying {
		e.work.Count(e.part.Shape, by)
	}
}

func (e *Editor) takeKitShortcuts() {
	in := e.stage.In
	switch {
	case in.Typed('r'), in.RightClick, in.Pressed[input.PadX]:
		e.turnPart()
	case in.Typed('q'), in.Pressed[input.PadLeftStick]:
		e.pickNext(-1)
	case in.Typed('e'), in.Pressed[input.PadRightStick]:
		e.pickNext(1)
	case in.Typed('+'), in.Typed('='):
		e.countPart(1)
	case in.Typed('-'):
		e.countPart(-1)
	}
}
