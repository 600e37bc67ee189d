package conveyor_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// This file is a second solver, which follows the definitions word for word. It lists every fill of every block,
// and tries them all together. It shares nothing with Solve but the parts' Forms.

var placesByShape = sync.OnceValue(func() (places [][]forms.Form) {
	for _, shape := range conveyor.Single.Values() {
		places = append(places, flushPlaces(shape))
	}
	return places
})

// plainFills has the parts that are used by each way to fill the holes from a kit.
func plainFills(holes forms.Form, kit conveyor.Kit) (fills []conveyor.Kit) {
	if holes == forms.Empty {
		return []conveyor.Kit{{}}
	}
	lastHole := holes & -holes
	for shape, places := range placesByShape() {
		if kit[shape] == 0 {
			continue
		}
		rest := kit
		rest[shape]--
		for _, cells := range places {
			if cells&lastHole == forms.Empty || cells&^holes != forms.Empty {
				continue
			}
			for _, used := range plainFills(holes&^cells, rest) {
				used[shape]++
				fills = append(fills, used)
			}
		}
	}
	return fills
}

func plainSolve(order conveyor.Order) (solutions, decoys int) {
	var fills [][]conveyor.Kit
	for _, b := range order.Blocks {
		fills = append(fills, plainFills(b.Holes(), order.Kit))
	}
	type blockAndFill [2]int
	inSolution := map[blockAndFill]bool{}
	var choose func(chosen []int, left conveyor.Kit)
	choose = func(chosen []int, left conveyor.Kit) {
		if len(chosen) < len(fills) {
			for i, used := range fills[len(chosen)] {
				if rest := kitWithout(left, used); slices.Min(rest[:]) >= 0 {
					choose(append(chosen, i), rest)
				}
			}
		} else if left.Parts() == 0 {
			solutions++
			for block, fill := range chosen {
				inSolution[blockAndFill{block, fill}] = true
			}
		}
	}
	choose(nil, order.Kit)
	return solutions, len(slices.Concat(fills...)) - len(inSolution)
}

func kitWithout(kit, used conveyor.Kit) conveyor.Kit {
	for shape, count := range used {
		kit[shape] -= count
	}
	return kit
}

// solveBothWays returns what Solve finds, after holding it to the plain solver and to the real rules.
func solveBothWays(t *testing.T, order conveyor.Order) conveyor.OrderAnalysis {
	t.Helper()
	const mostCounted = 1000
	found := order.Solve()
	solutions, decoys := plainSolve(order)
	want(t, "solutions of "+order.ID(), found.Solutions, min(solutions, mostCounted))
	want(t, "decoys of "+order.ID(), found.Decoys, min(decoys, mostCounted))
	want(t, "solutions cut short in "+order.ID(), found.MoreSolutions, solutions > mostCounted)
	want(t, "decoys cut short in "+order.ID(), found.MoreDecoys, decoys > mostCounted)

	g := startOrders(t, order)
	for i, parts := range found.Solution {
		for _, p := range parts {
			move(g, placing(i+1, p))
		}
	}
	want(t, "refused parts of the solution of "+order.ID(), g.Stats().Refused, 0)
	want(t, "the solution completes "+order.ID(), g.Reason() == conveyor.GoalReached, solutions > 0)
	return found
}

func startOrders(t testing.TB, orders ...conveyor.Order) *conveyor.Game {
	t.Helper()
	return start(t, conveyor.Config{Mode: conveyor.Orders, Orders: orders})
}

func orderOf(t testing.TB, id string) conveyor.Order {
	t.Helper()
	order, err := conveyor.ParseOrderID(id)
	if err != nil {
		t.Fatal(err)
	}
	return order
}
