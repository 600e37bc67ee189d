package puzzles

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/catalog"
)

// outcome is the results of a passage that has been played to its end. It leads on to whatever is still open.
func (p Passage) outcome() catalog.Outcome {
	tally := p.Tally()
	outcome := catalog.Outcome{
		Title:    "Puzzle solved",
		Subtitle: p.Title(),
		Why:      fmt.Sprintf("You have solved %s.", tally.solvedText()),
		Headline: tally.headline(),
		Remark:   "A puzzle earns three stars, less one for each hint.",
	}
	nextLabel := "Next open puzzle"
	if p.OfOrders {
		outcome.Title = "Order solved"
		outcome.Remark = "An order earns three stars, less one for each hint."
		nextLabel = "Next open order"
	}

	next, anyOpen := p.nextOpen(p.places[len(p.places)-1] + 1)
	if !anyOpen {
		next, anyOpen = p.nextOpen(0)
	}
	switch {
	case anyOpen:
		outcome.NextLabel = nextLabel
		outcome.Next = p.From(next)
	case tally.Solved < tally.Count:
		outcome.Remark = "The orders that were passed over have no solution."
	default:
		outcome.Title = "Pack done"
	}
	return outcome
}
