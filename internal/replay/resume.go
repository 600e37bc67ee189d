package replay

import (
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/task"
)

// This file starts a recording from part or all of an earlier one.

// Continue returns the same game, played up to where its replay stops, under the rules that it was saved with.
// It returns an *Error if a recorded hash or result disagrees with the game.
func Continue(r *Replay, now time.Time, report task.Report) (*Recorder, error) {
	recorder, err := Record(r.Setup, now)
	if err != nil {
		return nil, err
	}
	step := func(inputs []match.Input) {
		recorder.Step(inputs)
		if r.TakenOver > 0 && recorder.Result().Ticks == r.TakenOver {
			recorder.replay.inherited = recorder.Game.Counts()
		}
	}
	if _, err := r.verify(recorder.Game, r.reporting(report, MaxTicks, step)); err != nil {
		return nil, err
	}
	if r.ID == "" {
		// Somebody wrote this replay, so it is not the player's own game.
		recorder.markTakenOver()
		return recorder, nil
	}
	continued := &recorder.replay
	continued.Continues = r.ID
	continued.origin = r.Origin()
	continued.Date = r.Date
	continued.Unranked = r.Unranked || recorder.Game.Helped()
	continued.TakenOver = r.TakenOver
	return recorder, nil
}

// TakeOver returns a new, unranked game that follows a replay up to a tick.
func TakeOver(r *Replay, tick int, now time.Time, report task.Report) (*Recorder, error) {
	recorder, err := Record(r.Setup, now)
	if err != nil {
		return nil, err
	}
	r.playUpTo(tick, recorder.Game, r.reporting(report, tick, recorder.Step))
	recorder.markTakenOver()
	return recorder, nil
}

func (r *Recorder) markTakenOver() {
	r.Unrank()
	r.replay.TakenOver = r.Result().Ticks
	r.replay.inherited = r.Game.Counts()
}

// Inherited returns the game's counts as they stood when the player took it over, or else as it started.
func (r *Replay) Inherited() ([]match.Count, error) {
	if r.inherited != nil {
		return r.inherited, nil
	}
	game, err := r.Setup.Start()
	if err != nil {
		return nil, err
	}
	r.playUpTo(r.TakenOver, game, game.Step)
	return game.Counts(), nil
}

// playUpTo gives the inputs before a tick to step, which must play them in the game.
func (r *Replay) playUpTo(tick int, game match.Game, step func([]match.Input)) {
	inputs := cursor{script: r.script}
	for range tick {
		if inputs.done() || game.Result().Over() {
			return
		}
		step(inputs.next())
	}
}
