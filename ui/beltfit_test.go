package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestEverySlotOfTheLargestKitFitsAFinger(t *testing.T) {
	// With the gap beside it, this is the 44 that a finger needs.
	const least = 38
	atEverySize(t, func(r *rig) {
		r.start(everyShape()).wait(1)
		for shape := range conveyor.Jay + 1 {
			if slot := r.spot("bin/" + shape.String()).Area; min(slot.W, slot.H) < least {
				r.t.Errorf("got %.0f by %.0f for the %v, want at least %d each way", slot.W, slot.H, shape, least)
			}
		}
	})
}

func TestAnOrdersResultsNameOnlyAPartWithFewPlaces(t *testing.T) {
	solved := func(options Options) *rig {
		return newRig(t, Options{}).prompted().start(options).solveOrder().sees("Your solution")
	}
	// The tightest part of this one has 16 places.
	solved(newest(conveyor.DailyOrder, "2020-01-05")).lacks("fewest places")

	order := conveyor.Order{Blocks: []conveyor.Block{ledge}}
	order.Kit[conveyor.Bar] = 1
	config := conveyor.Config{Mode: conveyor.Orders, Orders: []conveyor.Order{order}}
	solved(Options{Conveyor: &config}).sees("Here the bar had 1.")
}
