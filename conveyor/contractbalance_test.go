package conveyor

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
)

// These tests hold Contract to the aims in docs/balance.md, and log its figures.

func TestContractRewardsCare(t *testing.T) {
	seeds := seedsFor(t, contractSeeds)
	flush := playContracts(t, anyFlushPlace, anyTool, 1, seeds)
	biggest := playContracts(t, biggestPart, anyTool, 1, seeds)
	careful := playContracts(t, lowersPar, anyTool, 1, seeds)
	t.Logf("any flush place: %v\nbiggest part: %v\nlowers par: %v", flush, biggest, careful)
	wantWithin(t, "batches with any flush place", flush.batches, 0, 1)
	wantWithin(t, "batches with the biggest part", biggest.batches, 2, 4)
	wantWithin(t, "wins by lowering par", careful.wins, 15, 45)
}

func TestContractRewardsLookingAhead(t *testing.T) {
	seeds := seedsFor(t, 20)
	// A few seeds give only a rough figure.
	leeway := 10.0
	if seeds == contractSeeds {
		leeway = 0
	}
	usual := playContracts(t, newPlanner(), anyTool, 1, seeds)
	hardest := playContracts(t, newPlanner(), anyTool, highestGrade, seeds)
	bare := playContracts(t, newPlanner(), onlyTools(), 1, seeds)
	t.Logf("grade 1: %v\ngrade 5: %v\nno tools: %v", usual, hardest, bare)
	wantWithin(t, "wins", usual.wins, 60-leeway, 85+leeway)
	wantWithin(t, "wins at grade five", hardest.wins, 5-leeway, 25+leeway)
	wantWithin(t, "wins with no tools", bare.wins, 0, 24)
}

func TestContractGradesGrowHarder(t *testing.T) {
	seeds := seedsFor(t, contractSeeds)
	easier := contractRecord{batches: contractBatches}
	for grade := 1; grade <= highestGrade; grade++ {
		careful := playContracts(t, lowersPar, anyTool, grade, seeds)
		t.Logf("grade %d, lowers par: %v", grade, careful)
		if *fullContracts {
			t.Logf("grade %d, looks ahead: %v", grade, playContracts(t, newPlanner(), anyTool, grade, seeds))
		}
		if careful.batches >= easier.batches {
			t.Errorf("grade %d: got %v, want fewer batches than the %v of the grade before", grade, careful, easier)
		}
		easier = careful
	}
}

// Each tool is taken after the first batch, and is the only one.
func TestContractHasNoUselessTool(t *testing.T) {
	seeds := seedsFor(t, 4)
	// A few seeds can show only that a tool does no harm.
	leastGain := -0.25
	if seeds == contractSeeds {
		leastGain = 0.1
	}
	bare := playContracts(t, newPlanner(), onlyTools(), 1, seeds)
	for _, name := range Tool("").Values() {
		gain := playContracts(t, newPlanner(), onlyTools(name), 1, seeds).batches - bare.batches
		t.Logf("%-10s %+.2f batches", name, gain)
		wantWithin(t, fmt.Sprint("batches gained with ", name), gain, leastGain, 2)
	}
}

// A choiceRecord counts the offers of a tool that mattered, and those in which it was the one to take.
type choiceRecord struct{ offered, best int }

func (c choiceRecord) share() float64 { return 100 * float64(c.best) / float64(c.offered) }

// Each offer of each contract is played out three ways.
func TestContractHasNoToolThatIsAlwaysBest(t *testing.T) {
	seeds := seedsFor(t, 100)
	player := lowersPar
	if seeds == contractSeeds {
		player = newPlanner()
	}
	early := map[Tool]choiceRecord{}
	late := map[Tool]choiceRecord{}
	for seed := range seeds {
		run := newContractRun(t, player, anyTool, 1, seed)
		for run.playBatch(t) {
			if run.game.contract.passed <= contractBatches/2 {
				recordChoice(t, early, run)
			} else {
				recordChoice(t, late, run)
			}
			run.pick(t)
		}
	}
	for _, name := range Tool("").Values() {
		all := choiceRecord{early[name].offered + late[name].offered, early[name].best + late[name].best}
		t.Logf("%-10s best in %2.0f%% of %3d offers: %2.0f%% early, %2.0f%% late",
			name, all.share(), all.offered, early[name].share(), late[name].share())
		wantWithin(t, fmt.Sprint("offers in which the best is ", name), all.share(), 3, 75)
	}
}

// recordChoice finds the offer that gets furthest, or that ends highest against the last quota.
func recordChoice(t *testing.T, records map[Tool]choiceRecord, run contractRun) {
	type ending struct {
		tool    Tool
		passed  int
		surplus int
	}
	var endings []ending
	for i, offer := range run.game.contract.offers {
		fork := run
		fork.game = *run.game.Clone()
		fork.step(t, Move{Action: Take, Offer: i + 1})
		fork.finish(t)
		endings = append(endings, ending{offer.name, fork.game.contract.passed, fork.game.contract.surplus})
	}
	betterFirst := func(a, b ending) int { return cmp.Or(b.passed-a.passed, b.surplus-a.surplus) }
	slices.SortFunc(endings, betterFirst)
	if betterFirst(endings[0], endings[1]) == 0 {
		return
	}
	for place, e := range endings {
		record := records[e.tool]
		record.offered++
		if place == 0 {
			record.best++
		}
		records[e.tool] = record
	}
}

func TestContractRewardsAMixOfTools(t *testing.T) {
	if !*fullContracts {
		t.Skip("this runs with -full-contracts")
	}
	inTurn := func(families ...ToolFamily) toolPicker {
		return func(g *Game, _ *rng.Source) int {
			family := families[(g.contract.passed-1)%len(families)]
			return 1 + slices.IndexFunc(g.contract.offers[:], func(offer *tool) bool { return offer.family == family })
		}
	}
	mixed := playContracts(t, newPlanner(), inTurn(PointTools, MoveTools, PartTools), 1, contractSeeds)
	t.Logf("each family in turn: %v", mixed)
	for family := range familyCount {
		alone := playContracts(t, newPlanner(), inTurn(family), 1, contractSeeds)
		t.Logf("only family %d: %v", family, alone)
		wantWithin(t, fmt.Sprint("wins with only family ", family), alone.wins, 0, mixed.wins)
	}
}
