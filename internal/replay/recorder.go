package replay

import (
	"fmt"
	"slices"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/rng"
)

const checkpointEvery = 10 * match.Second

// A Recorder plays a game and keeps its replay.
type Recorder struct {
	// Game is for looking at. Only the Recorder may step it.
	Game match.Game

	replay Replay
	// open has the inputs of the line that is still growing, and openTicks is its length.
	// The closed lines never change, so snapshots share them.
	open      []match.Input
	openTicks int32
	quit      bool
	// seats holds one tick's inputs, so that a step allocates nothing.
	seats []match.Input
}

// Record starts a game, under the Setup's own revision of the rules, at a moment that also gives it an ID.
func Record(setup match.Setup, now time.Time) (*Recorder, error) {
	game, err := setup.Start()
	if err != nil {
		return nil, err
	}
	now = now.UTC()
	return &Recorder{
		Game: game,
		replay: Replay{
			Setup: setup, ID: newID(setup, now), Date: now.Truncate(time.Second), Unranked: game.Traits().Staged,
		},
		open:  make([]match.Input, game.Seats()),
		seats: make([]match.Input, game.Seats()),
	}, nil
}

// newID returns an ID that sorts by time. Its tail keeps two copies of the game apart.
func newID(setup match.Setup, now time.Time) string {
	milliseconds := time.Duration(now.Nanosecond()).Milliseconds()
	seed := uint64(rng.New(setup.Get(match.SeedKey)))
	tail := uint16(rng.Mix(uint64(now.UnixNano()) ^ seed))
	return fmt.Sprintf("%s-%03d-%s-%04x", now.Format("20060102-150405"), milliseconds, setup.Kind(), tail)
}

// Step plays and records one tick, with one input for each seat. It does nothing once the game is over.
func (r *Recorder) Step(inputs []match.Input) {
	if r.Over() {
		return
	}
	changed := false
	for seat, before := range r.open {
		in := match.AllowedFor(r.Game, seat, inputs[seat]).After(before.Held)
		changed = changed || in != before.Holding()
		r.seats[seat] = in
	}
	if changed {
		r.closeLine()
		copy(r.open, r.seats)
	}
	r.openTicks++
	r.Game.Step(r.seats)
	if r.Game.Helped() {
		r.Unrank()
	}

	ticks := r.Game.Result().Ticks
	if ticks%checkpointEvery == 0 {
		r.closeLine()
		r.replay.checkpoints = append(r.replay.checkpoints, r.checkpoint())
	}
	if ticks == MaxTicks {
		r.Quit()
	}
}

func (r *Recorder) closeLine() {
	if r.openTicks > 0 {
		r.replay.script.add(r.openTicks, r.open...)
	}
	r.openTicks = 0
	keepHolding(r.open)
}

func (r *Recorder) checkpoint() checkpoint {
	return checkpoint{tick: int32(r.Game.Result().Ticks), hash: r.Game.Hash()}
}

// Result returns where the game stands. Unlike the game's own, it says so if the player has quit.
func (r *Recorder) Result() match.Result {
	if r.quit {
		return r.Game.ResultIfQuit()
	}
	return r.Game.Result()
}

// Over reports whether the game has ended.
func (r *Recorder) Over() bool { return r.Result().Over() }

// Quit ends the game by the player's choice.
func (r *Recorder) Quit() { r.quit = true }

// Unrank keeps the game off the score tables.
func (r *Recorder) Unrank() { r.replay.Unranked = true }

// Ranked reports whether the game can still enter a score table.
func (r *Recorder) Ranked() bool { return !r.replay.Unranked }

// Setup returns what the game started from.
func (r *Recorder) Setup() match.Setup { return r.replay.Setup }

// Snapshot returns the replay so far, which any goroutine may read.
func (r *Recorder) Snapshot() *Replay {
	r.closeLine()
	snapshot := r.replay
	snapshot.Result = new(r.Result())
	snapshot.script = r.replay.script.snapshot()
	snapshot.checkpoints = slices.Clip(snapshot.checkpoints)
	if snapshot.Result.Ticks%checkpointEvery != 0 {
		snapshot.checkpoints = append(snapshot.checkpoints, r.checkpoint())
	}
	return &snapshot
}
