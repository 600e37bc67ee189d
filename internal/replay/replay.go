// Package replay records games of either kind, plays them back, and reads and
// writes them as text. Live play and playback both go through Match.Step.
package replay

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris"
)

// The limits of a replay.
const (
	MaxBytes = 64 << 20
	MaxTicks = 24 * 60 * 60 * Second
)

// Second is the number of ticks in a second, in both games.
const Second = 60

const (
	format = 1
	// newestRevision counts fixes that change play. A replay that names none has the first.
	firstRevision, newestRevision = 1, 1
)

// ErrNewer is the cause of an Error for a replay from a later release.
var ErrNewer = errors.New("the replay needs a newer version of the game")

// An Error is a fault at a line of a replay.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// A Replay is a game's set-up and every input. Nothing changes one once it is made.
type Replay struct {
	Setup
	// ID names a recording. A continued game is a new one, which Continues the old;
	// so two copies of the game that go on from one save never share a name.
	ID, Continues string
	Date          time.Time
	// Unranked keeps the game off the score tables.
	Unranked bool
	// TakenOver is how many of its ticks came from the replay that the player took over, if any.
	TakenOver int
	// Result is what the recording ended with, if it says.
	Result *Result
	// Warnings are what was read, but perhaps not as its writer meant.
	Warnings []*Error

	// origin is the ID that a continued game first had.
	origin string
	// revision is of the rules that it is played by.
	revision   int
	runs       []run
	checks     []check
	resultLine int
}

// A Result is where a game stands.
type Result struct {
	Ticks int
	Score int64
	// Reason is empty for a game that can go on.
	Reason string
}

// Quit is the Reason of a game that its player ended.
const Quit = "quit"

func (r Result) String() string {
	text := fmt.Sprintf("ticks=%d score=%d", r.Ticks, r.Score)
	if r.Reason != "" {
		text += " reason=" + r.Reason
	}
	return text
}

// Origin names the game itself, however often it has been continued under a new ID.
func (r *Replay) Origin() string { return cmp.Or(r.origin, r.ID) }

// Unfinished reports whether this is a recording of a game that can go on.
func (r *Replay) Unfinished() bool { return r.ID != "" && r.Result != nil && r.Result.Reason == "" }

// Ticks returns the length of the input, which may go on past the game's end.
func (r *Replay) Ticks() (ticks int) {
	for _, run := range r.runs {
		ticks += int(run.ticks)
	}
	return ticks
}

// A run is one input line. Presses and the move belong to its first tick.
type run struct {
	ticks int32
	Input
}

// A check is the state hash after a tick.
type check struct {
	tick, line int32
	hash       uint32
}

// Buttons are Tetris's, with two more.
type Buttons = tetris.Buttons

// Rush is Conveyor's only button, and Hint asks for one in Tetris.
const (
	Rush Buttons = 1 << 14
	Hint Buttons = 1 << 15
	// oneShot buttons act each time they are named, and are never held.
	oneShot = tetris.Undo | Hint
)

// Input is one tick of either game.
type Input struct {
	Held, Pressed Buttons
	move          move
}

// move is a conveyor.Move made small, since a replay may hold millions of Inputs.
type move struct {
	block  int32
	action conveyor.Action
	part   conveyor.Part
	x, y   int8
}

// WithMove returns the input with a Conveyor move.
func (in Input) WithMove(m conveyor.Move) Input {
	// Anything this far from a block is illegal, and stays so.
	near := func(n int) int8 { return int8(min(max(n, -99), 99)) }
	in.move = move{int32(min(max(m.Block, 0), MaxTicks)), m.Action, m.Part, near(m.At.X), near(m.At.Y)}
	return in
}

func (m move) full() conveyor.Move {
	return conveyor.Move{Action: m.action, Block: int(m.block), Part: m.part, At: forms.Point{X: int(m.x), Y: int(m.y)}}
}

// after spells out what an input means, given what was held on the tick before.
func (in Input) after(held Buttons) Input {
	in.Pressed |= in.Held &^ held
	in.Held = (in.Held | in.Pressed) &^ oneShot
	return in
}
