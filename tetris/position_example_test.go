package tetris_test

import (
	"fmt"
	"log"
	"math"
	"math/bits"

	"github.com/conveyor/conveyor/tetris"
)

// untidiness counts where a filled cell meets an empty one. Holes and towers both add to it.
func untidiness(p *tetris.Position) (edges int) {
	const leftWall, rightWall = 1 << tetris.Width, 1
	under := uint16(1<<tetris.Width - 1)
	for y := range p.Height() {
		row := p.Row(y)
		edges += bits.OnesCount16((leftWall | row) ^ (row<<1 | rightWall))
		edges += 3 * bits.OnesCount16(row&^under)
		under = row
	}
	return edges
}

// tidiestMove tries each move on a copy of the position.
func tidiestMove(p tetris.Position, kind tetris.Kind) (best tetris.Move) {
	least := math.MaxInt
	for _, move := range p.AppendMoves(nil, kind) {
		after := p
		after.Play(move)
		cost := untidiness(&after) + move.Piece().Cells[0].Y
		if cost < least {
			best = move
			least = cost
		}
	}
	return best
}

// A whole bot, which plays a sprint by looking one piece ahead.
func ExamplePosition() {
	game, err := tetris.New(tetris.Config{Mode: tetris.Sprint, Seed: "example"})
	if err != nil {
		log.Fatal(err)
	}
	for game.Reason() == "" {
		piece, _ := game.Piece()
		const ticksBetweenPresses = 4
		inputs, found := game.Route(tidiestMove(game.Position(), piece.Kind), ticksBetweenPresses)
		if !found {
			// Between two pieces there is nothing to do but wait.
			game.Step(tetris.Input{})
		}
		for _, input := range inputs {
			game.Step(input)
		}
	}
	fmt.Println("The game ended by its", game.Reason())
	// Output: The game ended by its goal
}
