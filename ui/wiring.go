package ui

import (
	"strconv"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/ui/internal/editor"
	"github.com/conveyor/conveyor/ui/internal/menus"
	"github.com/conveyor/conveyor/ui/internal/play"
	"github.com/conveyor/conveyor/ui/internal/wellmenus"
)

// This file says which screen opens which, and gives each package of screens what it needs.

func (a *app) wireMenus() {
	a.menus = menus.Menus{
		Stage:       &a.stage,
		Profile:     a.profile,
		Preferences: a.preferences,
		Desk:        &a.desk,
		Games:       gameCatalog(),
		Now:         func() time.Time { return a.now() },
		Silent:      a.speaker.Silent,
		Records:     a.conveyorRecords,
		Today:       a.dayRecord,
		Routes: menus.Routes{
			Today:       func() { a.beltMenus().OpenToday() },
			SetUp:       a.openSetUp,
			TwoPlayers:  func() { a.stage.Push(a.twoPlayers.ChooseGame()) },
			Continue:    a.launcher.Continue,
			Watch:       a.launcher.Watch,
			RaceBest:    a.launcher.RaceBest,
			PasteReplay: a.pasteReplay,
			Editor:      a.workshop.Open,
			Handling:    func() { a.stage.Push(wellmenus.Handling(&a.stage, a.profile, 0)) },
			Quit:        func() { a.quitting = true },
		},
	}
}

func (a *app) wireLauncher() {
	a.launcher = play.Launcher{
		Stage:         &a.stage,
		Profile:       a.profile,
		Desk:          &a.desk,
		Now:           func() time.Time { return a.now() },
		NewSeed:       a.newSeed,
		WithDefaults:  a.withDefaults,
		NewBoard:      a.newBoard,
		Sofa:          a.sofa,
		NewRival:      newRival,
		FollowPuzzles: a.followPuzzles,
		OutcomeOf:     a.outcomeOf,
		Routes: play.Routes{
			Settings:      func() { a.stage.Push(a.menus.Settings()) },
			AllPuzzles:    a.openPuzzles,
			Join:          a.twoPlayers.Join,
			Rejoin:        a.twoPlayers.Rejoin,
			PositionTools: a.positionTools,
		},
	}
}

func (a *app) wireWorkshop() {
	a.workshop = editor.Workshop{
		Stage:   &a.stage,
		Profile: a.profile,
		Desk:    &a.desk,
		NewSeed: a.newSeed,
		Test:    a.testPlay,
	}
}

// testPlay starts a game from the editor, whose pack need not be saved to lend it its names.
func (a *app) testPlay(setup match.Setup, pack conveyor.Pack) {
	a.library.Open(&profile.Pack{Pack: pack})
	a.launcher.Start(play.Request{Setup: setup, Purpose: play.AsTest()})
}

// play starts a real game.
func (a *app) play(setup match.Setup) { a.launcher.Start(play.Request{Setup: setup}) }

func (a *app) newSeed() string {
	return strconv.FormatUint(rng.Mix(uint64(a.now().UnixNano()))>>16, 36)
}
