package puzzles

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Run follows a game of puzzles, and keeps its hints, stars and statistics as they come.
type Run struct {
	book Book
	game *match.Conveyor
	// hints is how many the game had given by the last tick.
	hints int
	// counted is the game's statistics when the player began work on the present puzzle.
	counted []match.Count
}

// Follow starts from where a game stands.
func (b Book) Follow(game *match.Conveyor) *Run {
	return &Run{book: b, game: game, hints: game.Engine.Stats().Hints, counted: game.Counts()}
}

// Note must be called after each tick. It reports whether a puzzle was solved.
func (r *Run) Note() (solved bool) {
	saved := r.book.Profile
	// Asking again for the hint that is showing is not charged.
	charged := r.game.Engine.Stats().Hints > r.hints
	r.hints = r.game.Engine.Stats().Hints
	for _, e := range r.game.Events {
		switch {
		case e.Kind == conveyor.Hinted && charged:
			saved.ChargeHint(e.Job.Block.Code())
		case e.Kind == conveyor.Judged:
			saved.Solve(e.Job.Block.Code(), e.Job.Hints)
			// Each puzzle counts as a game of its own, since a run of them seldom has an end.
			counts := r.game.Counts()
			saved.CountPart(match.ConveyorKind, r.counted, counts)
			r.counted = counts
			solved = true
		}
	}
	return solved
}

// Left returns the set-up for the puzzle in hand and those after it. It reports false once all are solved.
func (r *Run) Left() (match.Setup, bool) { return r.game.PuzzlesLeft() }

// Earned returns the player's stars over all puzzles.
func (r *Run) Earned() paint.Figure {
	_, stars := r.book.Progress()
	return stars
}
