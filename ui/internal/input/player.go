package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Player is a seat's Frame, read through the bindings of the player in that seat.
type Player struct {
	*Frame
	Bindings *Bindings
	// Tracker knows what is printed on the keys.
	Tracker *Tracker
}

// Holds reports whether one of an action's controls is down.
func (p Player) Holds(a Action) bool {
	return slices.ContainsFunc(p.Bindings[a], func(c Control) bool { return p.holdsWith(a, c) })
}

// Presses reports whether one of an action's controls has just gone down.
func (p Player) Presses(a Action) bool {
	return slices.ContainsFunc(p.Bindings[a], func(c Control) bool { return p.Pressed[c] && !p.slipped(a, c) })
}

// Repeats is Presses, and again and again while the control is held.
func (p Player) Repeats(a Action) bool {
	return p.Presses(a) || slices.ContainsFunc(p.Bindings[a], func(c Control) bool {
		return p.holdsWith(a, c) && p.repeating[c]
	})
}

// holdsWith reports whether a control is down in a way that counts for an action.
func (p Player) holdsWith(a Action, c Control) bool {
	if a.lasts() && p.heldOver[c] {
		return true
	}
	return p.Held[c] && !p.slipped(a, c)
}

// slipped reports whether a thumb has only rolled onto the hard drop, which cannot be taken back.
func (p Player) slipped(a Action, c Control) bool {
	return a == HardDrop && p.rolled[c]
}

// Escapes reports a press of Esc, which goes back whatever the bindings.
func (p Player) Escapes() bool { return p.Pressed[ebiten.KeyEscape] }

// KeepFromMenus takes out of Nav whatever a game's controls gave, for a game that is played inside a menu.
func (p Player) KeepFromMenus(scope Scope) {
	for a := range Actions {
		if !a.In(scope) {
			continue
		}
		for _, c := range p.Bindings[a] {
			p.Nav &^= p.navOf(c)
		}
	}
}

// KeepFrom takes out of another Frame the controls that this player is using for a game.
func (p Player) KeepFrom(other *Frame, scope Scope) {
	for a := range Actions {
		if !a.ForTwo() || !a.In(scope) {
			continue
		}
		for _, c := range p.Bindings[a] {
			other.Pressed[c] = other.Pressed[c] && !p.Pressed[c]
		}
	}
}

// Label names an action's first control on the device last used, or "".
func (p Player) Label(a Action) string {
	for _, c := range p.Bindings[a] {
		if deviceOf(c) == p.Device {
			return p.Tracker.labelIn(p.Frame, c)
		}
	}
	return ""
}
