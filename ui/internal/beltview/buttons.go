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
	if v.player == nil {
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
func (v *View) touching(kind buttonKind) (held, pressed bool) {
	for _, b := range v.buttons {
		if b.kind == kind {
			return v.player.Touching(b.area)
		}
	}
	return false, false
}

func (v *View) tapped(kind buttonKind) bool {
	_, pressed := v.touching(kind)
	return pressed
}

// hovering reports whether the player's mouse is over an area. Nothing answers the mouse of a watcher.
func (v *View) hovering(area paint.Rect) bool { return v.player != nil && v.player.Hovering(area) }

func (v *View) overButton(at paint.Point) bool {
	return slices.ContainsFunc(v.buttons, func(b button) bool { return b.area.Has(at) })
}

// overScrap reports whether a point is on the button that scraps a part, which a part may also be dropped on.
func (v *View) overScrap(at paint.Point) bool {
	return slices.ContainsFunc(v.buttons, func(b button) bool { return b.kind == scrapButton && b.area.Has(at) })
}

func (v *View) drawButtons() {
	for _, b := range v.buttons {
		pushed, _ := v.player.Touching(b.area)
		if b.kind == rushButton {
			pushed = v.game.Rushing()
		}
		look := paint.Pushed.When(pushed) | paint.Hovered.When(v.hovering(b.area))
		if b.kind == scrapButton {
			look |= paint.Disabled.When(!v.holding) | paint.Pushed.When(v.dragging && b.area.Has(v.finger))
		}
		v.canvas.Mark("button/"+buttonLabels[b.kind], b.area)
		v.canvas.Button(b.area, buttonLabels[b.kind], paint.NoIcon, look)
	}
}
