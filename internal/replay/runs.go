package replay

import (
	"iter"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/task"
)

// This file hands the input of a game for one to other forms of it, and takes it back.

// Runs yields each input with how many ticks it lasts.
// Its buttons are held throughout, and all else belongs to its first tick.
func (r *Replay) Runs() iter.Seq2[match.Input, int] {
	return func(yield func(match.Input, int) bool) {
		for i, ticks := range r.script.ticks {
			if !yield(r.script.line(i)[0], int(ticks)) {
				return
			}
		}
	}
}

// WithRuns returns a replay with this one's header, no hashes, and other input, which must be within MaxTicks.
func (r *Replay) WithRuns(runs iter.Seq2[match.Input, int]) *Replay {
	changed := *r
	changed.script = script{}
	changed.checkpoints = nil
	var held match.Buttons
	for in, ticks := range runs {
		in = in.After(held)
		changed.script.add(int32(ticks), in)
		held = in.Held
	}
	return &changed
}

// Play plays the replay through as Check does, and shows watch the game at its start and after each tick.
// It returns the game at its end, and the result, which differs from the game's own if its player quit.
func (r *Replay) Play(watch func(match.Game)) (match.Game, match.Result, error) {
	return r.PlayReporting(task.Unwatched, watch)
}

// PlayReporting is Play that says how far it has come.
func (r *Replay) PlayReporting(report task.Report, watch func(match.Game)) (match.Game, match.Result, error) {
	game, err := r.Setup.Start()
	if err != nil {
		return nil, match.Result{}, err
	}
	watch(game)
	result, err := r.verify(game, r.reporting(report, MaxTicks, func(inputs []match.Input) {
		game.Step(inputs)
		watch(game)
	}))
	return game, result, err
}
