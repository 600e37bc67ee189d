package ui

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/duelview"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file is Duel's wiring.

// duelDefaults has nothing to fill in. A Duel makes its own blocks, and its well has the second seat's handling.
func (*app) duelDefaults(setup match.Setup) match.Setup { return setup }

func (a *app) duelBoard(match.Setup, play.Use) play.Board {
	return duelview.New(&a.canvas, a.profile.Settings.Get, a.stage.Play)
}
