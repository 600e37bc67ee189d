package wellview

import (
	"slices"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A spark flies from a cleared row. Its place is in cells from the well's top left corner.
type spark struct {
	at, speed paint.Point
	color     theme.Color
	ticksLeft int
}

const (
	sparksPerRow = 12
	maxSparks    = 160
	// A spark lasts for up to sparkTicks, and fades in the last sparkFadeTicks.
	sparkTicks     = 30
	sparkFadeTicks = 12
	// sparkGravity is the speed, in cells a tick, that a spark gains downwards on each tick.
	sparkGravity = 0.014
)

// random returns a number from 0 up to 1.
func (e *effects) random() float64 {
	const steps = 1000
	return float64(e.chance.Below(steps)) / steps
}

// addSparks throws sparks up from a row, and outwards from its middle.
func (v *View) addSparks(y int, color theme.Color) {
	rowTop := float64(tetris.VisibleRows - 1 - y)
	for range min(sparksPerRow, maxSparks-len(v.sparks)) {
		var s spark
		s.at.X = v.random() * tetris.Width
		s.at.Y = rowTop + v.random()
		fromMiddle := s.at.X - tetris.Width/2
		s.speed.X = fromMiddle*0.012 + (v.random()-0.5)*0.1
		s.speed.Y = -0.06 - v.random()*0.2
		s.color = color.Lighter(v.random() * 0.7)
		s.ticksLeft = sparkTicks - v.chance.Below(10)
		v.sparks = append(v.sparks, s)
	}
}

func (e *effects) moveSparks() {
	for i := range e.sparks {
		s := &e.sparks[i]
		s.at = s.at.Add(s.speed.X, s.speed.Y)
		s.speed.Y += sparkGravity
		s.ticksLeft--
	}
	e.sparks = slices.DeleteFunc(e.sparks, func(s spark) bool { return s.ticksLeft <= 0 })
}

// drawSparks draws each smaller as it gets older.
func (v *View) drawSparks() {
	cell := v.well.Cell
	for _, s := range v.sparks {
		left := float64(s.ticksLeft)
		at := v.well.Corner.Add(s.at.X*cell, s.at.Y*cell)
		side := cell * (0.08 + 0.16*left/sparkTicks)
		v.canvas.Fill(paint.Around(at, side, side), s.color.Fade(left/sparkFadeTicks))
	}
}
