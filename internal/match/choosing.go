package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// This file reads and changes a Setup through its table of options.

var errUnknownKey = errors.New("unknown key")

// Keys lists the game's options.
func (s Setup) Keys() (keys []string) {
	for _, o := range s.choices.options() {
		keys = append(keys, o.key)
	}
	return keys
}

// Remembered reports whether an option is a choice to keep for next time, as a seed is not.
func (s Setup) Remembered(key string) bool {
	o, known := s.choices.options().find(key)
	return known && o.role != incidental
}

// Get returns an option's text, or "" if it is left to the rules.
func (s Setup) Get(key string) string {
	if o, known := s.choices.options().find(key); known {
		return o.get()
	}
	return ""
}

// With returns the Setup with an option read from its text; "" leaves it to the rules. After an error
// the Setup comes back as it was. Whether the value suits the other options is for Check and Start to say.
func (s Setup) With(key, text string) (Setup, error) {
	o, known := s.choices.options().find(key)
	if !known {
		keys := strings.Join(s.Keys(), ", ")
		return s, fmt.Errorf("%w %.40q for %s; its options are %s", errUnknownKey, key, s.Kind(), keys)
	}
	changed, err := o.with(text)
	if err != nil {
		return s, fmt.Errorf("%s %w", key, err)
	}
	return Setup{changed}, nil
}

// Check says what is wrong with the options, if anything. Unlike Start it does not need the player's blocks.
func (s Setup) Check() error { return s.choices.check() }

func (s Setup) without(key string) Setup {
	// Every option takes the empty text.
	s, _ = s.With(key, "")
	return s
}

// Usual returns what an option comes to when it is left to the rules: its text, or words such as "10 to 18".
func (s Setup) Usual(key string) string {
	o, known := s.without(key).Resolved().choices.options().find(key)
	if !known {
		return ""
	}
	return cmp.Or(o.get(), o.usual())
}

// Pruned returns the Setup without the options that have no bearing on its game.
func (s Setup) Pruned() Setup {
	for _, key := range s.Keys() {
		o, _ := s.choices.options().find(key)
		if o.get() != "" && !o.applies() {
			s = s.without(key)
		}
	}
	return s
}

// A Change is an option that differs from what the rules and the mode would choose.
type Change struct {
	Key, Value string
	// Custom means that it changes the rules themselves, as a start level does not.
	Custom bool
}

// String gives the change as a player reads it.
func (c Change) String() string { return c.Key + " " + c.Value }

// Changes lists them, in the order of the table.
func (s Setup) Changes() (changes []Change) {
	plain, _ := Usual(s.Kind())
	plain = plain.WithRevision(s.Revision())
	for _, o := range s.choices.options() {
		if o.role == naming {
			// The text came from this same option, so it can be read.
			plain, _ = plain.With(o.key, o.get())
		}
	}
	usual := plain.Resolved().choices.options()
	for i, o := range s.Resolved().choices.options() {
		value := o.get()
		if o.role != varying || value == usual[i].get() || o.ofTaste() {
			continue
		}
		// Resolving leaves a few options empty, and spelling out what they come to is no change.
		if usual[i].get() == "" && value == s.Usual(o.key) {
			continue
		}
		changes = append(changes, Change{o.key, value, o.custom > 0})
	}
	return changes
}

// CustomRules lists the changes to the rules themselves.
func (s Setup) CustomRules() []Change {
	return slices.DeleteFunc(s.Changes(), func(c Change) bool { return !c.Custom })
}

// MainOptions lists those that the set-up screen offers.
func (s Setup) MainOptions() (offered []Option) {
	for _, o := range s.Resolved().choices.options() {
		if described, ok := o.main(); ok && o.applies() {
			offered = append(offered, described)
		}
	}
	return offered
}

// CustomOptions lists the rules that a player can change, leaving out any that have no bearing on the game.
func (s Setup) CustomOptions() (offered []Option) {
	all := s.Resolved().choices.options()
	slices.SortStableFunc(all, func(a, b option) int { return cmp.Compare(a.custom, b.custom) })
	for _, o := range all {
		if o.custom > 0 && o.applies() {
			offered = append(offered, o.describe())
		}
	}
	return offered
}

// WithUsualRules returns the Setup with no custom rules.
func (s Setup) WithUsualRules() Setup {
	for _, o := range s.choices.options() {
		if o.custom > 0 {
			s = s.without(o.key)
		}
	}
	return s
}

// Flags lists the options that the command line takes, each with every value that any game of the kind allows.
func (s Setup) Flags() (offered []Option) {
	for _, o := range s.Resolved().choices.options() {
		if o.flag {
			offered = append(offered, o.asFlag())
		}
	}
	return offered
}
