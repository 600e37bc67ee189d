// Package bot plays Tetris by pressing buttons, under any rules, and gives hints.
package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// A Bot plays one game. The zero Bot presses a button on every tick.
type Bot struct {
	// Rest is the ticks that it leaves between presses when it has the time, to be watchable.
	Rest int
	plan []tetris.Input
}

// Next returns the input for g's next tick. The game must get every input that Next returns.
func (b *Bot) Next(g *tetris.Game) tetris.Input {
	if len(b.plan) == 0 {
		b.plan = b.think(&stop{game: g})
	}
	if len(b.plan) == 0 {
		return tetris.Input{}
	}
	in := b.plan[0]
	b.plan = b.plan[1:]
	return in
}

// Hint returns the best place for the piece in play, if time were no object.
func Hint(g *tetris.Game) (tetris.Piece, bool) {
	well, placements := stackOf(g), g.Placements()
	if len(placements) == 0 {
		return tetris.Piece{}, false
	}
	return slices.MaxFunc(placements, func(a, b tetris.Piece) int {
		return cmp.Compare(well.worth(a.Cells, false), well.worth(b.Cells, false))
	}), true
}

func (b *Bot) think(now *stop) []tetris.Input {
	if now.game.Reason() != "" {
		return nil
	}
	well, starts := stackOf(now.game), now.starts()
	ideal, _ := Hint(starts[0].game)
	steep := fallsFast(starts[0], &well)
	if steep {
		ideal = tetris.Piece{}
	}
	options := explore(starts, &well, 0, ideal.Cells)
	if len(options) == 0 {
		return starts[0].inputs()
	}
	best := options[len(options)-1]
	if best.landing != ideal.Cells {
		best = lookAhead(options, &well, steep)
	}
	if b.Rest > 0 {
		for i, start := range starts {
			starts[i] = start.tap(0, b.Rest)
		}
		if calm := explore(starts, &well, b.Rest, best.landing); len(calm) > 0 && calm[len(calm)-1].landing == best.landing {
			best = calm[len(calm)-1]
		}
	}
	return best.lock().inputs()
}

// fallsFast reports whether gravity is a row a tick or more.
func fallsFast(start *stop, well *stack) bool {
	before, _ := start.game.Piece()
	after, ok := start.tap(0, 2).game.Piece()
	return ok && (before.Cells[0].Y-after.Cells[0].Y >= 3 || well.landing(after.Cells) == after.Cells)
}

// lookAhead tries the next piece after the most promising options, for when the ideal place is out of reach.
func lookAhead(options []option, well *stack, steep bool) option {
	const breadth = 6
	slices.SortStableFunc(options, func(a, b option) int {
		return cmp.Compare(well.worth(b.landing, steep), well.worth(a.landing, steep))
	})
	best, bestWorth := options[0], math.MinInt32
	if len(best.game.Next()) == 0 {
		return best
	}
	for _, first := range options[:min(breadth, len(options))] {
		after := first.lock()
		if after.game.Reason() == tetris.GoalReached {
			return first
		}
		then := stackOf(after.game)
		for _, second := range explore(after.starts(), &then, 0, cells{}) {
			if worth := well.worth(first.landing, steep)/2 + then.worth(second.landing, steep); worth > bestWorth {
				best, bestWorth = first, worth
			}
		}
	}
	return best
}
