package conveyor_test

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

func TestSolveCountsAsDefined(t *testing.T) {
	for _, c := range []struct {
		about, id         string
		solutions, decoys int
	}{
		{"parts of one shape are not told apart", "8FFF with 3 single", 1, 0},
		{"a pair lies at either end", "8FFF with single, pair", 2, 0},
		{"two blocks are told apart, even if alike", "8FFF 8FFF with bar, 3 single", 2, 0},
		{"the bar's block could take the singles", "8FFF F9BF with bar, 3 single", 1, 1},
		{"a part is left over", "8FFF with bar, tee", 0, 1},
		{"a part is lacking", "8FFF 8FFF with bar", 0, 2},
		{"only one block can be filled", "8FFF F9BF with 2 corner, bar, ess", 0, 2},
		{"an ess fits", "93FF with ess", 1, 0},
		{"a zed does not flip", "93FF with zed", 0, 0},
	} {
		found := solveBothWays(t, orderOf(t, c.id))
		want(t, "solutions where "+c.about, found.Solutions, c.solutions)
		want(t, "decoys where "+c.about, found.Decoys, c.decoys)
	}
}

func TestSolveSaysWhenACountIsCutShort(t *testing.T) {
	many := solveBothWays(t, orderOf(t, "8000 with 5 single, 5 pair"))
	want(t, "the solutions are cut short", many.MoreSolutions, true)
	want(t, "the decoys are cut short", many.MoreDecoys, false)
	none := solveBothWays(t, orderOf(t, "8000 with 6 single, 5 pair"))
	want(t, "the solutions are cut short with a part over", none.MoreSolutions, false)
	want(t, "the decoys are cut short with a part over", none.MoreDecoys, true)
}

// Three blocks could take 33 singles between them, which must not pass for a single and the next shape.
func TestSolveDoesNotMistakeManySinglesForAnotherPart(t *testing.T) {
	want(t, "solutions", solveBothWays(t, orderOf(t, "8000 8000 8FFF with 24 single")).Solutions, 0)
	want(t, "solutions with a bar", solveBothWays(t, orderOf(t, "8000 8000 000F with 15 single, bar")).Solutions, 0)
}

func TestSolveFindsNothingInAnOrderThatCannotBePlayed(t *testing.T) {
	for _, order := range []conveyor.Order{
		{},
		{Blocks: []conveyor.Block{ledge, ledge, ledge, ledge}, Kit: conveyor.Kit{conveyor.Bar: 4}},
		{Blocks: []conveyor.Block{ledge}, Kit: conveyor.Kit{conveyor.Bar: 1, conveyor.Tee: -1, conveyor.Rod: 1}},
		{Blocks: []conveyor.Block{ledge}, Kit: conveyor.Kit{conveyor.Bar: 1, 15: 1}},
	} {
		found := order.Solve()
		want(t, "what is found in "+order.ID(), found.Solutions+found.Decoys+len(found.Solution), 0)
	}
}

// randomOrder takes a few parts out of each block. It has a solution, and often several.
func randomOrder(chance *rng.Source) (order conveyor.Order) {
	for range 1 + chance.Below(conveyor.MaxOrderBlocks) {
		holes := forms.Empty
		for range 1 + chance.Below(6) {
			shape := chance.Below(len(placesByShape()))
			cells := placesByShape()[shape][chance.Below(len(placesByShape()[shape]))]
			if cells&holes == forms.Empty && cells|holes != forms.Full {
				holes |= cells
				order.Kit[shape]++
			}
		}
		order.Blocks = append(order.Blocks, conveyor.Block(holes.Invert()))
	}
	return order
}

func TestSolveAgreesWithThePlainSolverOnRandomOrders(t *testing.T) {
	chance := rng.New("solve")
	var withSolutions [3]int
	for range fewerIfShort(1500, 200) {
		order := randomOrder(&chance)
		// Some lose a part for another, which may have the same size.
		if slots := order.Kit.Slots(); chance.Below(3) == 0 {
			order.Kit[slots[chance.Below(len(slots))].Shape]--
			order.Kit[chance.Below(len(placesByShape()))]++
		}
		withSolutions[min(solveBothWays(t, order).Solutions, 2)]++
	}
	for _, orders := range withSolutions {
		wantAtLeast(t, "orders with no solution, with one and with more", orders, 10)
	}
}

// The worst orders are the best of 16 hill climbs over blocks and kits, for the steps that Solve takes.
const (
	worstSolvable   = "0001 0008 8000 with 7 single, bar, corner, tee, 2 pair, square, rod, ess, zed, ell, jay"
	worstUnsolvable = "8000 0008 0001 with 7 single, 2 bar, 2 corner, tee, 4 pair, square, rod, ess, zed, 2 ell, 2 jay"
)

func BenchmarkSolveOrder(b *testing.B) {
	for _, c := range []struct {
		name  string
		order conveyor.Order
	}{
		{"sunday", dailyOrder(b, "2026-12-27")},
		{"worst-solvable", orderOf(b, worstSolvable)},
		{"worst-unsolvable", orderOf(b, worstUnsolvable)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.order.Solve()
			}
		})
	}
}
