package ui

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/play"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/wellview"
)

// A gameKind joins one kind of game to its view and its own menus.
type gameKind struct {
	entry catalog.Entry
	// withDefaults fills in what a set-up leaves to the player's profile and to the day.
	withDefaults func(*app, match.Setup) match.Setup
	newBoard     func(*app, match.Setup, play.Use) play.Board
	// newSetUp is nil for a kind that is only for two, and so is not on the main menu.
	newSetUp func(*app, *chooser.Chooser) screen.Screen
}

// gameKinds is every kind of game, in the order of the main menu. Each has a file in this package.
func gameKinds() []gameKind {
	return []gameKind{
		{beltview.Entry(), (*app).conveyorDefaults, (*app).conveyorBoard, (*app).conveyorSetUp},
		{wellview.Entry(), (*app).tetrisDefaults, (*app).tetrisBoard, (*app).tetrisSetUp},
		{entry: catalog.Entry{Kind: match.DuelKind}, withDefaults: (*app).duelDefaults, newBoard: (*app).duelBoard},
	}
}

func gameCatalog() (entries catalog.Games) {
	for _, kind := range gameKinds() {
		if kind.newSetUp != nil {
			entries = append(entries, kind.entry)
		}
	}
	return entries
}

func kindOf(name match.Kind) gameKind {
	all := gameKinds()
	return all[slices.IndexFunc(all, func(kind gameKind) bool { return kind.entry.Kind == name })]
}

// withDefaults includes the newest rules, so that a menu shows the score table that the next game will enter.
func (a *app) withDefaults(setup match.Setup) match.Setup {
	setup = kindOf(setup.Kind()).withDefaults(a, setup)
	return a.withSecondHandling(setup).Current()
}

func (a *app) newBoard(setup match.Setup, use play.Use) play.Board {
	return kindOf(setup.Kind()).newBoard(a, setup, use)
}

func (a *app) openSetUp(name match.Kind) {
	kind := kindOf(name)
	c := &chooser.Chooser{Stage: &a.stage, Profile: a.profile, Game: kind.entry, WithDefaults: a.withDefaults}
	a.stage.Push(kind.newSetUp(a, c))
}
