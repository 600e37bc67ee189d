// Package puzzles keeps track of Conveyor's puzzles, orders and daily orders: their names, and what they have earned.
package puzzles

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
)

// A Book is the puzzles, and how far the player has got with them.
type Book struct{ Profile *profile.Profile }

// All returns the puzzles in order.
func (b Book) All() []conveyor.Entry { return b.Profile.Pack(profile.PuzzlePack).Entries }

// Stars returns the best that a puzzle has earned, or 0 if it has not been solved.
func (b Book) Stars(puzzle conveyor.Entry) int {
	return b.Profile.Progress.Get().Stars[puzzle.Block.Code()]
}

// FirstUnsolved returns a place in All, which is the first if every puzzle is solved.
func (b Book) FirstUnsolved() int {
	return max(0, slices.IndexFunc(b.All(), func(puzzle conveyor.Entry) bool { return b.Stars(puzzle) == 0 }))
}

// From returns the set-up for one puzzle and all that follow it.
func (b Book) From(place int) match.Setup {
	pack := b.Profile.Pack(profile.PuzzlePack)
	return match.ConveyorSetup(conveyor.Config{Mode: conveyor.Puzzles, Pack: pack.Blocks()[place:]}, pack.Name())
}

// Name returns the heading of a puzzle in play.
func (b Book) Name(block conveyor.Block) (caption, name string) {
	all := b.All()
	i := slices.IndexFunc(all, func(puzzle conveyor.Entry) bool { return puzzle.Block == block })
	if i < 0 {
		return "Puzzle", block.Code()
	}
	return fmt.Sprintf("Puzzle %d of %d", i+1, len(all)), all[i].Name
}

// Tally sums up all the puzzles.
func (b Book) Tally() (tally Tally) {
	for _, puzzle := range b.All() {
		tally.add(b.Stars(puzzle))
	}
	return tally
}
