package twomenus

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/seating"
)

// This file keeps the last choices in the settings.

// remembered returns a game with the opponent and the options that were last chosen.
func (m *Menus) remembered(game Game) match.Setup {
	setup := game.Setup
	for _, option := range m.Profile.Settings.Get().TwoPlayers.Options {
		// The list serves all the games, so an option that this one does not have is passed over.
		key, value, _ := strings.Cut(option, " ")
		changed, err := setup.With(key, value)
		if err == nil && offers(setup, key) && changed.Check() == nil {
			setup = changed
		}
	}
	if game.takesBot() && m.prefersBot() {
		return setup.Against(m.lastBot())
	}
	return setup
}

// prefersBot guesses, until the player has chosen, that a touch screen with no gamepad has one person at it.
func (m *Menus) prefersBot() bool {
	if chosen := m.Profile.Settings.Get().TwoPlayers.Bot; chosen != nil {
		return *chosen
	}
	return m.Stage.In.Device == input.Touch && len(m.Stage.In.Tracker.Gamepads()) == 0
}

func (m *Menus) lastBot() match.Opponent {
	return match.Opponent(m.Profile.Settings.Get().TwoPlayers.BotLevel)
}

func (m *Menus) remember(game Game, setup match.Setup) {
	m.Profile.Settings.Update(func(s *profile.Settings) {
		last := &s.TwoPlayers
		last.Game = game.ID
		if game.takesBot() {
			last.Bot = new(seating.HasBot(setup))
		}
		if level := setup.Opponent().Level(); level > 0 {
			last.BotLevel = level
		}
		last.Options = slices.DeleteFunc(slices.Clone(last.Options), func(option string) bool {
			key, _, _ := strings.Cut(option, " ")
			return offers(setup, key)
		})
		for _, option := range optionsOf(setup) {
			if value := setup.Get(option.Key); value != "" {
				last.Options = append(last.Options, option.Key+" "+value)
			}
		}
	})
}

// optionsOf lists those that are chosen on joining. Only a contest has any: they even it out.
func optionsOf(setup match.Setup) []match.Option {
	return slices.DeleteFunc(setup.MainOptions(), func(o match.Option) bool { return o.Key != match.HandicapKey })
}

func offers(setup match.Setup, key string) bool {
	return slices.ContainsFunc(optionsOf(setup), func(o match.Option) bool { return o.Key == key })
}
