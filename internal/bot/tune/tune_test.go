package main

import (
	"math"
	"testing"

	"github.com/conveyor/conveyor/internal/bot/beam"
	"github.com/conveyor/conveyor/internal/rng"
)

func TestBreedingStartsFromTheGivenWeightsAndFindsBetterOnes(t *testing.T) {
	breed := newBreeder(beam.Fierce, rng.New("test"))
	if got := breed.weights(); got != beam.Fierce {
		t.Fatalf("started from %+v, want %+v", got, beam.Fierce)
	}
	hole, slot := 2*beam.Fierce.Hole, 2*beam.Fierce.FlatSlot[2]
	nearness := func(w *beam.Weights) float64 {
		return -math.Abs(float64(w.Hole)/float64(hole)-1) - math.Abs(float64(w.FlatSlot[2])/float64(slot)-1)
	}
	for range 30 {
		breed.improve(8, nearness)
	}
	if got := breed.weights(); nearness(&got) < -0.2 {
		t.Errorf("got %d and %d, want about %d and %d", got.Hole, got.FlatSlot[2], hole, slot)
	}
}

func TestATrialPrefersAttackToTidinessAndTidinessToToppingOut(t *testing.T) {
	games := trial{seed: "test", pieces: 100, effort: 600}
	fierce, tidy, blind := games.fitness(&beam.Fierce), games.fitness(&beam.Tidy), games.fitness(&beam.Weights{})
	if fierce <= tidy || tidy <= blind || blind >= 0 {
		t.Errorf("got %.2f, %.2f and %.2f, want them to fall and the last to be below 0", fierce, tidy, blind)
	}
}
