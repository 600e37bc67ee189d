package scenery

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file draws the tools that give moves.

func sketchBrake(s toolSketch) {
	s.solid(disc(50, 48, 43), s.red)
	s.Shade(disc(50, 48, 31), s.bright.Lighter(0.6), s.bright)
	s.Fill(slab(36, 32, 10, 32, 3).And(slab(54, 32, 10, 32, 3)), s.red.Darker(0.08))
}

func sketchChute(s toolSketch) {
	s.turnedPart(unturned(conveyor.Corner), at(40, 1), 17, 0.06)
	s.solid(paint.Polygon(at(14, 42), at(86, 42), at(62, 72), at(62, 92), at(38, 92), at(38, 72)), s.steel)
	s.solid(slab(8, 35, 84, 11, 4), s.bright)
	s.Fill(paint.Line(6, at(41, 60), at(50, 69), at(59, 60)), s.dark)
}

func sketchBuffer(s toolSketch) {
	s.solid(slab(48, 52, 30, 14, 2), s.steel)
	s.solid(slab(38, 36, 14, 46, 7), s.red)
	s.solid(slab(72, 24, 22, 68, 4), s.gold)
	for _, y := range []float64{38, 57, 76} {
		s.Fill(paint.Polygon(at(72, y), at(94, y-10), at(94, y), at(72, y+10)), s.dark)
	}
	// The arrow comes in low, and bounces away.
	s.Fill(paint.Line(7, at(8, 80), at(28, 58), at(14, 28)), s.bright)
	s.Fill(paint.Polygon(at(6, 12), at(29, 25), at(3, 38)), s.bright)
}

func sketchSpring(s toolSketch) {
	const left, right, pitch = 26, 74, 20
	for _, y := range []float64{20, 40, 60} {
		s.Fill(paint.Line(8, at(right, y+pitch/2), at(left, y+pitch)), s.steel.Darker(0.15))
	}
	for _, y := range []float64{20, 40, 60} {
		s.solid(paint.Line(9, at(left, y), at(right, y+pitch/2)), s.bright)
	}
	s.solid(slab(14, 6, 72, 13, 5), s.gold)
	s.solid(slab(14, 79, 72, 13, 5), s.gold)
}

func sketchFlywheel(s toolSketch) {
	middle := at(50, 49)
	spoke := paint.Line(7, paint.Curve(middle, at(42, 32), at(56, 16))...)
	s.solid(repeated(spoke, middle, 5), s.steel)
	s.solid(paint.Circle(middle, 44).Without(paint.Circle(middle, 31)), s.gold)
	s.Fill(repeated(disc(50, 11.5, 2.6), middle, 10), s.gold.Darker(0.4))
	s.solid(paint.Circle(middle, 12), s.bright)
	s.Fill(paint.Circle(middle, 5), s.dark)
}

func sketchOilCan(s toolSketch) {
	s.solid(paint.Line(6, paint.Arc(at(20, 62), 14, 0.2, 0.8)...), s.steel)
	s.solid(paint.Polygon(at(56, 60), at(86, 22), at(91, 26), at(64, 76)), s.bright)
	s.solid(slab(37, 24, 8, 14, 1).And(slab(29, 19, 24, 7, 3)), s.bright)
	s.solid(paint.Polygon(at(32, 36), at(50, 36), at(64, 50), at(66, 84), at(16, 84), at(18, 50)), s.red)
	s.solid(slab(13, 80, 56, 8, 3), s.steel)
	s.Fill(drop(41, 66, 8), s.bright)
	s.solid(drop(89, 56, 8), s.gold)
}

func sketchLever(s toolSketch) {
	s.solid(paint.Polygon(at(50, 56), at(72, 90), at(28, 90)), s.red)
	s.turnedPart(unturned(conveyor.Rod), at(2, 52), 22.5, -0.065)
	s.Fill(paint.Line(6, at(16, 14), at(16, 28)), s.gold)
	s.Fill(paint.Polygon(at(4, 26), at(28, 26), at(16, 41)), s.gold)
}
