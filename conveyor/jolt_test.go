package conveyor_test

import (
	"math"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestJoltMovesTheBeltByItsDistanceOverAFewTicks(t *testing.T) {
	calm := start(t, second(conveyor.Arcade), ledge)
	jolted := calm.Clone()
	gainAfter := func(ticks int) conveyor.Distance {
		for range ticks {
			calm.Step(conveyor.Input{})
			jolted.Step(conveyor.Input{})
		}
		return jolted.Belt()[0].Position - calm.Belt()[0].Position
	}
	jolted.Jolt(conveyor.Spacing / 4)
	jolted.Jolt(conveyor.Spacing / 4)
	jolted.Jolt(-conveyor.Spacing)
	want(t, "the gain after one tick", gainAfter(1), conveyor.Spacing/8)
	want(t, "the gain after a third of a second", gainAfter(19), conveyor.Spacing/2)
	want(t, "the gain a second later", gainAfter(60), conveyor.Spacing/2)
	want(t, "the distance due to jolts", jolted.Jolted(), conveyor.Spacing/2)
}

func TestHugeJoltJudgesEachBlockInTurn(t *testing.T) {
	g := start(t, second(conveyor.Shift), ledge)
	for range 2 * conveyor.Second {
		g.Jolt(math.MaxInt64)
		g.Step(conveyor.Input{Rush: true, RushAnew: true})
		belt := g.Belt()
		for i, job := range belt {
			want(t, "a block's place", job.Position, belt[0].Position-conveyor.Distance(i)*conveyor.Spacing)
			want(t, "a block is short of the gate", job.Position < conveyor.BeltLength, true)
		}
	}
	want(t, "misses", g.Stats().Missed, int(g.Travelled()/conveyor.Spacing)-2)
	wantAtLeast(t, "misses", g.Stats().Missed, 10)
}

func TestJoltCostsNoMissWhereTheBeltWaitsOrStands(t *testing.T) {
	for _, mode := range []conveyor.Mode{conveyor.Zen, conveyor.Puzzles, conveyor.Contract} {
		g := start(t, second(mode), ledge)
		for range 2 * conveyor.Second {
			g.Jolt(conveyor.BeltLength)
			g.Step(conveyor.Input{})
		}
		want(t, "misses in "+string(mode), g.Stats().Missed, 0)
	}
}
