package conveyor_test

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

func builtIn(t testing.TB, name string) conveyor.Pack {
	t.Helper()
	file, err := assets.Files().Open("packs/" + name + ".blocks")
	if err != nil {
		t.Fatal(err)
	}
	pack, warnings, err := conveyor.ReadPack(file)
	if err != nil || len(warnings) > 0 {
		t.Fatal(name, err, warnings)
	}
	return pack
}

func TestBuiltInPacksDifferAndRise(t *testing.T) {
	shapes, names, previous := map[forms.Form]string{}, map[string]bool{"": true}, 0.0
	for _, name := range []string{"starter", "workshop", "foundry", "puzzles"} {
		pack, pars := builtIn(t, name), 0
		for _, entry := range pack.Entries {
			if twin, seen := shapes[entry.Block.Solid().Canonical()]; seen || names[entry.Name] {
				t.Errorf("%q in %s repeats a name, or the shape of %q", entry.Name, name, twin)
			}
			shapes[entry.Block.Solid().Canonical()], names[entry.Name] = entry.Name, true
			pars += entry.Block.Par()
		}
		mean := float64(pars) / float64(len(pack.Entries))
		t.Logf("%s: %d blocks, mean par %.2f", name, len(pack.Entries), mean)
		want(t, name+" is big enough", len(pack.Entries) >= 50, true)
		want(t, name+" is harder than the pack before", name == "puzzles" || mean > previous+0.3, true)
		previous = mean
	}
}

// biggestFirst returns the fewest parts for a player who always places a biggest part that fits.
func biggestFirst(holes forms.Form, bySize ...[]forms.Form) int {
	for _, places := range bySize {
		var counts []int
		for _, place := range places {
			if place&^holes == forms.Empty {
				counts = append(counts, 1+biggestFirst(holes&^place, bySize...))
			}
		}
		if len(counts) > 0 {
			return slices.Min(counts)
		}
	}
	return holes.Count()
}

func TestLaterPuzzlesDefeatBiggestFirst(t *testing.T) {
	const firstTrap = 34
	puzzles := builtIn(t, "puzzles").Blocks()
	want(t, "at least 60", len(puzzles) >= 60, true)
	want(t, "each half rises in par", slices.IsSortedFunc(puzzles[:firstTrap], byPar) && slices.IsSortedFunc(puzzles[firstTrap:], byPar), true)
	for i, b := range puzzles {
		habit := biggestFirst(b.Holes(), flushPlaces(conveyor.Tee), flushPlaces(conveyor.Bar, conveyor.Corner))
		want(t, b.Code()+" defeats the habit", habit > b.Par(), i >= firstTrap)
	}
}

// A model is a player who takes time to look, to place and to turn.
type model struct {
	way func(conveyor.Block) []conveyor.Placement
	// slowness multiplies every time, and fumbles is the extra parts' time for each block.
	slowness, fumbles int
}

func singlesOnly(b conveyor.Block) (way []conveyor.Placement) {
	for hole := range b.Holes().Cells() {
		way = append(way, conveyor.Placement{At: hole})
	}
	return way
}

// play goes through the real rules without rush, and also returns the blocks completed before the first miss.
func (m model) play(g *conveyor.Game, chance rng.Source) (clean int) {
	const look, part, turn = 600, 900, 250
	step := func(move conveyor.Move) {
		if g.Step(conveyor.Input{Move: move}); g.Stats().Missed == 0 {
			clean = g.Stats().Complete
		}
	}
	spend := func(milliseconds int) {
		varied := m.slowness * milliseconds * (750 + chance.Below(501))
		for range (varied*int(conveyor.Second) + 500_000) / 1_000_000 {
			step(conveyor.Move{})
		}
	}
	for number := 1; g.Reason() == ""; {
		belt := g.Belt()
		if number = max(number, belt[0].Number); number > belt[len(belt)-1].Number {
			step(conveyor.Move{})
			continue
		}
		spend(look)
		spend(m.fumbles * part)
		for _, p := range m.way(belt[number-belt[0].Number].Block) {
			if g.Belt()[0].Number > number {
				break
			}
			quarters := p.Part.TopLeft.Quarters()
			spend(part + turn*min(quarters, 4-quarters))
			step(conveyor.Move{Action: conveyor.Place, Block: number, Part: p.Part, At: p.At})
		}
		number++
	}
	return clean
}

func TestBalance(t *testing.T) {
	const seeds = 200
	pack := builtIn(t, "starter").Blocks()
	measure := func(name string, m model) (seconds, score, firstEight int) {
		var times, scores []int
		for seed := range seeds {
			g := start(t, conveyor.Config{Seed: string(rune(seed))}, pack...)
			if m.play(g, rng.Source(seed)) >= 8 {
				firstEight++
			}
			times, scores = append(times, int(g.Ticks()/conveyor.Second)), append(scores, g.Score())
		}
		slices.Sort(times)
		slices.Sort(scores)
		t.Logf("%s: median %d s and %d points; the first eight complete in %d of %d", name, times[seeds/2], scores[seeds/2], firstEight, seeds)
		return times[seeds/2], scores[seeds/2], firstEight
	}
	seconds, parScore, _ := measure("on par", model{conveyor.Block.BestWay, 1, 0})
	_, singlesScore, _ := measure("singles only", model{singlesOnly, 1, 0})
	_, _, firstEight := measure("beginner", model{conveyor.Block.BestWay, 2, 1})
	want(t, "the par player lasts 3 to 6 minutes", seconds >= 180 && seconds <= 360, true)
	want(t, "and scores twice what singles do", parScore >= 2*singlesScore, true)
	want(t, "a beginner completes the first eight in 9 games of 10", firstEight*10 >= 9*seeds, true)
}
