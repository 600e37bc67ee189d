package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

// BenchmarkBeltFrame is one tick of a busy belt, with the recording of its frame.
func BenchmarkBeltFrame(b *testing.B) {
	r := newRig(b, newest(conveyor.Zen, "tour")).shipBlocks(30, 5)
	b.ReportAllocs()
	for b.Loop() {
		r.wait(1)
		r.draw()
	}
}

// BenchmarkRestingFrame is one tick of a screen on which nothing moves, with the recording of its frame.
func BenchmarkRestingFrame(b *testing.B) {
	for name, r := range map[string]*rig{
		"pause":   newRig(b, newest(conveyor.Arcade, "tour")).keys("P"),
		"results": newRig(b, Options{}).newBest().wait(ceremonyTicks),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r.wait(1)
			}
		})
	}
}
