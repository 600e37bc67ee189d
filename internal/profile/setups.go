package profile

import (
	"maps"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
)

// This file remembers the choices of the set-up screens.

// setupSections says where each kind's last set-up is stored. A section is named after its kind.
func (s *Settings) setupSections() map[match.Kind]map[string]string {
	return map[match.Kind]map[string]string{"tetris": s.Tetris, "conveyor": s.Conveyor}
}

// LastSetup returns the set-up that was last chosen for a kind of game, without a seed or blocks.
func (s *Settings) LastSetup(kind match.Kind) match.Setup {
	setup, _ := setupFrom(kind, s.setupSections()[kind])
	return setup
}

// RememberSetup keeps a set-up's options for next time. Games for two are remembered in TwoPlayers instead.
func (s *Settings) RememberSetup(setup match.Setup) {
	if setup.Traits().ForTwo {
		return
	}
	options := s.setupSections()[setup.Kind()]
	delete(options, match.SeedKey)
	for _, key := range setup.Keys() {
		if !setup.Remembered(key) {
			continue
		}
		if value := setup.Get(key); value != "" {
			options[key] = value
		} else {
			delete(options, key)
		}
	}
}

// setupFrom takes the options one by one, and names those that it had to leave out.
func setupFrom(kind match.Kind, options map[string]string) (setup match.Setup, refused []string) {
	setup, _ = match.Usual(kind)
	for _, key := range setup.Keys() {
		value, given := options[key]
		if !given || !setup.Remembered(key) {
			continue
		}
		changed, err := setup.With(key, value)
		// A set-up screen for one player opens on this, so a mode for two is refused too.
		if err != nil || changed.Check() != nil || changed.Seats() > setup.Seats() {
			refused = append(refused, key)
			continue
		}
		setup = changed
	}
	return setup, refused
}

// SwitchRules makes another rule set the chosen one, with the options that it last had.
// The present rule set's options are put aside for when the player comes back to it.
func (s *Settings) SwitchRules(rules string) {
	present := s.LastSetup(kindWithRuleSets)
	s.putAside(present)

	options := s.takeBack(rules)
	// The mode stays as it is, if the other rules have it too.
	if mode := present.Get(match.ModeKey); mode != "" && hasMode(rules, mode) {
		options[match.ModeKey] = mode
	}
	next, _ := setupFrom(kindWithRuleSets, options)
	s.RememberSetup(next)
}

// SetupWithRules returns the set-up that SwitchRules would lead to, and changes nothing.
func (s *Settings) SetupWithRules(rules string) match.Setup {
	trial := *s
	trial.Tetris = maps.Clone(s.Tetris)
	trial.RuleSets = maps.Clone(s.RuleSets)
	trial.SwitchRules(rules)
	return trial.LastSetup(kindWithRuleSets)
}

// kindWithRuleSets is the kind of game whose options are stored in Settings.RuleSets.
const kindWithRuleSets match.Kind = "tetris"

func hasMode(rules, mode string) bool {
	_, refused := setupFrom(kindWithRuleSets, map[string]string{match.RulesKey: rules, match.ModeKey: mode})
	return len(refused) == 0
}

func (s *Settings) putAside(setup match.Setup) {
	var options []string
	for _, key := range setup.Keys() {
		if value := setup.Get(key); key != match.RulesKey && value != "" {
			options = append(options, key+" "+value)
		}
	}
	if len(options) > 0 {
		s.RuleSets[setup.Resolved().Get(match.RulesKey)] = options
	}
}

// takeBack removes the options that were put aside for a rule set, and returns them with the rule set's own name.
func (s *Settings) takeBack(rules string) map[string]string {
	options := map[string]string{}
	for _, option := range s.RuleSets[rules] {
		key, value, _ := strings.Cut(option, " ")
		options[key] = value
	}
	delete(s.RuleSets, rules)
	options[match.RulesKey] = rules
	return options
}
