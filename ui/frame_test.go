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
