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
	nameOfShape := map[forms.Form]string{}
	takenNames := map[string]bool{"": true}
	previousMean := 0.0
	for _, name := range []string{"starter", "workshop", "foundry", "puzzles"} {
		pack := builtIn(t, name)
		pars := 0
		for _, entry := range pack.Entries {
			shape := entry.Block.Solid().Canonical()
			if twin, seen := nameOfShape[shape]; seen || takenNames[entry.Name] {
				t.Errorf("%q in %s repeats a name, or the shape of %q", entry.Name, name, twin)
			}
			nameOfShape[shape] = entry.Name
			takenNames[entry.Name] = true
			pars += entry.Block.Par()
		}
		mean := float64(pars) / float64(len(pack.Entries))
		t.Logf("%s: %d blocks, mean par %.2f", name, len(pack.Entries), mean)
		wantAtLeast(t, "blocks in "+name, len(pack.Entries), 50)
		if above := previousMean + 0.3; name != "puzzles" && mean <= above {
			t.Errorf("mean par of %s: got %.2f, want over %.2f", name, mean, above)
		}
		previousMean = mean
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
	wantAtLeast(t, "puzzles", len(puzzles), 60)
	wantRisingPar(t, "the first half", puzzles[:firstTrap])
	wantRisingPar(t, "the second half", puzzles[firstTrap:])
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
	const look, part, turn = 600, 900, 250 // milliseconds
	step := func(move conveyor.Move) {
		g.Step(conveyor.Input{Move: move})
		if g.Stats().Missed == 0 {
			clean = g.Stats().Complete
		}
	}
	spend := func(milliseconds int) {
		// Each time varies by up to a quarter, and is rounded to whole ticks.
		microseconds := m.slowness * milliseconds * (750 + chance.Below(501))
		ticks := (microseconds*int(conveyor.Second) + 500_000) / 1_000_000
		for range ticks {
			step(conveyor.Move{})
		}
	}
	for number := 1; g.Reason() == ""; {
		belt := g.Belt()
		number = max(number, belt[0].Number)
		if number > belt[len(belt)-1].Number {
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
			step(placing(number, p))
		}
		number++
	}
	return clean
}

func TestBalance(t *testing.T) {
	seeds := fewerIfShort(200, 10)
	pack := builtIn(t, "starter").Blocks()
	measure := func(name string, m model) (seconds, score, firstEight int) {
		var times, scores []int
		for seed := range seeds {
			g := start(t, conveyor.Config{Seed: string(rune(seed))}, pack...)
			clean := m.play(g, rng.Source(seed))
			if clean >= 8 {
				firstEight++
			}
			times = append(times, int(g.Ticks()/conveyor.Second))
			scores = append(scores, g.Score())
		}
		slices.Sort(times)
		slices.Sort(scores)
		seconds = times[seeds/2]
		score = scores[seeds/2]
		t.Logf("%s: median %d s and %d points; the first eight complete in %d of %d",
			name, seconds, score, firstEight, seeds)
		return seconds, score, firstEight
	}
	seconds, parScore, _ := measure("on par", model{way: conveyor.Block.BestWay, slowness: 1})
	_, singlesScore, _ := measure("singles only", model{way: singlesOnly, slowness: 1})
	_, _, firstEight := measure("beginner", model{way: conveyor.Block.BestWay, slowness: 2, fumbles: 1})
	if seconds < 180 || seconds > 360 {
		t.Errorf("the par player lasts %d s, want 3 to 6 minutes", seconds)
	}
	wantAtLeast(t, "the par player's score, against twice that of singles", parScore, 2*singlesScore)
	wantAtLeast(t, "games in which a beginner completes the first eight", firstEight, seeds*9/10)
}
