// Package play is the screens around a game of any kind: playing it, the pause, the results, the replay viewer,
// and the contest with a friend's game or the player's own best. It knows a game only as a match.Game and a Board.
package play

import (
	"fmt"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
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
	if l.joinFirst(request) {
		return
	}
	game, err := l.open(request)
	if err != nil {
		l.Stage.Report(err)
		return
	}
	game.countDownIfRace()
	game.advise()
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
	if l.joinFirst(request) {
		return
	}
	game, err := l.open(request)
	if err != nil {
		l.Stage.Report(err)
		return
	}
	game.countDownIfRace()
	if game.restartsQuickly() {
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

// Continue goes on with a saved game, paused.
func (l *Launcher) Continue(saved *replay.Replay) {
	now := l.Now()
	l.Stage.AwaitIf(isLong(saved.Ticks()), "Catching up with your game…", func(report task.Report) func() {
		recorder, err := replay.ContinueReporting(withStandIn(saved), now, report)
		if err != nil {
			return func() { l.offerUnranked(saved, err) }
		}
		return func() { l.goOn(saved, recorder) }
	})
}

// isLong reports whether playing so many ticks could hold up a frame.
func isLong(ticks int) bool { return ticks > 60*match.Second }

func (l *Launcher) goOn(saved *replay.Replay, recorder *replay.Recorder) {
	game := l.resume(recorder)
	// The allowance is not saved, so a fresh one would be had for quitting.
	game.looks.spendAll()
	game.pauseForJoining()
	l.tellOfStandIn(saved)
	if l.Profile.Counted(saved) {
		l.Stage.Tell("This game has already ended once, so it will not be scored again.")
	}
}

// offerUnranked is for a save that does not play as it was recorded. The player need not lose it, but it cannot score.
func (l *Launcher) offerUnranked(saved *replay.Replay, cause error) {
	text := fmt.Sprintf("It does not play as it was recorded: %v.", cause)
	l.Stage.Ask("This saved game has been changed", text, widget.Button{
		ID: "unranked", Label: "Go on, unranked", Do: func() { l.takeOver(saved, replay.MaxTicks) },
	})
}

// takeOver starts an unranked game from a tick of a replay.
func (l *Launcher) takeOver(r *replay.Replay, tick int) {
	now := l.Now()
	l.Stage.AwaitIf(isLong(min(tick, r.Ticks())), "Catching up with the game…", func(report task.Report) func() {
		recorder, err := replay.TakeOver(withStandIn(r), tick, now, report)
		if err != nil {
			return func() { l.Stage.Report(err) }
		}
		return func() { l.handOver(r, recorder) }
	})
}

func (l *Launcher) handOver(r *replay.Replay, recorder *replay.Recorder) {
	game := l.resume(recorder)
	if !recorder.Game.Traits().Untimed {
		game.countdown = countdownTicks
	}
	if game.byTwoPeople() {
		game.pauseForJoining()
	}
	l.Stage.Tell("It is yours from here, and unranked.")
	l.tellOfStandIn(r)
}

func (l *Launcher) resume(recorder *replay.Recorder) *Game {
	// Playing again is a ranked game, unless it is from a given position, so it must not deal known pieces.
	// The seed of a daily order is its date, which stays even after midnight.
	traits := recorder.Game.Traits()
	request := Request{Setup: recorder.Setup().Again(), KeepSeed: traits.Staged || traits.Puzzles}
	return l.push(request, recorder)
}
