// Package replay records games, plays them back, and reads and writes them as text. It knows a game only
// through package match, and live play and playback both go through [match.Game.Step].
package replay

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/conveyor/conveyor/internal/match"
)

// The limits of a replay.
const (
	MaxBytes = 64 << 20
	MaxTicks = 24 * 60 * 60 * match.Second
)

// Magic starts a replay's first line, and the number of the format ends it.
const (
	Magic  = "conveyor-replay"
	format = 1
)

// These are causes of an Error.
var (
	ErrNewer     = errors.New("the replay needs a newer version of the game")
	ErrTooLong   = errors.New("the replay is over the limit of 24 hours of play")
	ErrNotReplay = fmt.Errorf(`this is not a replay, which starts with "%s %d", nor a HATETRIS code`, Magic, format)
)

// An Error is a fault at a line of a replay.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// A Replay is a game's set-up and every input. Nothing changes one once it is made.
type Replay struct {
	Setup match.Setup
	// ID names a recording. A continued game is a new one, which Continues the old;
	// so two copies of the game that go on from one save never share a name.
	ID, Continues string
	Date          time.Time
	// Unranked keeps the game off the score tables.
	Unranked bool
	// TakenOver is how many of its ticks came from the replay that the player took over, if any.
	TakenOver int
	// Result is what the recording ended with, if it says.
	Result *match.Result
	// Warnings are what was read, but perhaps not as its writer meant.
	Warnings []*Error

	// origin is the ID that a continued game first had.
	origin      string
	script      script
	checkpoints []checkpoint
	// inherited, if a Recorder has noted it, saves Inherited from playing the game again.
	inherited []match.Count
	// resultLine is where the text gave the Result.
	resultLine int
}

// FromInputs returns the replay of a game for one that lasts some ticks, given the input for each of them from 0.
// Its only error is ErrTooLong.
func FromInputs(setup match.Setup, ticks int, inputAt func(tick int) match.Input) (*Replay, error) {
	if ticks > MaxTicks {
		return nil, ErrTooLong
	}
	r := &Replay{Setup: setup, script: newScript(ticks, 1)}
	var held match.Buttons
	for tick := range ticks {
		in := inputAt(tick).After(held)
		r.script.add(1, in)
		held = in.Held
	}
	return r, nil
}

// Origin names the game itself, however often it has been continued under a new ID.
func (r *Replay) Origin() string { return cmp.Or(r.origin, r.ID) }

// Unfinished reports whether this is a recording of a game that can go on.
func (r *Replay) Unfinished() bool { return r.ID != "" && r.Result != nil && !r.Result.Over() }

// Ticks returns the length of the input, which may go on past the game's end.
func (r *Replay) Ticks() (ticks int) {
	for _, length := range r.script.ticks {
		ticks += int(length)
	}
	return ticks
}

// A checkpoint is the state hash after a tick, and the line of the text that gave it.
type checkpoint struct {
	tick, line int32
	hash       uint32
}
