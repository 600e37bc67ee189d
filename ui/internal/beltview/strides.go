package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file says where moving things are drawn in a frame that comes between two ticks.

// strides is how far things have moved in this tick. A fast replay may put several of the game's ticks into one.
type strides struct {
	// beltStride is a distance of the rules, and ageStride is in the game's ticks.
	beltStride, ageStride paint.Stride
}

// drawnDistance takes the distance that the belt has run, or a block's position.
func (v *View) drawnDistance(d conveyor.Distance) conveyor.Distance {
	return d - conveyor.Distance(v.canvas.Remaining(v.beltStride))
}

// drawnAge takes the ticks for which something has been moving.
func (v *View) drawnAge(ticks int) float64 {
	if ticks <= 0 {
		return 0
	}
	return max(0, float64(ticks)-v.canvas.Remaining(v.ageStride))
}

// drawnAt returns where a pointer's hand is drawn.
func (h *hand) drawnAt() paint.Point {
	return h.at.Add(-h.canvas.Remaining(h.strideX), -h.canvas.Remaining(h.strideY))
}
