package ui

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
)

func (r *rig) toPuzzles() *rig { return r.home().click("Conveyor").press("mode/puzzles") }

func TestAnyPackPlaysAsPuzzlesFromTheMenus(t *testing.T) {
	r := veteran(t).holdPack("mine", ownPack()).toPuzzles().sees("0 of 192").press("packs").click("Night shift")
	r.sees("0 of 9 stars", "1. Dusk", "3. Dawn").click("2. Moon").sees("Puzzle 2 of 3").solvePuzzle()
	r.keys("P").click("All puzzles").sees("Night shift", "3 of 9 stars").keys("Enter").sees("Puzzle 3 of 3", "Dawn")
	r.solvePuzzle().sees("Pack done").click("All puzzles").sees("9 of 9 stars")
	r.keys("Escape").sees("Block editor")
}

func TestAPacksOrdersStepOverOneWithNoSolution(t *testing.T) {
	r := veteran(t).holdPack("mine", ownPack()).toOrders().press("packs").sees("The campaign").click("Night shift")
	r.sees("No solution").click("2. Nightmare").sees("can earn no stars").press("cancel").click("1. Supper")
	r.solveOrder().sees("You have solved 1 of 3.").press("next").sees("Order 3 of 3", "Breakfast")
	r.solveOrder().sees("6 of 9", "passed over have no solution").click("All orders").sees("1. Supper")
	r.press("packs").click("The campaign").sees("0 of 288")
}

func TestPacksAreChosenByKeysAndByGamepad(t *testing.T) {
	atEverySize(t, func(r *rig) {
		r.taught().holdPack("mine", ownPack())
		r.toOrders().write("p").keys("Down Enter").sees("1. Supper")
		r.toPuzzles().pad(input.PadUp, input.PadRight, input.PadA).sees("Packs of puzzles")
		r.pad(input.PadDown, input.PadA).sees("Starter", "0 of 180")
	})
}

func TestAPackFromAFileHasItsListAndCanBeKept(t *testing.T) {
	r := veteran(t).start(fromCommandLine(ownPack(), conveyor.Puzzles)).keys("P").click("All puzzles").sees("1. Dusk")
	r = r.restart(Options{}).toPuzzles().press("packs").click("3 puzzles · not kept").press("keep").settle()
	r.sees("1. Dusk").lacks("Keep").press("packs").sees("Night shift").lacks("not kept")
	want(t, "the pack is held", r.restart(Options{}).profile.Holding(ownPack()) != nil, true)
}

func hugePack() conveyor.Pack {
	pack := conveyor.Pack{Title: "Huge", Orders: slices.Repeat(ownPack().Orders[:1], 10_000)}
	for i := range 10_000 {
		pack.Entries = append(pack.Entries, conveyor.Entry{Name: fmt.Sprint("No. ", i+1), Block: conveyor.Block(i + 1)})
	}
	return pack
}

func TestAHugePackIsPlayedAHundredAtATime(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).holdPack("huge", hugePack()).toPuzzles().press("packs").click("Huge").sees("0 of 30000")
	r.keys("Enter")
	want(t, "puzzles in the game", len(r.conveyorConfig().Pack), 100)
	r.keys("P").click("All puzzles").keys("End Enter").sees("Puzzle 10000 of 10000")
	r.solvePuzzle().press("next").sees("Puzzle 1 of 10000")
}

func BenchmarkHugePack(b *testing.B) {
	r := newRig(b, Options{}).taught().holdPack("huge", hugePack())
	for name, ofOrders := range map[string]bool{"puzzles": false, "orders": true} {
		books := r.library.Books(ofOrders)
		setup := books[len(books)-1].From(5000)
		b.Run("open the list of "+name, func(b *testing.B) {
			for b.Loop() {
				r.home().openPuzzles(setup)
				r.wait(1)
			}
		})
		b.Run("a frame of the list of "+name, func(b *testing.B) {
			for b.Loop() {
				r.wait(1)
			}
		})
	}
}

func TestTourOfAPlayersPack(t *testing.T) {
	atEverySize(t, func(r *rig) {
		r.prompted().taught().start(fromCommandLine(ownPack(), conveyor.Puzzles)).solvePuzzle()
		r.click("Pause", "All puzzles").inspect("pack-puzzles")
		r.press("packs").inspect("pack-choice")
		r.toOrders().inspect("pack-campaign")
		r.press("packs").click("Night shift", "1. Supper").solveOrder().inspect("pack-results")
		r.click("All orders").inspect("pack-orders")
	})
}
