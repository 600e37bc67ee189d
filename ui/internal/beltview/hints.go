package beltview

import (
	"strings"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// hintLine lists the controls, for the line under the bin.
func (h *hand) hintLine() []paint.Hint {
	p := h.player
	traits := h.game.Traits()
	hints := h.steeringHints()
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
	if h.hintUnranks() {
		hints = append(hints, paint.Hint{Keys: p.Label(input.HintPart), Does: "Hint (unranks)"})
	} else if traits.Hints {
		hints = append(hints, paint.Hint{Keys: p.Label(input.HintPart), Does: "Hint"})
	}
	escape := "Put back, then pause"
	if h.Opposition != nil && h.Opposition.ByPerson {
		// Esc may be the other player's, so it never touches the hand.
		escape = "Pause"
	}
	return append(hints,
		paint.Hint{Keys: p.Either("Esc", ""), Does: escape},
		paint.Hint{Keys: p.Either("", p.Label(input.PutBack)), Does: "Put back"},
	)
}

// steeringHints explains whichever way of steering the hand is in use.
func (h *hand) steeringHints() []paint.Hint {
	p := h.player
	if !h.byKeys && p.Device != input.Gamepad {
		drags := "Place a part"
		if h.game.Traits().Kit {
			drags = "Use every part"
		}
		return []paint.Hint{
			{Keys: p.Either("Drag", ""), Does: drags},
			h.turningHint(),
		}
	}
	places := "Place or lift"
	if h.game.Traits().Dealt {
		places = "Place"
	}
	return []paint.Hint{
		{Keys: p.Either("", h.labels(input.PreviousPart, input.NextPart)), Does: "Part"},
		{Keys: p.Either(h.labels(input.CursorLeft, input.CursorRight), "D-pad"), Does: "Move"},
		{Keys: p.Label(input.PlaceOrLift), Does: places},
		{Keys: h.labels(input.TurnPartLeft, input.TurnPartRight), Does: "Turn"},
		{Keys: p.Label(input.NextBlock), Does: "Block"},
	}
}

// turningHint is for a hand that the mouse steers, whose player may have no keys.
func (h *hand) turningHint() paint.Hint {
	key := h.player.Label(input.TurnPartRight)
	if key == "" {
		return paint.Hint{Keys: h.player.Either("Wheel", ""), Does: "Turn (or right click)"}
	}
	return paint.Hint{Keys: key, Does: "Turn (or wheel, right click)"}
}

// labels names the controls of some actions, leaving out any that has none.
func (h *hand) labels(actions ...input.Action) string {
	var names []string
	for _, action := range actions {
		if name := h.player.Label(action); name != "" {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

// teamHints lists one seat's controls, in few words.
func (h *hand) teamHints() [hintLines][]paint.Hint {
	p := h.player
	if h.hasPointers() && !h.byKeys {
		return [hintLines][]paint.Hint{
			{{Keys: p.Either("Drag", ""), Does: "Place or lift"}},
			{{Keys: p.Either("Right click", ""), Does: "Turn"}, {Keys: p.Label(input.Rush), Does: "Rush"}},
		}
	}
	arrows := h.labels(input.CursorUp, input.CursorLeft, input.CursorDown, input.CursorRight)
	return [hintLines][]paint.Hint{
		{
			{Keys: p.Label(input.NextPart), Does: "Part"},
			{Keys: p.Either(arrows, "D-pad"), Does: "Move"},
			{Keys: h.labels(input.TurnPartLeft, input.TurnPartRight), Does: "Turn"},
		},
		{
			{Keys: p.Label(input.PlaceOrLift), Does: "Place, lift"},
			{Keys: p.Label(input.NextBlock), Does: "Block"},
			{Keys: p.Label(input.Rush), Does: "Rush"},
		},
	}
}
