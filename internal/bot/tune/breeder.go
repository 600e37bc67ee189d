package main

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/conveyor/conveyor/internal/bot/beam"
	"github.com/conveyor/conveyor/internal/rng"
)

// A breeder is an evolution strategy. It tries random changes to all the weights at once, and moves towards the
// fitter ones. A single game is mostly luck, so it follows the average of many and never the one best.
type breeder struct {
	centre []float64
	// spread is how far each weight is changed in a try.
	spread []float64
	chance rng.Source
}

func newBreeder(start beam.Weights, chance rng.Source) *breeder {
	const leastSpread, shareOfWeight = 3, 0.3
	b := &breeder{chance: chance}
	for _, weight := range numbersIn(reflect.ValueOf(&start).Elem()) {
		value := float64(weight.Int())
		b.centre = append(b.centre, value)
		b.spread = append(b.spread, leastSpread+shareOfWeight*math.Abs(value))
	}
	return b
}

// numbersIn lists every number in a value, so that a new weight needs no change here.
func numbersIn(v reflect.Value) (numbers []reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			numbers = append(numbers, numbersIn(v.Field(i))...)
		}
	case reflect.Array:
		for i := range v.Len() {
			numbers = append(numbers, v.Index(i))
		}
	default:
		numbers = append(numbers, v)
	}
	return numbers
}

func weightsOf(values []float64) (w beam.Weights) {
	for i, weight := range numbersIn(reflect.ValueOf(&w).Elem()) {
		weight.SetInt(int64(math.Round(values[i])))
	}
	return w
}

func (b *breeder) weights() beam.Weights { return weightsOf(b.centre) }

// improve breeds one generation, and returns its mean fitness.
func (b *breeder) improve(pairs int, fitness func(*beam.Weights) float64) (mean float64) {
	type try struct {
		values  []float64
		fitness float64
	}
	var tries []try
	for range pairs {
		for _, values := range b.oppositeChanges() {
			tries = append(tries, try{values, fitness(new(weightsOf(values)))})
		}
	}
	for _, t := range tries {
		mean += t.fitness / float64(len(tries))
	}

	slices.SortStableFunc(tries, func(a, b try) int { return cmp.Compare(b.fitness, a.fitness) })
	clear(b.centre)
	for _, fitter := range tries[:pairs] {
		for i, value := range fitter.values {
			b.centre[i] += value / float64(pairs)
		}
	}
	return mean
}

// oppositeChanges returns the centre with each weight moved up or down, and with each moved the other way.
func (b *breeder) oppositeChanges() (pair [2][]float64) {
	for i, value := range b.centre {
		change := b.spread[i]
		if b.chance.Below(2) == 0 {
			change = -change
		}
		pair[0] = append(pair[0], value+change)
		pair[1] = append(pair[1], value-change)
	}
	return pair
}
