package conveyor_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func mixed(t *testing.T) (mix conveyor.Mix) {
	for _, name := range []string{"starter", "workshop", "foundry"} {
		mix.Blocks = append(mix.Blocks, builtIn(t, name).Blocks()...)
	}
	return mix
}

// firstOfMix returns the first blocks of a game that is drawn from a Mix.
func firstOfMix(t *testing.T, mix conveyor.Mix, seed string, n int) []conveyor.Block {
	config := conveyor.Config{Revision: 2, Seed: seed, Early: mix.Always}
	return dealt(t, start(t, config, mix.Draw(seed)...), n)
}

func TestTwoRunsOfMixedShareUnderHalf(t *testing.T) {
	const first = 50
	mix := mixed(t)
	var runs [][]conveyor.Block
	var shares []int
	for seed := range fewerIfShort(200, 20) {
		run := firstOfMix(t, mix, fmt.Sprint(seed), first)
		for _, earlier := range runs {
			shares = append(shares, sharedBlocks(run, earlier))
		}
		runs = append(runs, run)
		want(t, "the pars are those of the first run", slices.CompareFunc(run, runs[0], byPar), 0)
	}
	underHalf := 0
	for _, shared := range shares {
		if shared < first/2 {
			underHalf++
		}
	}
	t.Logf("a median of %d blocks; under half in %d of %d pairs", middleValue(shares), underHalf, len(shares))
	// Draws by chance must now and then be alike.
	wantAtLeast(t, "pairs of runs that share under half", underHalf, len(shares)*99/100)
}

func sharedBlocks(a, b []conveyor.Block) (shared int) {
	for _, block := range a {
		if slices.Contains(b, block) {
			shared++
		}
	}
	return shared
}

func TestEveryBlockOfAMixCanBeDrawn(t *testing.T) {
	mix := mixed(t)
	drawn := map[conveyor.Block]bool{}
	for seed := range 50 {
		blocks := mix.Draw(fmt.Sprint(seed))
		want(t, "blocks in a draw", len(blocks), 60)
		for _, block := range blocks {
			drawn[block] = true
		}
	}
	want(t, "blocks in any draw", len(drawn), len(mix.Blocks))
}

func TestAPlayersOwnBlocksComeEarlyWhateverTheirPar(t *testing.T) {
	mix := mixed(t)
	hardest, _ := conveyor.NewGenerator("own").Next(conveyor.MaxPar)
	mix.Always = []conveyor.Block{hardest, mix.Blocks[0], hardest}
	for seed := range 20 {
		run := firstOfMix(t, mix, fmt.Sprint(seed), 60)
		for _, own := range mix.Always {
			place := slices.Index(run, own) + 1
			if place != 2 && place != 4 {
				t.Fatalf("seed %d: got %s as block %d, want it second or fourth", seed, own.Code(), place)
			}
			want(t, "it comes a second time", slices.Contains(run[place:], own), false)
		}
	}
}

func TestAMixMakesDoWithWhatItHas(t *testing.T) {
	hard := conveyor.Mix{Blocks: slices.DeleteFunc(mixed(t).Blocks, func(b conveyor.Block) bool { return b.Par() < 4 })}
	want(t, "blocks drawn when some pars are lacking", len(hard.Draw("1")), 60)

	own := conveyor.Mix{Always: []conveyor.Block{faucet}}
	want(t, "a game of one block", fmt.Sprint(firstOfMix(t, own, "1", 2)), fmt.Sprint([]conveyor.Block{faucet, faucet}))
}
