package ui

import (
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/play"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/wellmenus"
	"github.com/conveyor/conveyor/ui/internal/wellview"
)

// This file is Tetris's wiring.

var (
	_ play.BoardForTwo  = (*wellview.Versus)(nil)
	_ play.BoardToStudy = (*wellview.View)(nil)
)

func (a *app) tetrisDefaults(setup match.Setup) match.Setup {
	config, _ := match.TetrisConfig(setup)
	if config.Handling != nil {
		return setup
	}
	return setup.WithSeatHandling(0, *a.profile.Settings.Get().TetrisHandling())
}

func (a *app) tetrisBoard(setup match.Setup, use play.Use) play.Board {
	if setup.Seats() > 1 {
		return wellview.NewVersus(&a.canvas, a.profile.Settings.Get, a.stage.Play)
	}
	view := wellview.New(&a.canvas, a.profile.Settings.Get, a.stage.Play)
	view.Remark = use.Remark
	view.Best = scoreboard.Best(a.profile, setup)
	if setup.Resolved().Get(match.LinesKey) != "" {
		table := a.profile.Scores.Get().Table(profile.TableFor(setup))
		view.Targets = table.Targets()
		a.profile.FindBestSplits(table, func(best match.Splits) { view.Targets.Best = best })
	}
	return view
}

func (a *app) tetrisSetUp(c *chooser.Chooser) screen.Screen {
	return wellmenus.SetUp(c, wellmenus.Routes{
		Play:     a.play,
		Paint:    a.studio.Open,
		Paste:    a.studio.Paste,
		WatchBot: func(setup match.Setup) { a.launcher.Start(play.Request{Setup: setup, Purpose: byTetrisBot()}) },
	})
}

func byTetrisBot() play.Purpose {
	// The bot rests between its presses so that a person can follow them.
	const restTicks = 4
	return play.ByBot(func(game match.Game) match.Controller {
		return &bot.Seat{Bot: bot.Bot{Rest: restTicks}, Game: game.(*match.Tetris)}
	})
}
