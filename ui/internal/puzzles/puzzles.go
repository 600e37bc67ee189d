// Package puzzles keeps track of Conveyor's puzzles, orders and daily orders: their names, and what they have earned.
package puzzles

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
)

// A Book is a pack's puzzles or its orders, and how far the player has got with them. Its places count from 0.
// Stars belong to the blocks and the kit, so they follow a puzzle through renaming and reordering.
type Book struct {
	Profile *profile.Profile
	Pack    *profile.Pack
	// OfOrders chooses the pack's orders, and not its loose blocks.
	OfOrders bool
}

// BuiltIn returns the game's own puzzles, as the player has edited them.
func BuiltIn(saved *profile.Profile) Book {
	return Book{Profile: saved, Pack: saved.Pack(profile.PuzzlePack)}
}

// Title is the pack's, and is never empty.
func (b Book) Title() string { return cmp.Or(plaintext.Name(b.Pack.Name()), "Untitled") }

// Len returns how many puzzles or orders there are.
func (b Book) Len() int {
	if b.OfOrders {
		return len(b.Pack.Orders)
	}
	return len(b.Pack.Entries)
}

// givenName is the author's, and may be empty.
func (b Book) givenName(place int) string {
	if b.OfOrders {
		return plaintext.Name(b.Pack.Orders[place].Name)
	}
	return plaintext.Name(b.Pack.Entries[place].Name)
}

// Name returns the author's name for a puzzle or an order, or else a plain one.
func (b Book) Name(place int) string {
	if b.OfOrders {
		return cmp.Or(b.givenName(place), fmt.Sprint("Order ", place+1))
	}
	return cmp.Or(b.givenName(place), fmt.Sprint("Puzzle ", place+1))
}

// Label is the Name with its number, for a list.
func (b Book) Label(place int) string {
	if b.givenName(place) == "" {
		return b.Name(place)
	}
	return fmt.Sprint(place+1, ". ", b.Name(place))
}

// Caption says where a puzzle or an order is in the book.
func (b Book) Caption(place int) string {
	if b.OfOrders {
		return fmt.Sprintf("Order %d of %d", place+1, b.Len())
	}
	return fmt.Sprintf("Puzzle %d of %d", place+1, b.Len())
}

// key returns what a puzzle's or an order's stars are saved under.
func (b Book) key(place int) string {
	if b.OfOrders {
		return b.Pack.Orders[place].ID()
	}
	return b.Pack.Entries[place].Block.Code()
}

// StarsAt returns the best that a puzzle or an order has earned, or 0 if it has not been solved.
func (b Book) StarsAt(place int) int { return b.Profile.Progress.Get().Stars[b.key(place)] }

// Tally sums up the whole book.
func (b Book) Tally() (tally Tally) {
	for place := range b.Len() {
		tally.add(b.StarsAt(place))
	}
	return tally
}

// Solvable is false for an order that has no solution. It has to search for one.
func (b Book) Solvable(place int) bool {
	return !b.OfOrders || b.Pack.Orders[place].Solve().Solutions > 0
}

// longestRun is the most that one game plays, which keeps its save and its replay small however big the pack is.
const longestRun = 100

// nextOpen returns the first place from some start that is still to be solved, and can be.
func (b Book) nextOpen(start int) (place int, found bool) {
	searched := 0
	for place = start; place < b.Len() && searched < longestRun; place++ {
		if b.StarsAt(place) > 0 {
			continue
		}
		if b.Solvable(place) {
			return place, true
		}
		searched++
	}
	return 0, false
}

// FirstUnsolved returns the place to go on from, which is the first if nothing is left to solve.
func (b Book) FirstUnsolved() int {
	place, _ := b.nextOpen(0)
	return place
}

// From returns the game of one puzzle or order and those that follow it.
// It stops short of an order that has no solution, so that the player is not led into one.
func (b Book) From(place int) match.Setup {
	end := place + 1
	for end < b.Len() && end%longestRun != 0 && b.Solvable(end) {
		end++
	}
	config := conveyor.Config{Mode: conveyor.Puzzles}
	if b.OfOrders {
		config = conveyor.Config{Mode: conveyor.Orders, Orders: b.Pack.Orders[place:end]}
	} else {
		config.Pack = conveyor.Pack{Entries: b.Pack.Entries[place:end]}.Blocks()
	}
	return match.ConveyorSetup(config, b.Title())
}
