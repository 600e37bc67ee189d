// Package twomenus is the screens that lead to a game for two: choosing the game, and joining it.
package twomenus

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
)

// Menus makes the screens of this package.
type Menus struct {
	Stage   *screen.Stage
	Profile *profile.Profile
	Sofa    *seating.Sofa
	Games   []Game
	Routes  Routes
}

// Routes is the ways out of this package.
type Routes struct {
	Play func(match.Setup)
	// Controls opens the page for the actions of one game in a set of bindings, and Handling that for a seat's well.
	Controls func(preferences.BindingSet, input.Scope)
	Handling func(seat int)
}

// A Game is how one game for two appears on these screens.
type Game struct {
	// ID is its name in the settings.
	ID, Title, Blurb string
	// Goal says in a sentence how it is won.
	Goal string
	// Setup is the game for two people, with its usual options.
	Setup match.Setup
	// Scopes says whose actions each seat plays by.
	Scopes  [match.MostSeats]input.Scope
	Picture func(*paint.Canvas, paint.Rect)
	// Hue is the piece whose colour tints the picture's ground.
	Hue tetris.Kind
}

func (g Game) hasWell(seat int) bool { return g.Scopes[seat] == input.InTetris }

func (g Game) takesBot() bool { return g.Setup.Traits().Opposed && g.hasWell(seating.BotSeat) }

// role names what a seat plays, if the other plays something else.
func (g Game) role(seat int) string {
	switch {
	case g.Scopes[0] == g.Scopes[1]:
		return ""
	case g.hasWell(seat):
		return "the well"
	}
	return "the belt"
}

// gameOf returns the game that a set-up for two is one of.
func (m *Menus) gameOf(setup match.Setup) Game {
	return m.Games[slices.IndexFunc(m.Games, func(g Game) bool { return g.Setup.Kind() == setup.Kind() })]
}
