package ui

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
)

var blindSeeds = flag.Int("blind-seeds", 0, "play so many seeds with every blind habit, and not a quick sample")

// A contest is one mode, in which every blind player has the same blocks and the same time as the one on par.
type contest struct {
	mode     conveyor.Mode
	overhang conveyor.Overhang
	// places is how many of the bin's keys the habits use, and seconds is when play stops, if it has not ended.
	places, seconds int
}

func contests() (all []contest) {
	for _, mode := range conveyor.AllModes() {
		switch traits := mode.Traits(); {
		case traits.ForTwo:
			// TestTeamBalance has a player of singles.
		case traits.Dealt:
			all = append(all, contest{mode: mode, places: 3, seconds: 180})
		case traits.Still:
			all = append(all, contest{mode: mode, places: 4, seconds: 30})
		default:
			seconds := 600
			if traits.Waits {
				seconds = 60
			}
			for _, overhang := range conveyor.OverhangPenalty.Values() {
				all = append(all, contest{mode: mode, overhang: overhang, places: 4, seconds: seconds})
			}
		}
	}
	return all
}

func (c contest) habits() []habit {
	habits := habitsOf(c.places, "Enter")
	if c.mode.Traits().Dealt {
		// A part that does not fit is scrapped, or the belt would never move.
		habits = append(habits, habitsOf(c.places, "Enter X")...)
	}
	// This one tries every part every way round, biggest first.
	const searching = "Digit4 Enter Digit4 R Enter Digit4 Q Enter Digit4 R R Enter Digit2 Enter Digit2 R Enter " +
		"Digit3 Enter Digit3 R Enter Digit3 Q Enter Digit3 R R Enter Digit1 Enter"
	return append(habits, searching)
}

// setUp varies the blocks by the seed. Puzzles and orders have no chance in them, so it says where they begin.
func (r *rig) setUp(c contest, seed int) match.Setup {
	config := conveyor.Config{Mode: c.mode, Overhang: c.overhang, Seed: fmt.Sprint(seed)}
	switch traits := c.mode.Traits(); {
	case traits.Dated:
		config.Seed = time.Date(2026, 1, 1+seed, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	case traits.Kit:
		orders := profile.Original("orders").Orders
		config.Orders = orders[seed%len(orders):]
		return match.ConveyorSetup(config, "").Current()
	case traits.Still:
		puzzles := profile.Original(profile.PuzzlePack).Blocks()
		config.Pack = puzzles[seed%len(puzzles):]
	}
	return r.withDefaults(match.ConveyorSetup(config, ""))
}

// entryOf gives a game that is still going the score that stopping it would.
func entryOf(name string, game match.Game) profile.Score {
	return profile.Score{Name: name, Score: game.ResultIfQuit().Score, Summary: game.Summary()}
}

func TestNoBlindPlayerBeatsTheOneOnPar(t *testing.T) {
	skipIfShort(t)
	for _, c := range contests() {
		if *blindSeeds == 0 && c.overhang == conveyor.OverhangForbidden {
			continue
		}
		t.Run(fmt.Sprint(c.mode, " ", c.overhang), func(t *testing.T) { newRig(t, Options{}).holdContest(c) })
	}
}

func (r *rig) holdContest(c contest) {
	habits := c.habits()
	if *blindSeeds == 0 {
		// The quick sample is singles, a cycle of all the parts, and the habit that searches.
		habits = slices.Delete(habits, 1, len(habits)-2)
	}
	var onPar []profile.Score
	blind := make([][]profile.Score, len(habits))
	table := profile.TableFor(r.setUp(c, 0))
	for seed := range max(1, *blindSeeds) {
		setup := r.setUp(c, seed)
		sighted := entryOf("on par", r.playOnPar(setup, c.seconds*match.Second))
		onPar = append(onPar, sighted)
		placed := false
		for i, keys := range habits {
			game := r.playBlind(setup, keys, c.seconds*match.Second)
			placed = placed || hasPlacedAPart(game.(*match.Conveyor).Engine)
			entry := entryOf(string(keys), game)
			blind[i] = append(blind[i], entry)
			if table.BestFirst(entry, sighted) < 0 {
				r.t.Errorf("seed %d: got %s, want at most %s", seed, describeEntry(entry), describeEntry(sighted))
			}
		}
		if seed == 0 && !placed {
			r.t.Error("no blind player placed a part, so the keys are not reaching the game")
		}
	}
	var medians []profile.Score
	for _, entries := range blind {
		medians = append(medians, medianEntry(table, entries))
	}
	r.t.Log(describeEntry(medianEntry(table, onPar)))
	r.t.Log(describeEntry(medians[0]))
	r.t.Log("the best habit is", describeEntry(slices.MinFunc(medians, table.BestFirst)))
}

func hasPlacedAPart(g *conveyor.Game) bool {
	hasParts := func(job conveyor.Job) bool { return len(job.Parts()) > 0 }
	return g.Stats().Parts+g.Stats().Lifts > 0 || slices.ContainsFunc(g.Belt(), hasParts)
}

func medianEntry(table profile.Table, entries []profile.Score) profile.Score {
	return slices.SortedFunc(slices.Values(entries), table.BestFirst)[len(entries)/2]
}

func describeEntry(e profile.Score) string {
	return fmt.Sprintf("%q with %d points, %d on par and %d batches", e.Name, e.Score, e.OnPar, e.Batches)
}
