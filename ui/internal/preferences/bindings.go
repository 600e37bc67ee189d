package preferences

import (
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// A BindingSet names one of the sets of bindings in the settings.
type BindingSet int

// The sets. All but the first two are for games for two.
const (
	WholeKeyboard BindingSet = iota
	FirstGamepad
	LeftKeys
	RightKeys
	SecondGamepad
	bindingSets
)

// OnPad reports whether the set is a gamepad's.
func (set BindingSet) OnPad() bool { return set == FirstGamepad || set == SecondGamepad }

// Takes reports whether a control of the set's kind of device can be bound in it.
func (set BindingSet) Takes(c input.Control) bool {
	half, _ := input.HalfOf(c)
	switch set {
	case LeftKeys:
		return half == input.LeftKeysID
	case RightKeys:
		return half == input.RightKeysID
	default:
		return true
	}
}

// ChangesIn returns the part of the settings that says how the set differs from the defaults.
func (set BindingSet) ChangesIn(s *profile.Settings) map[string][]string {
	return [bindingSets]map[string][]string{
		WholeKeyboard: s.Keys,
		FirstGamepad:  s.Gamepad,
		LeftKeys:      s.LeftKeys,
		RightKeys:     s.RightKeys,
		SecondGamepad: s.SecondGamepad,
	}[set]
}

// Bindings returns those that hold a set. The whole keyboard and the first gamepad share theirs.
func (p *Preferences) Bindings(set BindingSet) *input.Bindings { return p.bindings[set] }

// Rebind puts into effect the bindings that are now in the settings.
func (p *Preferences) Rebind() {
	s := p.profile.Settings.Get()
	reported := func(bindings *input.Bindings, faults []string) *input.Bindings {
		for _, fault := range faults {
			p.profile.Store.Notify(fault)
		}
		return bindings
	}
	p.player.Bindings = reported(input.NewBindings(s.Keys, s.Gamepad))
	p.bindings = [bindingSets]*input.Bindings{
		WholeKeyboard: p.player.Bindings,
		FirstGamepad:  p.player.Bindings,
		LeftKeys:      reported(input.NewHalfBindings(input.LeftKeysID, s.LeftKeys)),
		RightKeys:     reported(input.NewHalfBindings(input.RightKeysID, s.RightKeys)),
		SecondGamepad: reported(input.NewBindings(nil, s.SecondGamepad)),
	}
}
