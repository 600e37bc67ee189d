// Package beltmenus is the menus that only Conveyor has: its modes, and the page from which each is started.
package beltmenus

import (
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

// Menus makes the screens of this package.
type Menus struct {
	Stage   *screen.Stage
	Profile *profile.Profile
	Library *puzzles.Library
	// Now is the time in the player's own zone.
	Now    func() time.Time
	Routes Routes
}

// Routes is the ways out of this package.
type Routes struct {
	// Play starts a game. It keeps the seed only if the set-up has one.
	Play func(match.Setup)
	// Continue goes on with a saved game.
	Continue func(*replay.Replay)
	// Keep saves a pack as one of the player's, under a title that is free.
	Keep func(conveyor.Pack) *profile.Pack
	// Import keeps a pack, and puts its blocks on the belt.
	Import func(conveyor.Pack)
	// ShareDay sends the solve that stands for a date to someone else.
	ShareDay func(date string)
	// Teach starts a lesson. If then is not nil, it follows when the lesson is over or skipped.
	Teach func(taught lesson.Lesson, then func())
}

// List returns the page that a game of puzzles or orders is chosen from, open at that game.
func (m *Menus) List(setup match.Setup) screen.Screen {
	config, _, _ := match.ConveyorConfig(setup)
	if config.Mode.Traits().Dated {
		return m.calendar(config.Seed)
	}
	passage := m.Library.Find(setup)
	if passage.InCampaign {
		place, _ := puzzles.PlaceOf(config.Orders[0])
		return m.orders(place)
	}
	return m.bookPage(passage.Book, passage.Start())
}

// afterLesson does something at once if the player has seen a mode's lesson, and otherwise after that.
func (m *Menus) afterLesson(mode conveyor.Mode, then func()) {
	taught := lesson.For(mode)
	if m.Profile.Progress.Get().HasSeen(taught.Name) {
		then()
	} else {
		m.Routes.Teach(taught, then)
	}
}

func (m *Menus) today() string { return profile.DateOf(m.Now()) }

// waiting returns the game that Continue offers and its Config, if it is of a mode. Otherwise the game is nil.
func (m *Menus) waiting(mode conveyor.Mode) (*replay.Replay, conveyor.Config) {
	saved := m.Profile.Unfinished()
	if saved == nil {
		return nil, conveyor.Config{}
	}
	config, _, _ := match.ConveyorConfig(saved.Setup)
	if config.Mode != mode {
		return nil, conveyor.Config{}
	}
	return saved, config
}
