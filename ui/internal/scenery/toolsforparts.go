package scenery

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file draws the tools that change the parts.

func sketchPairs(s toolSketch) {
	s.part(unturned(conveyor.Pair), at(8, 32), 42)
	s.Fill(twinkle(84, 16, 12), s.bright)
}

func sketchSingles(s toolSketch) {
	s.part(unturned(conveyor.Single), at(20, 24), 56)
	s.Fill(twinkle(86, 15, 12), s.bright)
}

func sketchFurnace(s toolSketch) {
	flame := slices.Concat(
		paint.Arc(at(50, 62), 35, 0, 0.5),
		paint.Curve(at(15, 62), at(14, 42), at(27, 26)),
		paint.Curve(at(27, 26), at(29, 36), at(35, 39)),
		paint.Curve(at(35, 39), at(35, 14), at(55, 2)),
		paint.Curve(at(55, 2), at(55, 22), at(68, 36)),
		paint.Curve(at(68, 36), at(74, 32), at(75, 24)),
		paint.Curve(at(75, 24), at(86, 42), at(85, 62)),
	)
	s.Shade(paint.Polygon(flame...), s.flame, s.red)
	s.Shade(drop(50, 69, 26), s.gold, s.gold.Lighter(0.5))
	s.part(unturned(conveyor.Tee), at(29, 58), 14)
}

func sketchShelf(s toolSketch) {
	for _, x := range []float64{18, 72} {
		s.solid(paint.Polygon(at(x, 70), at(x+10, 70), at(x+10, 84), at(x+5, 92), at(x, 84)), s.steel)
	}
	s.part(unturned(conveyor.Corner), at(12, 13), 23)
	s.part(unturned(conveyor.Single), at(64, 36), 23)
	s.solid(slab(3, 62, 94, 12, 4), s.timber)
}

func sketchHammer(s toolSketch) {
	tilted := func(path paint.Path) paint.Path { return path.Turned(toolMiddle, 0.11).Moved(-6, 3) }
	s.solid(tilted(slab(43, 22, 14, 74, 6)), s.timber)
	s.solid(tilted(slab(41.5, 66, 17, 31, 7)), s.red)
	s.solid(tilted(slab(24, 10, 52, 26, 3)), s.steel)
	s.solid(tilted(slab(18, 7, 14, 32, 4).And(slab(68, 7, 14, 32, 4))), s.bright)
	s.part(unturned(conveyor.Single), at(68, 72), 20)
}

func sketchMagnet(s toolSketch) {
	outside := paint.Arc(at(50, 38), 35, 0.5, 1)
	inside := paint.Arc(at(50, 38), 14, 1, 0.5)
	rightEnd := []paint.Point{at(85, 54), at(64, 54)}
	leftEnd := []paint.Point{at(36, 54), at(15, 54)}
	horseshoe := slices.Concat(outside, rightEnd, inside, leftEnd)
	s.solid(paint.Polygon(horseshoe...), s.red)
	s.solid(slab(15, 50, 21, 16, 2).And(slab(64, 50, 21, 16, 2)), s.bright)
	s.Fill(paint.Line(4, at(24, 77), at(30, 85)).And(paint.Line(4, at(76, 77), at(70, 85))), s.bright)
	s.part(unturned(conveyor.Single), at(39, 73), 22)
}

func sketchHook(s toolSketch) {
	s.Fill(slab(40, 0, 5, 14, 0).And(slab(55, 0, 5, 14, 0)), s.steel)
	s.part(unturned(conveyor.Ell), at(17, 52), 22)
	bend := slices.Concat(paint.Arc(at(45, 50), 17, -0.24, 0.56), paint.Arc(at(43, 50), 8, 0.5, -0.2))
	s.solid(paint.Polygon(bend...).And(slab(45, 26, 10, 17, 0)), s.bright)
	s.solid(slab(33, 8, 34, 22, 8), s.gold)
	s.Fill(disc(50, 19, 5), s.dark)
}

func sketchWelder(s toolSketch) {
	s.solid(paint.Line(8, at(36, 36), at(54, 20), at(64, 22), at(70, 42)), s.bright)
	s.solid(paint.Line(18, at(13, 60), at(34, 38)), s.red)
	s.part(unturned(conveyor.Single), at(46, 66), 28)
	s.Fill(twinkle(73, 61, 18).Turned(at(73, 61), 0.125), s.flame)
	s.Fill(twinkle(73, 61, 24), s.gold.Lighter(0.7))
}
