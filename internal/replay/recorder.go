package replay

import (
	"fmt"
	"slices"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

const (
	checkEvery = 10 * Second
	keptJudged = 12
)

// A Recorder plays a game and keeps its replay.
type Recorder struct {
	*Match
	replay Replay
	// open is the run still growing. The closed ones never change, so snapshots share them.
	open run
	pace []int32
	// judged has the last few blocks to reach the gate.
	judged []conveyor.Event
}

// Record starts a game at a moment, which also gives it an ID.
func Record(s Setup, now time.Time) (*Recorder, error) {
	m, err := s.Start()
	if err != nil {
		return nil, err
	}
	now = now.UTC()
	// The ID sorts by time, and its tail keeps two copies of the game apart.
	id := fmt.Sprintf("%s-%03d-%s-%04x", now.Format("20060102-150405"), now.Nanosecond()/1e6, s.Game,
		uint16(rng.Mix(uint64(now.UnixNano())^uint64(rng.New(s.Get("seed"))))))
	return &Recorder{Match: m, replay: Replay{Setup: s, ID: id, Date: now.Truncate(time.Second), Unranked: s.Staged(), revision: newestRevision}}, nil
}

// Continue returns the same game, played up to where its replay stops.
func Continue(r *Replay, now time.Time) (*Recorder, error) {
	recorder, err := TakeOver(r, MaxTicks, now)
	if err != nil || r.ID == "" {
		return recorder, err
	}
	continued := &recorder.replay
	continued.Continues = r.ID
	continued.origin = r.Origin()
	continued.Date = r.Date
	continued.Unranked = r.Unranked
	continued.TakenOver = r.TakenOver
	return recorder, nil
}

// TakeOver returns a new, unranked game that follows a replay up to a tick.
func TakeOver(r *Replay, tick int, now time.Time) (*Recorder, error) {
	recorder, err := Record(r.Setup, now)
	if err != nil {
		return nil, err
	}
	recorder.replay.Unranked, recorder.replay.revision = true, r.revision
	for inputs := (cursor{runs: r.runs}); tick > 0 && !inputs.done() && !recorder.Over(); tick-- {
		recorder.Step(inputs.next())
	}
	recorder.replay.TakenOver = recorder.Result().Ticks
	return recorder, nil
}

// Inherited returns the game as it stood when the player took it over, or else as it started.
func (r *Replay) Inherited() (*Match, error) {
	m, err := r.Start()
	if err != nil {
		return nil, err
	}
	inputs := cursor{runs: r.runs}
	for m.Result().Ticks < r.TakenOver && !inputs.done() && !m.Over() {
		m.Step(inputs.next())
	}
	return m, nil
}

// Step plays and records one tick.
func (r *Recorder) Step(in Input) Events {
	if r.Over() {
		return Events{}
	}
	in = r.allowed(in).after(r.open.Held)
	if in.Held != r.open.Held || in.Pressed != 0 || in.move.action != 0 {
		r.closeRun()
		r.open.Input = in
	}
	r.open.ticks++
	events := r.Match.Step(in)
	if r.helped(in, events) {
		r.Unrank()
	}
	for _, e := range events.Conveyor {
		if e.Kind == conveyor.Judged {
			r.judged = append(r.judged[max(0, len(r.judged)+1-keptJudged):], e)
		}
	}

	ticks := r.Result().Ticks
	if ticks%Second == 0 {
		r.pace = append(r.pace, int32(r.output()))
	}
	if ticks%checkEvery == 0 {
		r.closeRun()
		r.replay.checks = append(r.replay.checks, check{tick: int32(ticks), hash: r.hash()})
	}
	if ticks == MaxTicks {
		r.Quit()
	}
	return events
}

// allowed drops what the game or the mode lacks.
func (r *Recorder) allowed(in Input) Input {
	undo, hints := r.Aids()
	known := buttonsOf(r.replay.Game)
	in.Held, in.Pressed = in.Held&known&^oneShot, (in.Pressed|in.Held&oneShot)&known
	if !undo {
		in.Pressed &^= tetris.Undo
	}
	if !hints {
		in.Pressed &^= Hint
	}
	if !undo && in.move.action == conveyor.Undo || !hints && in.move.action == conveyor.AskHint {
		in.move = move{}
	}
	return in
}

// helped reports whether a tick gave help that costs the ranking. Asking for help that is refused costs nothing.
func (r *Recorder) helped(in Input, events Events) bool {
	if r.Conveyor != nil {
		return slices.ContainsFunc(events.Conveyor, func(e conveyor.Event) bool { return e.Kind == conveyor.Hinted })
	}
	_, inPlay := r.Tetris.Piece()
	undone := slices.ContainsFunc(events.Tetris, func(e tetris.Event) bool { return e.Kind == tetris.Undone })
	// Undo is part of how HATETRIS records are set; in Zen it is help.
	return in.Pressed.Has(Hint) && inPlay || r.zen && undone
}

func (r *Recorder) closeRun() {
	if r.open.ticks > 0 {
		r.replay.runs = append(r.replay.runs, r.open)
	}
	r.open = run{Input: Input{Held: r.open.Held}}
}

// Quit ends the game by the player's choice.
func (r *Recorder) Quit() { r.quit = true }

// Unrank keeps the game off the score tables.
func (r *Recorder) Unrank() { r.replay.Unranked = true }

// Ranked reports whether the game can still enter a score table.
func (r *Recorder) Ranked() bool { return !r.replay.Unranked }

// Setup returns what the game started from.
func (r *Recorder) Setup() Setup { return r.replay.Setup }

// Pace returns the pieces locked, or the blocks completed, by the end of each second that has begun.
func (r *Recorder) Pace() []int32 {
	if r.Result().Ticks%Second == 0 {
		return r.pace
	}
	return append(slices.Clip(r.pace), int32(r.output()))
}

// LastJudged returns the Judged events of the last few blocks, oldest first.
func (r *Recorder) LastJudged() []conveyor.Event { return r.judged }

// Snapshot returns the replay so far, which any goroutine may read.
func (r *Recorder) Snapshot() *Replay {
	r.closeRun()
	snapshot, result := r.replay, r.Result()
	snapshot.Result, snapshot.runs, snapshot.checks = &result, slices.Clip(snapshot.runs), slices.Clip(snapshot.checks)
	if result.Ticks%checkEvery != 0 {
		snapshot.checks = append(snapshot.checks, check{tick: int32(result.Ticks), hash: r.hash()})
	}
	return &snapshot
}
