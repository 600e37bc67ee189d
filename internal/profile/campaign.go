package profile

import (
	"slices"
	"sync"

	"github.com/conveyor/conveyor/conveyor"
)

// A Chapter is one step of the campaign. Its first order shows its idea, and the rest grow harder.
type Chapter struct {
	Title string
	// Idea is one sentence that teaches what the chapter is about.
	Idea   string
	Orders []conveyor.Order
}

// campaignFile names the pack in assets that has the orders of all the chapters, in a row.
const campaignFile = "orders"

const ordersInChapter = 12

var chapters = []Chapter{
	{Title: "Every part", Idea: "Every part of the kit must go in, so find room for the big ones first."},
	{Title: "Count the squares", Idea: "Count the holes in a block, and see which parts add up to that number."},
	{Title: "Left and right", Idea: "Parts turn but never flip, so an ess is no zed and an ell is no jay."},
	{Title: "Only one home", Idea: "Look for the part that fits in only one place, and put it in first."},
	{Title: "Tight corners", Idea: "Find the hole that only one part can reach, and work outwards from it."},
	{Title: "The obvious fill", Idea: "The quickest way to fill one block takes a part that another needs."},
	{Title: "Chessboard", Idea: "Picture a chessboard: here a block with more holes of one colour needs a tee."},
	{Title: "Bottleneck", Idea: "Start with the block that has the fewest fills, and see what each one leaves."},
}

// Campaign returns the chapters of the campaign, as it ships. They are shared, so they must not be changed.
func Campaign() []Chapter { return campaign() }

var campaign = sync.OnceValue(func() (filled []Chapter) {
	pack := Original(campaignFile)
	if pack == nil {
		return nil
	}
	for orders := range slices.Chunk(pack.Orders, ordersInChapter) {
		chapter := chapters[len(filled)]
		chapter.Orders = orders
		filled = append(filled, chapter)
	}
	return filled
})
