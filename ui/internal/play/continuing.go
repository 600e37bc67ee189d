package play

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file opens a game that has already begun: a saved one, or a replay that the player takes over.

// Continue goes on with a saved game, paused.
func (l *Launcher) Continue(saved *replay.Replay) {
	now := l.Now()
	l.Stage.AwaitIf(isLong(saved.Ticks()), "Catching up with your game…", func(report task.Report) func() {
		recorder, err := replay.Continue(withStandIn(saved), now, report)
		if err != nil {
			return func() { l.offerUnranked(saved, err) }
		}
		return func() { l.openContinued(saved, recorder) }
	})
}

// isLong reports whether playing so many ticks could hold up a frame.
func isLong(ticks int) bool { return ticks > 60*match.Second }

func (l *Launcher) openContinued(saved *replay.Replay, recorder *replay.Recorder) {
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
