package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A buttonKind is what a button on screen does.
type buttonKind uint8

const (
	turnButton buttonKind = iota
	rushButton
	undoButton
	hintButton
	scrapButton
)

var buttonLabels = [...]string{
	turnButton: "Turn", rushButton: "Rush", undoButton: "Undo", hintButton: "Hint", scrapButton: "Scrap",
}

// A button is one on screen, for the mouse or a finger.
type button struct {
	kind buttonKind
	area paint.Rect
}

// offeredButtons returns the buttons that this game has a use for.
func (v *View) offeredButtons() []buttonKind {
	if v.watched() || v.forTwo() && !v.pointingHand().hasPointers() {
		return nil
	}
	traits := v.game.Traits()
	if traits.Dealt {
		return []buttonKind{turnButton, scrapButton}
	}
	offered := []buttonKind{turnButton, rushButton}
	if traits.Undo {
		offered = []buttonKind{turnButton, undoButton}
	}
	if traits.Hints {
		offered = append(offered, hintButton)
	}
	return offered
}

// touching reports whether a pointer holds a button, and whether one has just pressed it.
func (h *hand) touching(kind buttonKind) (held, pressed bool) {
	for _, b := range h.buttons {
		if b.kind == kind {
			return h.player.Touching(b.area)
		}
	}
	return false, false
}

func (h *hand) tapped(kind buttonKind) bool {
	_, pressed := h.touching(kind)
	return pressed
}

// hovering reports whether the player's mouse is over an area. Nothing answers the mouse of a watcher.
func (h *hand) hovering(area paint.Rect) bool { return h.player != nil && h.player.Hovering(area) }

func (v *View) overButton(at paint.Point) bool {
	return slices.ContainsFunc(v.buttons, func(b button) bool { return b.area.Has(at) })
}

// overScrap reports whether a point is on the button that scraps a part, which a part may also be dropped on.
func (v *View) overScrap(at paint.Point) bool {
	return slices.ContainsFunc(v.buttons, func(b button) bool { return b.kind == scrapButton && b.area.Has(at) })
}

// pointingHand returns the one that can press the buttons: that of the seat with the mouse and the fingers.
func (v *View) pointingHand() *hand {
	return v.hands[max(0, slices.IndexFunc(v.hands, (*hand).hasPointers))]
}

func (h *hand) drawButtons() {
	for _, b := range h.buttons {
		pushed, _ := h.player.Touching(b.area)
		if b.kind == rushButton {
			pushed = h.game.Rushing()
		}
		look := paint.Pushed.When(pushed) | paint.Hovered.When(h.hovering(b.area))
		if b.kind == scrapButton {
			look |= paint.Disabled.When(!h.holding) | paint.Pushed.When(h.dragging && b.area.Has(h.finger))
		}
		h.canvas.Mark("button/"+buttonLabels[b.kind], b.area)
		h.canvas.Button(b.area, buttonLabels[b.kind], paint.NoIcon, look)
	}
}
