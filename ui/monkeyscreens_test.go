package ui

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

// This file tells the kinds of screen apart, and lists those that the monkey must reach.

// screensByType names the screens that have a type of their own.
var screensByType = map[string]string{
	"*menus.mainMenu": "main menu", "*menus.replays": "Replays", "*wellmenus.HandlingPage": "Tetris handling",
	"*editor.Editor": "Block editor", "*editor.packs": "Packs", "*painter.easel": "Board painter",
	"*play.pause": "pause", "*play.contest": "challenge", "*screen.waiting": "progress",
}

// titles are those of the plain pages and dialogs.
var titles = []string{
	"Scores", "Lifetime statistics", "Controls", "Settings", "Tetris", "Custom rules", "Two players",
	"Conveyor", "Options", "Contract", "Orders", "Daily order", "Packs of puzzles", "Packs of orders",
	"How to play", "Quit Conveyor?", "Blocks or a game?", "This game is unfinished", "This saved game has been changed",
	"Challenge a friend", "Restore a backup", "Restore this backup?", "Restored",
	"Save your changes?", "Generate", "Share the pack", "Import a pack", "Rename the pack", "New pack",
}

// screensByControl names the pages and dialogs whose titles vary, by the first of these ids that they have.
var screensByControl = []struct{ id, kind string }{
	{"try-it", "order with no solution"}, {"share-day", "solved day"}, {"close", "details of a block"},
	{"confirm", "removing a pack"}, {"done", "end of a lesson"}, {"packs", "list of a pack"},
	{"cancel", "offer of a pack"},
}

func everyKindOfScreen() []string {
	kinds := []string{"lesson", "results", "viewer", "viewer with a study", "rejoining"}
	kinds = append(kinds, titles...)
	kinds = slices.AppendSeq(kinds, maps.Values(screensByType))
	for _, known := range screensByControl {
		kinds = append(kinds, known.kind)
	}
	for _, mode := range tetrisModesForOne() {
		kinds = append(kinds, kindOfGame(kindOfTetris(), string(mode)))
	}
	for _, mode := range conveyorModesForOne() {
		kinds = append(kinds, kindOfGame(kindOfConveyor(), string(mode)))
	}
	for _, game := range gamesForTwo() {
		kinds = append(kinds, "joining "+game.Title, "game of "+game.Title, "results of "+game.Title)
	}
	return kinds
}

func kindOfTetris() match.Kind   { return match.TetrisSetup(tetris.Config{}).Kind() }
func kindOfConveyor() match.Kind { return match.ConveyorSetup(conveyor.Config{}, "").Kind() }

func kindOfGame(kind match.Kind, mode string) string {
	return fmt.Sprintf("game of %s, %s", kind, mode)
}

func tetrisModesForOne() []tetris.Mode {
	return slices.DeleteFunc(tetris.Sprint.Values(), func(mode tetris.Mode) bool { return mode == tetris.Versus })
}

func conveyorModesForOne() []conveyor.Mode {
	return slices.DeleteFunc(conveyor.AllModes(), func(mode conveyor.Mode) bool { return mode == conveyor.Team })
}

// note counts the screen that has just been drawn.
func (r *rig) note(seen map[string]int) { seen[r.kindOfScreen()]++ }

// kindOfScreen gives a screen that it does not know the name of its type, or its title.
func (r *rig) kindOfScreen() string {
	top := r.stage.Top()
	// Most screens keep their types and their titles to themselves.
	fields := reflect.ValueOf(top).Elem()
	typeName := fmt.Sprintf("%T", top)
	switch typeName {
	case "*screen.Page":
		return r.kindByTitle(fields.FieldByName("Title").String())
	case "*screen.Dialog":
		return r.kindByTitle(fields.FieldByName("title").String())
	case "*twomenus.joining":
		if fields.FieldByName("underWay").Bool() {
			return "rejoining"
		}
		return "joining " + fields.FieldByName("Title").String()
	case "*play.Game":
		return r.kindOfGameInPlay()
	case "*play.results", "*play.matchResults":
		for _, game := range gamesForTwo() {
			if strings.Contains(r.text(), game.Title) {
				return "results of " + game.Title
			}
		}
		return "results"
	case "*play.viewer":
		if slices.Contains(r.ids(), "piece-on") {
			return "viewer with a study"
		}
		return "viewer"
	}
	return cmp.Or(screensByType[typeName], typeName)
}

func (r *rig) kindByTitle(title string) string {
	if slices.Contains(titles, title) {
		return title
	}
	for _, known := range screensByControl {
		if slices.Contains(r.ids(), known.id) {
			return known.kind
		}
	}
	return title
}

func (r *rig) kindOfGameInPlay() string {
	setup := r.recorder().Setup()
	if title := titleForTwo(setup); title != "" {
		return "game of " + title
	}
	if r.screenName() == "lesson" {
		return "lesson"
	}
	return kindOfGame(setup.Kind(), setup.Resolved().Get(match.ModeKey))
}

// titleForTwo is empty for a game with one seat.
func titleForTwo(setup match.Setup) string {
	for _, game := range gamesForTwo() {
		if setup.Seats() > 1 && game.Setup.Kind() == setup.Kind() {
			return game.Title
		}
	}
	return ""
}

// screenName tells the top screen from the others.
func (r *rig) screenName() string {
	s := r.stage.Top()
	if p, ok := s.(*screen.Page); ok {
		return p.Title
	}
	if _, canSkip := r.find("Skip"); canSkip {
		return "lesson"
	}
	return fmt.Sprintf("%T", s)
}
