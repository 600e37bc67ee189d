package tetris

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// BenchmarkWorstChoice chooses for the same stacks with a short and a long game's visits behind them.
func BenchmarkWorstChoice(b *testing.B) {
	chance := rng.New("stacks")
	stack := func() well.Well {
		w := well.Well{Ceiling: VisibleRows}
		for y := range 4 + chance.Below(10) {
			mostCells := well.Row(chance.Next()) | well.Row(chance.Next()>>16)
			gap := well.Column(chance.Below(Width))
			w.Rows[y] = mostCells & well.Full &^ gap
		}
		return w
	}
	var stacks [64]well.Well
	for i := range stacks {
		stacks[i] = stack()
	}
	for _, pieces := range []int{10, 10_000, 100_000} {
		g, err := New(Config{Rules: Hatetris})
		if err != nil {
			b.Fatal(err)
		}
		for range pieces {
			g.stack = stack()
			g.countVisit()
		}
		b.Run(fmt.Sprint("after", pieces), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				g.stack = stacks[i%len(stacks)]
				g.worstPiece()
			}
		})
	}
}
