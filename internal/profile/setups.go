package profile

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// This file remembers the choices of the set-up screens.

// LastSetup returns the set-up that was last chosen for a game, without a seed or blocks.
func (s *Settings) LastSetup(game replay.Game) replay.Setup {
	setup, _ := setupFrom(game, s.options(game))
	return setup
}

// RememberSetup keeps a set-up's options for next time.
func (s *Settings) RememberSetup(setup replay.Setup) {
	options := s.options(setup.Game)
	for _, key := range setup.Keys() {
		if value := setup.Get(key); key == "pack" {
			continue
		} else if value == "" || key == "seed" {
			delete(options, key)
		} else {
			options[key] = value
		}
	}
}

func (s *Settings) options(game replay.Game) map[string]string {
	if game == replay.Conveyor {
		return s.Conveyor
	}
	return s.Tetris
}

// setupFrom takes the options one by one, and names those that it had to leave out.
func setupFrom(game replay.Game, options map[string]string) (setup replay.Setup, refused []string) {
	setup.Game = game
	setup.Conveyor.Pack = append(setup.Conveyor.Pack, 0x8FFF)
	for _, key := range setup.Keys() {
		value, given := options[key]
		if !given || key == "pack" {
			continue
		}
		trial := setup
		err := trial.Set(key, value)
		if err == nil {
			_, err = trial.Start()
		}
		if err == nil {
			setup = trial
		} else {
			refused = append(refused, key)
		}
	}
	setup.Conveyor.Pack = nil
	return setup, refused
}

// SwitchRules makes another Tetris rule set the chosen one, with the options that it last had.
// The present rule set's options are put aside for when the player comes back to it.
func (s *Settings) SwitchRules(rules tetris.Rules) {
	present := s.LastSetup(replay.Tetris)
	s.putAside(present)

	options := map[string]string{}
	for _, option := range s.RuleSets[string(rules)] {
		key, value, _ := strings.Cut(option, " ")
		options[key] = value
	}
	delete(s.RuleSets, string(rules))
	options["rules"] = string(rules)
	if slices.Contains(rules.Modes(), present.Tetris.Mode) {
		options["mode"] = string(present.Tetris.Mode)
	}
	next, _ := setupFrom(replay.Tetris, options)
	s.RememberSetup(next)
}

func (s *Settings) putAside(setup replay.Setup) {
	var options []string
	for _, key := range setup.Keys() {
		if value := setup.Get(key); key != "rules" && value != "" {
			options = append(options, key+" "+value)
		}
	}
	if len(options) > 0 {
		s.RuleSets[string(setup.Resolved().Tetris.Rules)] = options
	}
}
