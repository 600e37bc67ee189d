// Package play is the screens around a game of any kind: playing it, the pause, the results, the replay viewer,
// and the contest with a friend's game or the player's own best. It knows a game only as a match.Game and a Board.
package play

import (
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/transfer"
)

// A Launcher opens the screens of this package.
type Launcher struct {
	Stage   *screen.Stage
	Profile *profile.Profile
	Desk    *transfer.Desk
	Now     func() time.Time
	// NewSeed returns a seed for a game that has none.
	NewSeed func() string
	// WithDefaults fills in what a set-up leaves to the player's profile and to the day.
	WithDefaults func(match.Setup) match.Setup
	// NewBoard makes the view for a game.
	NewBoard func(match.Setup, Use) Board
	// Sofa knows who has which devices in a game for two, and NewRival makes the bot that such a game asks for.
	Sofa     *seating.Sofa
	NewRival func(match.Game) match.Controller
	// FollowPuzzles is called only for a game whose traits say that it has them.
	FollowPuzzles func(game match.Game, takenOver bool) PuzzleRun
	// OutcomeOf sums up any other game once it has ended.
	OutcomeOf func(match.Game, match.Result) catalog.Outcome
	Routes    Routes
}

// Routes is the ways out of this package.
type Routes struct {
	Settings func()
	// AllPuzzles opens the list that a game of puzzles was chosen from.
	AllPuzzles func(match.Setup)
	// Join has people take the seats of a new game for two. They may change its options before they start it.
	Join func(setup match.Setup, start func(match.Setup))
	// Rejoin has them take the seats of one that is under way.
	Rejoin func(setup match.Setup, resume func())
	// PositionTools returns those for a game as it stands, or nil if it has none.
	PositionTools func(match.Game) *PositionTools
}

// Start opens a new game over the present screen, or says what is wrong with it.
func (l *Launcher) Start(request Request) {
	if game := l.begin(request); game != nil {
		game.advise()
	}
}

// begin opens a new game at its countdown. It returns nil if people must join it first, or if it cannot start.
func (l *Launcher) begin(request Request) *Game {
	if l.joinFirst(request) {
		return nil
	}
	game, err := l.open(request)
	if err != nil {
		l.Stage.Report(err)
		return nil
	}
	game.countDownIfRace()
	return game
}

// StartAtOnce is Start for the command line, which goes straight into play even in a race.
func (l *Launcher) StartAtOnce(request Request) error {
	if !l.Sofa.ReadyFor(request.Setup) {
		// What is wrong with the game must be said now, and not once two people have joined it.
		_, err := l.setupFor(request).Start()
		if err == nil {
			l.Start(request)
		}
		return err
	}
	game, err := l.open(request)
	if err == nil {
		game.advise()
	}
	return err
}

// restart is Start for a player who has had the advice already.
func (l *Launcher) restart(request Request) {
	game := l.begin(request)
	if game != nil && game.restartsQuickly() {
		game.countdown = min(game.countdown, shortCountdownTicks)
	}
}

// joinFirst opens the screen for joining if the game has a seat that nobody is in, and reports whether it did.
func (l *Launcher) joinFirst(request Request) bool {
	l.Sofa.DropUnplugged()
	if l.Sofa.ReadyFor(request.Setup) {
		return false
	}
	l.join(request)
	return true
}

func (l *Launcher) join(request Request) {
	l.Routes.Join(request.Setup, func(chosen match.Setup) {
		request.Setup = chosen
		l.Start(request)
	})
}

func (l *Launcher) open(request Request) (*Game, error) {
	recorder, err := replay.Record(l.setupFor(request), l.Now())
	if err != nil {
		return nil, err
	}
	return l.push(request, recorder), nil
}

// setupFor fills in what a request leaves open.
func (l *Launcher) setupFor(request Request) match.Setup {
	setup := request.Setup
	if !request.KeepSeed {
		setup = setup.Seeded("")
	}
	setup = l.WithDefaults(setup).Current()
	if setup.Get(match.SeedKey) == "" {
		setup = setup.Seeded(l.NewSeed())
	}
	// A race may take the player's handling, but never their pack or a fresh seed.
	if race := request.Purpose.contest; race != nil && !race.theirs.IsSameGame(setup) {
		return request.Setup
	}
	return setup
}
