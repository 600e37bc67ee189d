package input

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Bindings gives each action its controls.
type Bindings [Actions][]Control

// NewBindings lays a player's changes over the defaults. It leaves out what it
// cannot understand, and says so in a sentence each.
func NewBindings(keys, pad map[string][]string) (b *Bindings, faults []string) {
	b = &Bindings{}
	for a, action := range actions {
		for _, key := range action.keys {
			b[a] = append(b[a], Key(key))
		}
		b[a] = append(b[a], action.pad...)
	}
	faults = append(faults, b.changeAll(keys, KeyboardID)...)
	faults = append(faults, b.changeAll(pad, anyPad)...)
	b.yieldDefaults(keys, false)
	b.yieldDefaults(pad, true)
	return b, faults
}

// yieldDefaults takes from each added action any control that the player has given to another.
// A later release may add an action, and its default must not fire along with what the player chose.
func (b *Bindings) yieldDefaults(changes map[string][]string, onPad bool) {
	for _, a := range addedActions {
		if _, changed := changes[a.ID()]; changed {
			continue
		}
		b[a] = slices.DeleteFunc(b[a], func(c Control) bool {
			_, clashes := b.Clash(a, c)
			return clashes && c.OnPad() == onPad
		})
	}
}

// addedActions have a default control that they lacked in the first release.
var addedActions = []Action{
	PickFifth, PickSixth, PickSeventh, PickEighth, PickNinth, PreviousPart, NextPart, ScrapPart, SeeBag,
}

// anyPad stands for every gamepad, since they have the same controls.
const anyPad DeviceID = 0

// changeAll makes the changes for a device, which are given by the actions' IDs.
func (b *Bindings) changeAll(changes map[string][]string, device DeviceID) (faults []string) {
	for _, id := range slices.Sorted(maps.Keys(changes)) {
		if err := b.change(id, changes[id], device); err != nil {
			faults = append(faults, fmt.Sprintf("In settings.toml, %v, so it is ignored.", err))
		}
	}
	return faults
}

// change replaces an action's controls on the gamepad or on the keyboard, and keeps those on the other.
func (b *Bindings) change(id string, names []string, device DeviceID) error {
	onPad := device.IsPad()
	a, ok := actionWithID(id)
	if !ok {
		return fmt.Errorf("%.40q is not an action", id)
	}
	changed := b.On(a, !onPad)
	for _, name := range names {
		c, ok := parseControl(name, onPad)
		if !ok {
			return fmt.Errorf("%.40q for %s is not a key or a button", name, id)
		}
		if half, _ := HalfOf(c); device.IsHalf() && half != device {
			return fmt.Errorf("%.40q for %s is not in that half of the keyboard", name, id)
		}
		changed = append(changed, c)
	}
	b[a] = changed
	return nil
}

// On returns an action's controls on the gamepad or on the keyboard.
func (b *Bindings) On(a Action, onPad bool) []Control {
	return slices.DeleteFunc(slices.Clone(b[a]), func(c Control) bool { return c.OnPad() != onPad })
}

// Clash returns another action of the same game that shares a control.
func (b *Bindings) Clash(a Action, c Control) (Action, bool) {
	for other := range Actions {
		if other != a && other.In(actions[a].scope) && slices.Contains(b[other], c) {
			return other, true
		}
	}
	return 0, false
}

// UseControl reports whether a game has an action on a Control key.
func (b *Bindings) UseControl(scope Scope) bool {
	isControl := func(c Control) bool { return c == Key(ebiten.KeyControlLeft) || c == Key(ebiten.KeyControlRight) }
	for a := range Actions {
		if a.In(scope) && slices.ContainsFunc(b[a], isControl) {
			return true
		}
	}
	return false
}
