package ui

import (
	"cmp"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/twomenus"
	"github.com/conveyor/conveyor/ui/internal/wellmenus"
)

// This file is the wiring of the games for two.

// gamesForTwo lists them in the order of their cards.
func gamesForTwo() []twomenus.Game {
	return []twomenus.Game{
		{
			ID: "versus", Title: "Versus", Blurb: "Well against well.",
			Goal:    "Clear lines to send rows. The first to three rounds wins.",
			Setup:   match.VersusSetup(match.Person),
			Scopes:  [...]input.Scope{input.InTetris, input.InTetris},
			Picture: scenery.TwoWells, Hue: tetris.Z,
		},
		{
			ID: "team", Title: "Team", Blurb: "Two hands on one belt.",
			Goal:    "Each of you has two of the four parts, so talk.",
			Setup:   match.ConveyorSetup(conveyor.Config{Mode: conveyor.Team}, ""),
			Scopes:  [...]input.Scope{input.InConveyor, input.InConveyor},
			Picture: scenery.SharedBlock, Hue: tetris.S,
		},
		{
			ID: "duel", Title: "Duel", Blurb: "The belt against the well.",
			Goal:    "Shipped blocks send rows, and cleared lines jolt the belt.",
			Setup:   match.DuelSetup(match.Person),
			Scopes:  [...]input.Scope{match.BeltSeat: input.InConveyor, match.WellSeat: input.InTetris},
			Picture: scenery.BeltAndWell, Hue: tetris.T,
		},
	}
}

func (a *app) wireTwoPlayers() {
	a.twoPlayers = twomenus.Menus{
		Stage:   &a.stage,
		Profile: a.profile,
		Sofa:    a.sofa,
		Games:   gamesForTwo(),
		Routes: twomenus.Routes{
			Play: a.play,
			Controls: func(set preferences.BindingSet, scope input.Scope) {
				a.stage.Push(a.menus.SeatControls(set, scope))
			},
			Handling: func(seat int) { a.stage.Push(wellmenus.Handling(&a.stage, a.profile, seat)) },
		},
	}
}

// withSecondHandling gives the person in the second seat their own handling. A bot has the default.
func (a *app) withSecondHandling(setup match.Setup) match.Setup {
	if !seating.NeedsTwoPeople(setup) {
		return setup
	}
	return setup.WithSeatHandling(1, *a.profile.Settings.Get().SecondHandling.ForGame())
}

// newRival makes our own bot. Its top level stands in for an outside one, whose command is never saved.
func newRival(game match.Game) match.Controller {
	level := cmp.Or(game.Setup().Opponent().Level(), bot.TopLevel)
	return bot.NewRival(game.(match.WellGame), seating.BotSeat, level)
}
