package scenery

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file draws the tools that earn points.

func sketchSaw(s toolSketch) {
	middle := at(50, 49)
	tooth := paint.Polygon(at(50, 2), at(66, 20), at(50, 20))
	s.solid(repeated(tooth, middle, 14).And(paint.Circle(middle, 35)), s.bright)
	s.Fill(paint.Circle(middle, 23), s.steel)
	s.Fill(paint.Circle(middle, 10), s.red)
}

func sketchPress(s toolSketch) {
	s.solid(slab(12, 12, 9, 76, 0).And(slab(79, 12, 9, 76, 0)), s.steel)
	s.solid(slab(43, 16, 14, 16, 0), s.bright)
	s.solid(slab(6, 4, 88, 15, 5), s.flame)
	s.solid(slab(26, 28, 48, 9, 3), s.bright)
	s.part(unturned(conveyor.Square), at(31, 43), 19)
	s.solid(slab(6, 84, 88, 10, 4), s.flame)
}

func sketchStamp(s toolSketch) {
	s.solid(paint.Polygon(at(45, 22), at(55, 22), at(60, 46), at(40, 46)), s.timber)
	s.solid(disc(50, 17, 14), s.red)
	s.solid(slab(20, 54, 60, 7, 2), s.red)
	s.solid(slab(16, 42, 68, 13, 5), s.bright)
	for _, x := range []float64{11, 39, 67} {
		s.part(unturned(conveyor.Single), at(x, 72), 22)
	}
}

func sketchPalette(s toolSketch) {
	board := paint.Ellipse(area(3, 10, 94, 78)).Without(disc(64, 67, 9))
	s.solid(board, s.bright)
	dabs := []paint.Point{at(34, 68), at(23, 44), at(46, 27), at(73, 37)}
	for shape, dab := range dabs {
		s.solid(paint.Circle(dab, 11), PartColor(s.Theme, conveyor.Shape(shape)).Darker(0.08))
	}
}

func sketchGauge(s toolSketch) {
	middle := at(50, 48)
	s.solid(paint.Polygon(append(paint.Arc(middle, 46, 0.5, 1), at(96, 63), at(4, 63))...), s.steel)
	s.Fill(paint.Polygon(append(paint.Arc(middle, 40, 0.5, 1), at(90, 57), at(10, 57))...), s.bright.Lighter(0.5))
	s.Fill(paint.Line(10, paint.Arc(middle, 29, 0.52, 0.64)...), s.red)
	s.Fill(paint.Line(10, paint.Arc(middle, 29, 0.71, 0.79)...), s.gold.Darker(0.08))
	s.Fill(paint.Line(10, paint.Arc(middle, 29, 0.86, 0.98)...), PartColor(s.Theme, conveyor.Ess).Darker(0.2))
	s.Fill(paint.Polygon(at(46, 43), at(78, 28), at(52, 53)).And(disc(50, 47, 7)), s.dark)
	s.part(unturned(conveyor.Jay), at(22, 59), 18.5)
}

func sketchStopwatch(s toolSketch) {
	middle := at(50, 57)
	s.solid(slab(45, 8, 10, 14, 0), s.steel)
	s.solid(slab(37, 2, 26, 9, 4), s.red)
	s.solid(slab(44, 10, 12, 12, 3).Turned(middle, 0.125), s.steel)
	s.solid(paint.Circle(middle, 38), s.gold)
	s.Fill(paint.Circle(middle, 30), s.bright.Lighter(0.5))
	s.Fill(paint.Polygon(append(paint.Arc(middle, 26, 0.6, 0.75), middle)...), s.red)
	s.Fill(repeated(slab(48.5, 30, 3, 6, 1), middle, 4), s.dark)
	s.Fill(paint.Line(5, middle, at(35, 42)).And(paint.Circle(middle, 5)), s.dark)
}

func sketchPiggyBank(s toolSketch) {
	pink := s.red.Lighter(0.45)
	s.solid(disc(44, 16, 13), s.gold)
	s.Fill(slab(42, 9, 4, 14, 2), s.gold.Darker(0.3))
	s.Fill(paint.Line(4, paint.Arc(at(9, 47), 6, 0.1, 0.8)...), pink)
	s.solid(slab(24, 72, 14, 20, 4).And(slab(56, 72, 14, 20, 4)), pink.Darker(0.1))
	ear := paint.Polygon(at(60, 36), at(76, 22), at(78, 46))
	s.solid(paint.Ellipse(area(11, 30, 76, 54)).And(ear), pink)
	s.solid(slab(80, 48, 16, 19, 6), pink.Darker(0.1))
	s.Fill(disc(71, 51, 4).And(slab(32, 36, 24, 5, 2.5)), s.dark)
}
