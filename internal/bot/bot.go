// Package bot plays Tetris by pressing buttons, and gives hints.
//
// It has two players. A [Bot] plays to survive, under any rules. A [Driver] plays the moves of a [Thinker] against an
// opponent, under Modern's; our own Thinker is the search of package beam, in six levels.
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
		b.plan = b.makePlan(&searchNode{game: g})
	}
	if len(b.plan) == 0 {
		return tetris.Input{}
	}
	in := b.plan[0]
	b.plan = b.plan[1:]
	return in
}

// safestPlace returns the best place for the piece in play, if time were no object.
func safestPlace(g *tetris.Game) (tetris.Piece, bool) {
	placements := g.Placements()
	if len(placements) == 0 {
		return tetris.Piece{}, false
	}
	well := stackOf(g)
	byWorth := func(a, b tetris.Piece) int {
		return cmp.Compare(well.worth(a.Cells, false), well.worth(b.Cells, false))
	}
	return slices.MaxFunc(placements, byWorth), true
}

// makePlan returns the inputs that place the piece in play, or the next one, and lock it.
func (b *Bot) makePlan(now *searchNode) []tetris.Input {
	if now.game.Reason() != "" {
		return nil
	}
	well := stackOf(now.game)
	starts := now.starts()
	fast := fallsFast(starts[0], &well)
	// The safest place takes no account of time, so it is no guide when pieces fall fast.
	var ideal tetris.Piece
	if !fast {
		ideal, _ = safestPlace(starts[0].game)
	}
	options := explore(starts, &well, 0, ideal.Cells)
	if len(options) == 0 {
		return starts[0].inputs()
	}
	best, found := optionFor(options, ideal.Cells)
	if !found {
		best = lookAhead(options, &well, fast)
	}
	if b.Rest > 0 {
		best = b.slowDown(best, starts, &well)
	}
	if now.game.Traits().TakesBack {
		return b.lockWithFinesse(best, starts[0], &well).inputs()
	}
	return best.lock().inputs()
}

// slowDown returns a way to the same landing with rests between its presses, if there is time for one.
func (b *Bot) slowDown(quick option, starts []*searchNode, well *stack) option {
	rested := make([]*searchNode, len(starts))
	for i, start := range starts {
		rested[i] = start.tap(noButtons, b.Rest)
	}
	options := explore(rested, well, b.Rest, quick.landing)
	if slow, found := optionFor(options, quick.landing); found {
		return slow
	}
	return quick
}

func optionFor(options []option, landing cells) (option, bool) {
	for _, o := range options {
		if o.landing == landing {
			return o, true
		}
	}
	return option{}, false
}

// fallsFast reports whether gravity is a row a tick or more.
func fallsFast(start *searchNode, well *stack) bool {
	const ticks = 3
	before, _ := start.game.Piece()
	after, ok := start.tap(noButtons, ticks-1).game.Piece()
	if !ok {
		return false
	}
	fell := before.Cells[0].Y - after.Cells[0].Y
	return fell >= ticks || well.landing(after.Cells) == after.Cells
}

// lookAhead tries the next piece after the most promising options, for when the ideal place is out of reach.
func lookAhead(options []option, well *stack, fast bool) option {
	const breadth = 6
	slices.SortStableFunc(options, func(a, b option) int {
		return cmp.Compare(well.worth(b.landing, fast), well.worth(a.landing, fast))
	})
	best := options[0]
	bestWorth := math.MinInt32
	if len(best.game.Next()) == 0 {
		return best
	}
	for _, first := range options[:min(breadth, len(options))] {
		after := first.lock()
		if after.game.Reason() == tetris.GoalReached {
			return first
		}
		firstWorth := well.worth(first.landing, fast)
		nextWell := stackOf(after.game)
		for _, second := range explore(after.starts(), &nextWell, 0, cells{}) {
			// The stack in between counts for half as much as the one that the two pieces leave.
			worth := firstWorth/2 + nextWell.worth(second.landing, fast)
			if worth > bestWorth {
				best = first
				bestWorth = worth
			}
		}
	}
	return best
}
