package puzzles

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/catalog"
)

// follower is what every run of puzzles or orders does.
type follower struct {
	profile *profile.Profile
	game    *match.Conveyor
	// hints is how many the game had given by the last tick.
	hints int
	// counted is the game's statistics when the player began work on the present puzzle.
	counted []match.Count
}

func follow(saved *profile.Profile, game *match.Conveyor) follower {
	return follower{profile: saved, game: game, hints: game.Engine.Stats().Hints, counted: game.Counts()}
}

// newHint reports whether the last tick gave a hint. Asking again for the one that is showing is not charged.
func (f *follower) newHint() bool {
	before := f.hints
	f.hints = f.game.Engine.Stats().Hints
	return f.hints > before
}

// judged reports whether the last tick solved a puzzle or an order, and how many hints its blocks had.
func (f *follower) judged() (hints int, solved bool) {
	for i := range f.game.Events {
		if e := &f.game.Events[i]; e.Kind == conveyor.Judged {
			hints += e.Job.Hints
			solved = true
		}
	}
	return hints, solved
}

// countSolved counts a puzzle as a game of its own, since a run of them seldom has an end.
func (f *follower) countSolved() {
	counts := f.game.Counts()
	f.profile.CountPart(match.ConveyorKind, f.counted, counts)
	f.counted = counts
}

// Left returns the set-up for the puzzle in hand and those after it. It reports false once all are solved.
func (f *follower) Left() (match.Setup, bool) { return f.game.PuzzlesLeft() }

// A Run follows a game of puzzles or orders, and keeps its hints, stars and statistics as they come.
type Run struct {
	follower
	passage Passage
	// key names the puzzle that was in hand before the last tick.
	key string
}

// Follow starts from where a game stands.
func (l *Library) Follow(game *match.Conveyor) *Run {
	return &Run{follower: follow(l.Profile, game), passage: l.Find(game.Setup()), key: KeyInHand(game.Engine)}
}

// KeyInHand returns what the stars of the puzzle or order in hand are saved under, or "" if there is none.
func KeyInHand(game *conveyor.Game) string {
	if order, ok := game.Order(); ok {
		return order.ID()
	}
	if belt := game.Belt(); len(belt) > 0 {
		return belt[0].Block.Code()
	}
	return ""
}

// Note must be called after each tick. It reports whether a puzzle was solved.
func (r *Run) Note() (mustSave bool) {
	if r.newHint() {
		r.profile.ChargeHint(r.key)
	}
	hints, solved := r.judged()
	if solved {
		r.profile.Solve(r.key, hints)
		r.countSolved()
		r.key = KeyInHand(r.game.Engine)
	}
	return solved
}

// Keep has nothing to do, since Note holds nothing back.
func (*Run) Keep() {}

// ListLabel names the list that the puzzles were chosen from.
func (r *Run) ListLabel() string {
	if r.game.Engine.Traits().Kit {
		return "All orders"
	}
	return "All puzzles"
}

// Outcome sums up a game that has ended.
func (r *Run) Outcome() catalog.Outcome {
	if r.game.Engine.Traits().Kit {
		return r.ordersOutcome()
	}
	return r.passage.outcome()
}
