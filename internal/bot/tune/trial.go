package main

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/bot/beam"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// A trial is the games by which weights are judged: one in peace, and one under fire.
type trial struct {
	seed           string
	pieces, effort int
}

const (
	// Under fire, an attack of up to heaviestAttack rows comes with one piece in attackOdds. That is 0.75 rows a piece,
	// which is about what a strong opponent sends.
	attackOdds, heaviestAttack = 6, 8
	// topOutCost is in rows sent.
	topOutCost = 15
)

// fitness is the rows sent for each piece, less the cost of topping out.
func (t trial) fitness(weights *beam.Weights) float64 {
	return float64(t.play(weights, false)+t.play(weights, true)) / float64(2*t.pieces)
}

// play starts a new well after each top-out, until the trial's pieces are used up.
func (t trial) play(weights *beam.Weights, underFire bool) (rows int) {
	var search beam.Search
	attacks := rng.New(t.seed)
	game := newWell(t.seed)
	for piece := range t.pieces {
		if underFire && attacks.Below(attackOdds) == 0 {
			game.Receive(1 + attacks.Below(heaviestAttack))
		}
		now, _ := bot.SituationOf(game)
		search.Start(now, weights, t.effort)
		search.Finish()
		if !playFirst(game, search.AppendMoves(nil)) {
			rows += game.Sent() - topOutCost
			game = newWell(fmt.Sprint(t.seed, " ", piece))
		}
	}
	return rows + game.Sent()
}

func newWell(seed string) *tetris.Game {
	game, err := tetris.New(tetris.Config{
		Mode: tetris.Versus, Seed: seed, Gravity: tetris.NoGravity,
		Previews: new(tetris.MaxPreviews), ClearDelay: new(tetris.Ticks(0)),
	})
	if err != nil {
		panic(err) // only the seed varies, and any text is a seed
	}
	return game
}

// playFirst plays the first move that is in reach, and reports whether the game goes on.
func playFirst(game *tetris.Game, moves []tetris.Move) bool {
	// At this pace an attack waits for about one piece before it can rise, as it does in a match.
	const pressTicks = 6
	for _, move := range moves {
		if route, found := game.Route(move, pressTicks); found {
			for _, input := range route {
				game.Step(input)
			}
			return game.Reason() == ""
		}
	}
	return false
}
