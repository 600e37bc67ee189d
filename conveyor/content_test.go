package conveyor_test

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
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
