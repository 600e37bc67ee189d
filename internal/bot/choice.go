package bot

import (
	"github.com/conveyor/conveyor/internal/bot/beam"
	"github.com/conveyor/conveyor/tetris"
)

// Choice returns where the bot would lock the next piece of a game, for a hint or for a look back at a replay.
// A piece of another kind than the one in play means that it would hold. It reports false if no piece is in play.
// It thinks for only one tick's slice, so it can be called during a frame.
func Choice(g *tetris.Game) (tetris.Piece, bool) {
	now, ok := SituationOf(g)
	if !ok || !g.Traits().Spins {
		return safestPlace(g)
	}
	adviser := skill{weights: &beam.Fierce, previews: tetris.MaxPreviews, effort: positionsPerTick}
	if g.Traits().Race {
		// Against the clock, one line is as good as another.
		adviser.weights = &beam.Tidy
	}
	// The piece may have been moved to where the best places are out of its reach.
	const mostTries = 6
	moves := adviser.bestMoves(now)
	for _, move := range moves[:min(len(moves), mostTries)] {
		if _, inReach := g.Route(move, 1); inReach {
			return move.Piece(), true
		}
	}
	return safestPlace(g)
}
