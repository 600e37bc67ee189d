package replay

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/task"
)

// Check plays the replay through. It returns an *Error that names the tick if
// a recorded hash or result disagrees with the game.
func (r *Replay) Check() (match.Report, error) { return r.CheckReporting(task.Unwatched) }

// CheckReporting is Check that says how far it has come.
func (r *Replay) CheckReporting(report task.Report) (match.Report, error) {
	game, err := r.Setup.Start()
	if err != nil {
		return nil, err
	}
	reporter := game.NewReporter()
	result, err := r.verify(game, r.reporting(report, MaxTicks, func(inputs []match.Input) {
		game.Step(inputs)
		reporter.Note()
	}))
	if err != nil {
		return nil, err
	}
	return reporter.Report(match.OutcomeOf(game, result)), nil
}

// reportEvery is in ticks. Even the slowest rules play so many in a few milliseconds.
const reportEvery = match.Second

// reporting returns a step that also reports how far it has come, on its way to a tick or to the replay's end.
func (r *Replay) reporting(report task.Report, lastTick int, step func([]match.Input)) func([]match.Input) {
	played, all := 0, min(lastTick, r.Ticks())
	return func(inputs []match.Input) {
		step(inputs)
		played++
		if played%reportEvery == 0 {
			report.Count(played, all)
		}
	}
}

// verify gives every input to step, which must play it in the game, and compares the game with what was recorded.
func (r *Replay) verify(game match.Game, step func([]match.Input)) (match.Result, error) {
	inputs := cursor{script: r.script}
	ahead := r.checkpoints
	for {
		result := game.Result()
		ended := inputs.done() || result.Over()
		// A hash that stands below the game's end is compared with the end.
		for len(ahead) > 0 && (ended || int(ahead[0].tick) == result.Ticks) {
			if err := ahead[0].verify(game); err != nil {
				return match.Result{}, err
			}
			ahead = ahead[1:]
		}
		if ended {
			return r.verifyResult(game)
		}
		step(inputs.next())
	}
}

func (c checkpoint) verify(game match.Game) error {
	if got := game.Hash(); got != c.hash {
		const message = "at tick %d the recorded hash is %08x, but the game gives %08x"
		return &Error{int(c.line), fmt.Errorf(message, c.tick, c.hash, got)}
	}
	return nil
}

// verifyResult returns the game's result, which only the replay can say was ended by quitting.
func (r *Replay) verifyResult(game match.Game) (match.Result, error) {
	got := game.Result()
	if r.Result == nil {
		return got, nil
	}
	if r.Result.Reason == match.Quit {
		got = game.ResultIfQuit()
	}
	if got != *r.Result {
		const message = "at tick %d the recorded result is %v, but the game gives %v"
		return match.Result{}, &Error{r.resultLine, fmt.Errorf(message, got.Ticks, r.Result, got)}
	}
	return got, nil
}
