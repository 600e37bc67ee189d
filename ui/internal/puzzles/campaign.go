package puzzles

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
)

// A Campaign is the chapters of orders, and how far the player has got with them.
type Campaign struct{ Profile *profile.Profile }

const campaignTitle = "Orders"

// A Place is where an order is in the campaign. Both parts count from 0.
type Place struct{ Chapter, Order int }

// A Tally is how far the player has got with some puzzles or orders.
type Tally struct {
	Solved, Count    int
	Stars, MostStars int
}

func (t *Tally) add(stars int) {
	t.Count++
	t.Solved += min(1, stars)
	t.Stars += stars
	t.MostStars += profile.MaxStars
}

// solvedText gives the solved ones, as in "5 of 12".
func (t Tally) solvedText() string { return fmt.Sprintf("%d of %d", t.Solved, t.Count) }

// StarsText gives the stars, as in "14 of 36".
func (t Tally) StarsText() string { return fmt.Sprintf("%d of %d", t.Stars, t.MostStars) }

// Stars returns the best that an order has earned, or 0 if it has not been solved.
func (c Campaign) Stars(order conveyor.Order) int { return c.Profile.Progress.Get().Stars[order.ID()] }

// Tally sums up some chapters.
func (c Campaign) Tally(chapters ...profile.Chapter) (tally Tally) {
	for _, chapter := range chapters {
		for _, order := range chapter.Orders {
			tally.add(c.Stars(order))
		}
	}
	return tally
}

// FirstUnsolved returns the place to go on from, which is the first if every order is solved.
func (c Campaign) FirstUnsolved() Place {
	place, _ := find(c.unsolved)
	return place
}

// StartOf returns the first unsolved order of a chapter, or else its first.
func (c Campaign) StartOf(chapter int) Place {
	return Place{chapter, max(0, slices.IndexFunc(profile.Campaign()[chapter].Orders, c.unsolved))}
}

func (c Campaign) unsolved(order conveyor.Order) bool { return c.Stars(order) == 0 }

// PlaceOf finds an order by its blocks and kit.
func PlaceOf(order conveyor.Order) (Place, bool) {
	return find(func(other conveyor.Order) bool {
		return other.Kit == order.Kit && slices.Equal(other.Blocks, order.Blocks)
	})
}

func find(wanted func(conveyor.Order) bool) (Place, bool) {
	for number, chapter := range profile.Campaign() {
		if i := slices.IndexFunc(chapter.Orders, wanted); i >= 0 {
			return Place{number, i}, true
		}
	}
	return Place{}, false
}

// Setup returns the game of the order at a place and the rest of its chapter.
func (p Place) Setup() match.Setup {
	orders := profile.Campaign()[p.Chapter].Orders[p.Order:]
	return match.ConveyorSetup(conveyor.Config{Mode: conveyor.Orders, Orders: orders}, campaignTitle)
}

// Heading returns that of the order in play.
func (p Place) Heading() (caption, name string) {
	caption = fmt.Sprintf("Chapter %d, order %d", p.Chapter+1, p.Order+1)
	return caption, profile.Campaign()[p.Chapter].Orders[p.Order].Name
}
