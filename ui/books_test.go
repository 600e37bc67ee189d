package ui

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

// ownPack has three puzzles, of which the last repeats the first, and three orders, of which the second is impossible.
func ownPack() conveyor.Pack {
	order := func(name string, kit conveyor.Kit) conveyor.Order {
		return conveyor.Order{Name: name, Blocks: []conveyor.Block{ledge}, Kit: kit}
	}
	return conveyor.Pack{
		Title: "Night shift", Author: "Ann",
		Entries: []conveyor.Entry{
			{Name: "Dusk", Block: 0x8D73}, {Name: "Moon", Block: 0xF9BF}, {Name: "Dawn", Block: 0x8D73},
		},
		Orders: []conveyor.Order{
			order("Supper", conveyor.Kit{conveyor.Bar: 1}),
			order("Nightmare", conveyor.Kit{conveyor.Corner: 1}),
			order("Breakfast", conveyor.Kit{conveyor.Single: 1, conveyor.Pair: 1}),
		},
	}
}

// fromCommandLine is what --pack asks for.
func fromCommandLine(pack conveyor.Pack, mode conveyor.Mode) Options {
	config := conveyor.Config{Mode: mode, Pack: pack.Blocks()}
	if mode == conveyor.Orders {
		config = conveyor.Config{Mode: mode, Orders: pack.Orders}
	}
	return Options{Conveyor: &config, PackTitle: pack.Title, Pack: &pack}
}

// solvePuzzle solves the puzzle in hand, and waits for what follows it.
func (r *rig) solvePuzzle() *rig {
	job := r.conveyor().Belt()[0]
	for _, p := range job.Block.BestWay() {
		r.move(placing(job.Number, p))
	}
	return r.settle().wait(2 * endingTicks)
}

func (r *rig) holdPack(id string, pack conveyor.Pack) *rig {
	r.profile.SavePack(id, pack, func(err error) { want(r.t, "saving the pack", err, nil) })
	return r.settle()
}

func TestAPacksNamesSurviveRestartContinueAndReplay(t *testing.T) {
	r := veteran(t).start(fromCommandLine(ownPack(), conveyor.Puzzles)).sees("Puzzle 1 of 3", "Dusk")
	r.solvePuzzle().keys("P").press("restart").sees("Puzzle 2 of 3", "Moon").keys("H P")
	r = r.restart(Options{}).prompted().click("Continue").press("resume").sees("Puzzle 2 of 3", "Moon")
	r.solvePuzzle().sees("Puzzle 3 of 3", "Dawn").solvePuzzle().sees("Pack done", "Night shift", "8 of 9").lacks("192")
	r.press("watch").wait(2).sees("Moon")
	want(t, "the player's pack", r.profile.Holding(ownPack()), nil)
}

func TestNamesAndStarsFollowAPackThatIsChanged(t *testing.T) {
	skipIfShort(t)
	reordered, renamed := ownPack(), ownPack()
	reordered.Entries = []conveyor.Entry{{Name: "Luna", Block: 0xF9BF}, {Name: "Dusk", Block: 0x8D73}}
	renamed.Title = "Day shift"
	for heading, changed := range map[string]conveyor.Pack{"Puzzle 1 of 2 Luna": reordered, "2 of 3 Moon": renamed} {
		r := veteran(t).holdPack("mine", ownPack()).start(fromCommandLine(ownPack(), conveyor.Puzzles))
		r.solvePuzzle().keys("P").holdPack("mine", changed)
		r = r.restart(Options{}).prompted().click("Continue").press("resume").sees(heading)
		r.solvePuzzle().solvePuzzle()
		r.sees("Pack done", changed.Title, fmt.Sprintf("%d of %[1]d", 3*len(changed.Entries)))
	}
}

func TestBlocksFromNoPackAreABookOfTheirOwn(t *testing.T) {
	r := veteran(t).start(Options{Conveyor: &conveyor.Config{Mode: conveyor.Puzzles, Pack: ownPack().Blocks()[:2]}})
	r.sees("Puzzle 1 of 2").solvePuzzle().keys("P").press("restart").sees("Puzzle 2 of 2").solvePuzzle().sees("6 of 6")
}

func TestAnOrderWithNoSolutionSaysSo(t *testing.T) {
	r := veteran(t).start(fromCommandLine(ownPack(), conveyor.Orders)).sees("Order 1 of 3", "Supper")
	r.lacks("no solution").solveOrder().sees("Nightmare", "This order has no solution.")
}
