package conveyor

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
)

// This file plays whole contracts for the tests of balance.

var fullContracts = flag.Bool("full-contracts", false, "measure Contract in full, which takes some minutes")

// contractSeeds is how many contracts a figure is measured on.
const contractSeeds = 200

// seedsFor returns how many contracts a slow measurement plays, and skips it under -short.
func seedsFor(t *testing.T, quick int) int {
	t.Helper()
	if testing.Short() {
		t.Skip("modelled players take seconds")
	}
	if *fullContracts {
		return contractSeeds
	}
	return quick
}

// A toolPicker returns the offer to take, from 1.
type toolPicker func(*Game, *rng.Source) int

func anyTool(_ *Game, chance *rng.Source) int { return 1 + chance.Below(int(familyCount)) }

// onlyTools puts the given tools into the player's hands, one after each batch, and then tools that do nothing.
func onlyTools(names ...Tool) toolPicker {
	return func(g *Game, _ *rng.Source) int {
		g.contract.offers[0] = &tool{}
		if taken := g.contract.passed - 1; taken < len(names) {
			g.contract.offers[0] = names[taken].lookUp()
		}
		return 1
	}
}

// preferring takes the offer that comes first in a list, or any if none is in it.
func preferring(names ...Tool) toolPicker {
	return func(g *Game, chance *rng.Source) int {
		for _, name := range names {
			if place := slices.Index(g.contract.offers[:], name.lookUp()); place >= 0 {
				return place + 1
			}
		}
		return anyTool(g, chance)
	}
}

// A contractRun is a modelled player part of the way through a contract. Copying it forks the game.
type contractRun struct {
	game   Game
	player contractPlayer
	picker toolPicker
	// Moves and picks have their own chance, so that two players can be given the same picks.
	moveChance rng.Source
	pickChance rng.Source
}

// freshContracts keeps each new game by grade and seed, since making one takes longer than a simple player's game.
var freshContracts = map[[2]int]*Game{}

func newContractRun(t *testing.T, player contractPlayer, picker toolPicker, grade, seed int) contractRun {
	t.Helper()
	key := [2]int{grade, seed}
	if freshContracts[key] == nil {
		freshContracts[key] = startContract(t, Config{Grade: grade, Seed: fmt.Sprint(seed)})
	}
	return contractRun{
		game:       *freshContracts[key].Clone(),
		player:     player,
		picker:     picker,
		moveChance: rng.New(fmt.Sprint("moves ", seed)),
		pickChance: rng.New(fmt.Sprint("picks ", seed)),
	}
}

func (r *contractRun) step(t *testing.T, m Move) {
	r.game.Step(Input{Move: m})
	if r.game.stats.Refused > 0 {
		t.Fatalf("the model's move %+v was refused", m)
	}
}

// playBatch plays until an offer waits or the game is over, and reports whether an offer waits.
func (r *contractRun) playBatch(t *testing.T) bool {
	for r.game.reason == "" && !r.game.contract.offering {
		r.step(t, r.player(&r.game, &r.moveChance))
	}
	return r.game.reason == ""
}

func (r *contractRun) pick(t *testing.T) {
	r.step(t, Move{Action: Take, Offer: r.picker(&r.game, &r.pickChance)})
}

func (r *contractRun) finish(t *testing.T) {
	for r.playBatch(t) {
		r.pick(t)
	}
}

// A contractRecord is how a player did over many contracts.
type contractRecord struct {
	batches float64
	// wins is in percent.
	wins float64
}

func (r contractRecord) String() string {
	return fmt.Sprintf("%.1f batches, %.1f%% wins", r.batches, r.wins)
}

func playContracts(t *testing.T, player contractPlayer, picker toolPicker, grade, seeds int) contractRecord {
	t.Helper()
	batches, wins := 0, 0
	for seed := range seeds {
		run := newContractRun(t, player, picker, grade, seed)
		run.finish(t)
		batches += run.game.contract.passed
		if run.game.reason == GoalReached {
			wins++
		}
	}
	return contractRecord{float64(batches) / float64(seeds), 100 * float64(wins) / float64(seeds)}
}

func wantWithin(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s: got %.2f, want %.2f to %.2f", what, got, least, most)
	}
}
