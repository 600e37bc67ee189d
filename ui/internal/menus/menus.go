// Package menus is the screens that serve every kind of game: the main menu, scores, replays, settings and controls.
package menus

import (
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
)

// Menus makes the screens of this package. Each is given only the fields that it needs.
type Menus struct {
	Stage       *screen.Stage
	Profile     *profile.Profile
	Preferences *preferences.Preferences
	Desk        *transfer.Desk
	Games       catalog.Games
	// Now is the time of day, for the name of a backup and for the day's records.
	Now func() time.Time
	// Silent reports whether there is no sound device.
	Silent func() bool
	// Records returns the best scores that stand beside the main menu.
	Records func() []Record
	// Today returns how the player stands with today's order.
	Today  func() Record
	Routes Routes
}

// Routes is the ways out of this package.
type Routes struct {
	// SetUp opens the set-up screen of a kind of game.
	SetUp func(match.Kind)
	// TwoPlayers leads to the games for two.
	TwoPlayers func()
	// Continue goes on with a saved game, and Watch shows one.
	Continue, Watch func(*replay.Replay)
	// Today leads to today's order.
	Today func()
	// RaceBest starts a race against the kept game with an ID.
	RaceBest func(id string)
	// PasteReplay watches what is on the clipboard.
	PasteReplay      func()
	Editor, Handling func()
	Quit             func()
}
