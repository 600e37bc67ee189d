//go:build !js

package main

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func ignoreProgress(int, int) {}

// The digests are of what the first release printed.
func TestSeedGivesTheReleasedPack(t *testing.T) {
	for order, want := range map[blockRequest]string{
		{count: 24, seed: "kept"}:          "622e9e30cbbf7f80",
		{count: 3000, seed: "kept"}:        "3f1aef222426bc89",
		{count: 500, par: 5, seed: "kept"}: "8d3502f05b0e7edf",
	} {
		pack, _ := order.generate(conveyor.NewGenerator(order.seed), ignoreProgress)
		text, err := pack.Format()
		if got := fmt.Sprintf("%.8x", sha256.Sum256(text)); err != nil || got != want {
			t.Errorf("%+v: got the digest %s and error %v, want %s", order, got, err, want)
		}
	}
}

// scarceSource has ten shapes of each par, and counts what it is asked for.
type scarceSource struct{ asked [conveyor.MaxPar + 1]int }

func (s *scarceSource) Next(par int) (conveyor.Block, bool) {
	s.asked[par]++
	return 0x8D73, s.asked[par] <= 10
}

func TestRisingPackStopsAskingForParsThatHaveRunOut(t *testing.T) {
	var source scarceSource
	_, repeats := blockRequest{count: 10_000}.generate(&source, ignoreProgress)
	if want := 10_000 - 10*conveyor.MaxPar; repeats != want {
		t.Errorf("got %d repeats, want %d, with every shape used first", repeats, want)
	}
	if got := source.asked[conveyor.MaxPar]; got != 11 {
		t.Errorf("the highest par was asked for %d times, want 11: once for each shape, and once more", got)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, count := range []int{1000, 10_000, 30_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				blockRequest{count: count}.generate(conveyor.NewGenerator("kept"), ignoreProgress)
			}
		})
	}
}
