package tetris_test

import (
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// playedPositions returns positions that the example's bot goes through as it digs.
func playedPositions() (positions []tetris.Position) {
	for _, seed := range []string{"one", "two", "three", "four"} {
		game, err := tetris.New(tetris.Config{Mode: tetris.Dig, Seed: seed})
		if err != nil {
			panic(err)
		}
		position := game.Position()
		for _, kind := range kinds("IJLOSTZTSOZLIJOTJZSILZOITLJSLSJTIZO") {
			positions = append(positions, position)
			position.Play(tidiestMove(position, kind))
		}
	}
	return positions
}

// BenchmarkPosition does what a search does with each position, but for judging it.
func BenchmarkPosition(b *testing.B) {
	positions := playedPositions()
	var moves []tetris.Move
	played := 0
	for b.Loop() {
		for _, position := range positions {
			for kind := tetris.I; kind <= tetris.Z; kind++ {
				moves = position.AppendMoves(moves[:0], kind)
				for _, move := range moves {
					after := position
					after.Play(move)
				}
				played += len(moves)
			}
		}
	}
	b.ReportMetric(float64(played)/b.Elapsed().Seconds(), "positions/s")
}
