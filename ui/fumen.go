package ui

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/painter"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file joins the board painter to games of Zen.

func (a *app) wireStudio() {
	a.studio = painter.Studio{
		Stage:   &a.stage,
		Profile: a.profile,
		Desk:    &a.desk,
		Play:    func(setup match.Setup) { a.launcher.Start(play.Request{Setup: setup, Purpose: play.AsPainted()}) },
	}
}

// positionTools returns what a player can do with the position of a game of Zen, and nil for any other game.
func (a *app) positionTools(game match.Game) *play.PositionTools {
	position, isZen := painter.PositionOf(game)
	if !isZen {
		return nil
	}
	return &play.PositionTools{
		Copy:  func() { a.studio.Copy(position) },
		Paint: func() { a.studio.OpenPosition(position) },
		Paste: a.studio.Paste,
	}
}
