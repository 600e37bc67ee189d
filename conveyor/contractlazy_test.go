package conveyor

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
)

// This file looks for a way to win a Contract without thinking about where parts go.

// onlySingles scraps until a single comes.
func onlySingles(g *Game, _ *rng.Source) Move {
	job := firstUnfinished(g)
	if slices.Contains(g.contract.bag.inBin(), Single) {
		single := singleIn(job.Holes())
		return Move{Action: Place, Block: job.Number, Part: single.Part, At: single.At}
	}
	return scrapping(g.contract.bag.bin[0])
}

// greedy fills the most holes of the first block that takes a part. It passes over the blocks that it is told to.
func greedy(withOverhang bool, rate func(*spot) int, ignores func(*Job) bool) contractPlayer {
	return func(g *Game, chance *rng.Source) Move {
		for i := range g.jobs[:g.count] {
			job := &g.jobs[i]
			if ignores(job) {
				continue
			}
			if s := bestSpot(g, job, withOverhang, rate); s != nil {
				return s.on(job)
			}
		}
		return scrapAny(g, chance)
	}
}

func noBlock(*Job) bool { return false }

func lastOfItsBatch(job *Job) bool { return job.Number%blocksPerBatch == 0 }

// singlesLast is mostCells, but would rather hang a part out than use a single.
func singlesLast(s *spot) int {
	if s.Part.Shape == Single {
		return 1
	}
	return mostCells(s)
}

// tiring takes care for four batches, to gather tools, and then plays another way.
func tiring(later contractPlayer) contractPlayer {
	return func(g *Game, chance *rng.Source) Move {
		if g.contract.passed < 4 {
			return lowersPar(g, chance)
		}
		return later(g, chance)
	}
}

var lazyContractPlayers = []struct {
	name   string
	player contractPlayer
}{
	{"scraps everything", scrapAny},
	{"scraps for singles", onlySingles},
	{"any flush place", anyFlushPlace},
	{"most holes, flush", greedy(false, mostCells, noBlock)},
	{"most holes, with overhang", greedy(true, mostCells, noBlock)},
	{"overhang before singles", greedy(true, singlesLast, noBlock)},
	{"ignores a block a batch", greedy(false, mostCells, lastOfItsBatch)},
	{"biggest part", biggestPart},
	{"care, then overhang", tiring(greedy(true, mostCells, noBlock))},
	{"care, then overhang before singles", tiring(greedy(true, singlesLast, noBlock))},
	{"care, then singles", tiring(onlySingles)},
}

// bestPreference climbs towards the order of tools that takes a player furthest, and returns it with its record.
func bestPreference(t *testing.T, player contractPlayer, seeds, rounds int) ([]Tool, contractRecord) {
	chance := rng.New("preference")
	best := Tool("").Values()
	record := playContracts(t, player, preferring(best...), 1, seeds)
	for round := range rounds {
		// Each tool in turn is moved: to the front at first, and later anywhere.
		moved := tools[round%len(tools)].name
		tried := slices.DeleteFunc(slices.Clone(best), func(name Tool) bool { return name == moved })
		place := 0
		if round >= len(tools) {
			place = chance.Below(len(tools))
		}
		tried = slices.Insert(tried, place, moved)
		got := playContracts(t, player, preferring(tried...), 1, seeds)
		if got.batches > record.batches {
			best = tried
			record = got
		}
	}
	return best, record
}

func TestContractHasNoLazyWin(t *testing.T) {
	seeds := seedsFor(t, 30)
	rounds := len(tools)
	if *fullContracts {
		rounds *= 8
	}
	for _, lazy := range lazyContractPlayers {
		order, record := bestPreference(t, lazy.player, seeds, rounds)
		t.Logf("%s: %v, preferring %v", lazy.name, record, order[:6])
		wantWithin(t, "wins with "+lazy.name, record.wins, 0, 5)
	}
}
