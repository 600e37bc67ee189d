package conveyor_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// partsTaken gives the exact chance of each number of parts that biggest-first takes. It knows nothing of par.
type partsTaken map[forms.Form]map[int]*big.Rat

func (known partsTaken) chances(holes forms.Form) map[int]*big.Rat {
	if chances, found := known[holes]; found {
		return chances
	}
	var fitting []forms.Form
	for _, size := range placesBySize {
		for _, p := range size {
			if cells := p.Part.Form().Shift(p.At); cells&^holes == forms.Empty {
				fitting = append(fitting, cells)
			}
		}
		if len(fitting) > 0 {
			break
		}
	}
	chances := map[int]*big.Rat{}
	share := big.NewRat(1, int64(len(fitting)))
	for _, cells := range fitting {
		for parts, chance := range known.chances(holes &^ cells) {
			if chances[parts+1] == nil {
				chances[parts+1] = new(big.Rat)
			}
			chances[parts+1].Add(chances[parts+1], new(big.Rat).Mul(share, chance))
		}
	}
	known[holes] = chances
	return chances
}

func TestDifficultyAgreesWithExactFractions(t *testing.T) {
	known := partsTaken{forms.Empty: {0: big.NewRat(1, 1)}}
	for n := 1; n < fewerIfShort(int(forms.Full), 4000); n++ {
		block := conveyor.Block(forms.Form(n).Invert())
		wanted := 100
		if hit := known.chances(block.Holes())[block.Par()]; hit != nil {
			all := hit.Denom().Int64()
			missed := all - hit.Num().Int64()
			wanted = min(int((200*missed+all)/(2*all)), 99)
			if missed > 0 {
				wanted = max(wanted, 1)
			}
		}
		if got := block.Difficulty(); got != wanted {
			t.Fatalf("%s: got difficulty %d, want %d", block.Code(), got, wanted)
		}
	}
}

func TestDifficultyIsHowOftenTheHastyPlayerMissesPar(t *testing.T) {
	const tries, tolerance = 1000, 6
	chance := rng.New("hasty")
	for _, block := range builtIn(t, "starter").Blocks() {
		misses := 0
		for range tries {
			if len(wayBiggestFirst(block, &chance)) > block.Par() {
				misses++
			}
		}
		seen := 100 * misses / tries
		if got := block.Difficulty(); got < seen-tolerance || got > seen+tolerance {
			t.Errorf("%s: got difficulty %d, want about %d", block.Code(), got, seen)
		}
	}
}

func meanDifficulty(blocks []conveyor.Block) int {
	sum := 0
	for _, block := range blocks {
		sum += block.Difficulty()
	}
	return sum / len(blocks)
}

func TestCurveRisesWithNoTwins(t *testing.T) {
	for seed := range 10 {
		blocks, repeats := conveyor.NewGenerator(fmt.Sprint(seed)).Curve(40, 2, 5)
		again, _ := conveyor.NewGenerator(fmt.Sprint(seed)).Curve(40, 2, 5)
		want(t, "the same for a seed", slices.Equal(blocks, again), true)
		want(t, "repeats", repeats, 0)
		shapes := map[forms.Form]bool{}
		for i, block := range blocks {
			want(t, "par", block.Par(), 2+i/10)
			shapes[block.Solid().Canonical()] = true
		}
		want(t, "shapes", len(shapes), 40)
		var means []int
		for quarter := range slices.Chunk(blocks, 10) {
			means = append(means, meanDifficulty(quarter))
		}
		if !slices.IsSorted(means) || means[0] > 15 || means[3] < 65 {
			t.Errorf("seed %d: got mean difficulties %v, want them to rise from under 15 to over 65", seed, means)
		}
	}
}

func TestCurveRepeatsOnlyWhenItMust(t *testing.T) {
	shapes := map[forms.Form]bool{}
	for n := 1; n < int(forms.Full); n++ {
		if conveyor.Block(n).Par() <= 2 {
			shapes[forms.Form(n).Canonical()] = true
		}
	}
	blocks, repeats := conveyor.NewGenerator("long").Curve(1000, -3, 2)
	want(t, "blocks", len(blocks), 1000)
	want(t, "repeats", repeats, 1000-len(shapes))
	want(t, "in order", slices.IsSortedFunc(blocks, conveyor.EasiestFirst), true)
}

func TestAnalyzingWarnsOfTwins(t *testing.T) {
	const text = "codes: 8FFF F9BF\ncodes: 1FFF\n\ncodes: F9BF\norder:\nkit: 2 bar\ncodes: 8FFF 8FFF"
	_, _, warnings, err := conveyor.AnalyzePack(strings.NewReader(text))
	want(t, "error", err, nil)
	want(t, "warnings", fmt.Sprint(warnings), "[line 2: 1FFF is a twin of 8FFF on line 1: they are alike up to "+
		"turning and mirroring line 4: F9BF is a twin of the same block on line 1]")

	_, _, warnings, _ = conveyor.AnalyzePack(strings.NewReader(strings.Repeat("codes: 8FFF\n", 500)))
	want(t, "warnings of a pack of twins", len(warnings), 21)
	want(t, "the last", warnings[20].Error(), "line 22: more twins follow from here; the pack has 499 in all")
}

func BenchmarkSortTenThousand(b *testing.B) {
	blocks := make([]conveyor.Block, 10_000)
	for i := range blocks {
		blocks[i] = conveyor.Block(rng.Mix(uint64(i)))
	}
	for b.Loop() {
		slices.SortStableFunc(slices.Clone(blocks), conveyor.EasiestFirst)
	}
}

func BenchmarkCurve(b *testing.B) {
	for _, count := range []int{100, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				conveyor.NewGenerator("bench").Curve(count, 1, 5)
			}
		})
	}
}
