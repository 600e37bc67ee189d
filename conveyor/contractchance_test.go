package conveyor

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
)

// These tests hold for any seed.

func TestContractBagDealsEachPartOnceARound(t *testing.T) {
	b := newBag(usualTerms.bag, nil, "rounds")
	dealt := slices.Clone(b.inBin())
	for len(dealt) < 100 {
		dealt = append(dealt, b.deal())
	}
	orders := map[string]bool{}
	for round := range slices.Chunk(dealt, usualTerms.bag.Parts()) {
		var got Kit
		for _, shape := range round {
			got[shape]++
		}
		if got != usualTerms.bag {
			t.Errorf("got a round of %v, want %v", got, usualTerms.bag)
		}
		orders[fmt.Sprintf("%v", round)] = true
	}
	if len(orders) != 10 {
		t.Errorf("got %d orders in ten rounds, want each shuffled anew", len(orders))
	}
}

func TestContractBlocksKeepToTheirTerms(t *testing.T) {
	for seed := range 50 {
		blocks := usualTerms.blocks(fmt.Sprint(seed))
		shapes := map[Block]bool{}
		for i, batch := range usualTerms.batches {
			pars, singles := 0, 0
			for _, b := range blocks[i*blocksPerBatch:][:blocksPerBatch] {
				pars += b.Par()
				singles += b.singlesOnPar()
				shapes[Block(b.Solid().Canonical())] = true
			}
			if pars != (batch.LowestPar+batch.HighestPar)*blocksPerBatch/2 || singles != batch.Singles {
				t.Errorf("seed %d: got pars that sum to %d and %d singles, want %+v", seed, pars, singles, batch)
			}
		}
		if len(shapes) != contractBatches*blocksPerBatch {
			t.Errorf("seed %d: got %d different blocks, want them all different", seed, len(shapes))
		}
	}
}

// Taking only one family is the quickest way to use it up.
func TestContractOffersOneToolOfEachFamily(t *testing.T) {
	for seed := range 300 {
		s := contractState{offerChance: rng.New(fmt.Sprint(seed))}
		favourite := ToolFamily(seed) % familyCount
		for range mostTools {
			before := s.offers
			s.makeOffers()
			var byFamily [familyCount]*tool
			for _, offer := range s.offers {
				byFamily[offer.family] = offer
				if slices.Contains(before[:], offer) || !s.tools.hasRoomFor(offer) {
					t.Fatalf("seed %d: %s was just offered, or cannot be taken again", seed, offer.name)
				}
			}
			if slices.Contains(byFamily[:], nil) {
				t.Fatalf("seed %d: a family is missing from the offers", seed)
			}
			s.tools.add(byFamily[favourite])
		}
	}
}

// Replays depend on this sample. It may change only with a new revision.
func TestContractSeedIsOneContractHoweverItIsPlayed(t *testing.T) {
	const wanted = "[corner tee corner] [single corner][bank shelf flywheel] F28D FD80 F830"
	for _, player := range []contractPlayer{lowersPar, newPlanner()} {
		run := newContractRun(t, player, anyTool, 1, 1)
		got := binAndNext(&run.game)
		run.playBatch(t)
		got += fmt.Sprint(run.game.Contract().Offers)
		for _, job := range run.game.Belt() {
			got += " " + job.Block.Code()
		}
		if got != wanted {
			t.Errorf("got %s, want %s", got, wanted)
		}
	}
}

// judgedAsTheyAre returns what the blocks score if they reach the gate untouched, and no tool is taken.
func judgedAsTheyAre(g *Game) (points []int) {
	g = g.Clone()
	for range g.count {
		g.events = nil
		g.judgeForQuota()
		points = append(points, g.events[len(g.events)-1].Points)
		if g.contract.judgedCount == blocksPerBatch {
			g.contract.judgedCount = 0
			g.contract.passed++
			g.contract.tools.renew()
		}
	}
	return points
}

// After every move: Worth is true, and stopping ranks no higher than playing on.
func TestContractKeepsItsPromisesInPlay(t *testing.T) {
	for seed := range 20 {
		picker := preferring("saw", "welder", "gauge", "stopwatch")
		run := newContractRun(t, lowersPar, picker, 1+seed%highestGrade, seed)
		s := stagedContract{Game: &run.game, t: t}
		var stops [contractBatches + 1][]int
		for s.reason == "" && !t.Failed() {
			s.want(fmt.Sprint("worths with seed ", seed), s.worths(), judgedAsTheyAre(s.Game))
			stops[s.contract.passed] = append(stops[s.contract.passed], s.Score()-s.StoppingCost())
			if s.contract.offering {
				run.pick(t)
			} else {
				run.step(t, run.player(s.Game, &run.moveChance))
			}
		}
		for _, score := range stops[s.contract.passed] {
			if score > s.Score() {
				t.Errorf("seed %d: stopping scored %d, want at most the %d of playing on", seed, score, s.Score())
			}
		}
	}
}

func TestContractClonePlaysOnAlone(t *testing.T) {
	run := newContractRun(t, lowersPar, anyTool, 1, 1)
	run.playBatch(t)
	run.pick(t)
	describe := func(g *Game) string { return fmt.Sprint(g.Belt(), g.Bin(), g.Contract()) }
	before := describe(&run.game)
	fork := run
	fork.game = *run.game.Clone()
	fork.finish(t)
	s := stagedContract{t: t}
	s.want("the game after its clone has played", describe(&run.game), before)
	run.finish(t)
	s.want("the end of the same moves", describe(&run.game), describe(&fork.game))
}

func TestContractGradesAddTheirHandicaps(t *testing.T) {
	for i, wanted := range []string{
		"[2 3 3 4 5 5 6 6] 10 parts, 6 moves",
		"[3 4 4 5 5 5 6 6] 10 parts, 6 moves",
		"[3 4 4 5 5 5 6 6] 12 parts, 6 moves",
		"[3 4 4 5 5 5 6 6] 12 parts, 4 moves",
		"[3 4 4 5 5 5 7 7] 12 parts, 4 moves",
	} {
		g := startContract(t, Config{Grade: i + 1})
		var quotas []int
		for _, batch := range g.Contract().Schedule {
			quotas = append(quotas, batch.Quota)
		}
		beforeSixth := g.contract.terms.movesBefore(blocksPerBatch)
		got := fmt.Sprintf("%v %d parts, %d moves", quotas, g.Contract().Owned.Parts(), beforeSixth)
		if got != wanted || AboutGrade(i+1) == "" {
			t.Errorf("grade %d: got %s and %q, want %s and a sentence", i+1, got, AboutGrade(i+1), wanted)
		}
	}
}
