package wellview

import (
	"math"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file is the factory around the well. It is still but for the press, which packs a crate for each line.

// After a clear the press is pleased for cheerTicks, and its stroke takes the first strokeTicks of them.
const cheerTicks, strokeTicks = 70, 18

// mostCrates is more than any pile has room for.
const mostCrates = 1000

func (v *View) drawFactory() {
	c := v.canvas
	// The room spans the window, and each view draws the part of it that is behind its own area.
	defer c.Clip(paint.Rect{X: v.area.X, W: v.area.W, H: c.Area.H})()
	scenery.Hall(c, v.drawYard)
	if !v.head.Empty() {
		v.face().DrawHead(c, v.head)
	}
}

func (v *View) face() scenery.Face {
	// The gaze rests on the well. Following the piece would add to what each key has to draw.
	face := scenery.Face{Gaze: paint.Point{X: -1, Y: 0.3}}
	_, lost := v.game.Culprit()
	switch {
	case lost:
		face.Mood = scenery.Wincing
	case v.inDanger():
		face.Mood = scenery.Worried
	case v.cheer > 0 || v.ended():
		face.Mood = scenery.Pleased
	}
	return face
}

// drawYard draws the press, with the pile of crates in front of it.
func (v *View) drawYard() {
	const widestYard, largestCrate, palletHeight = 280, 30, 8
	if v.yard.Empty() {
		return
	}
	yard := v.yard.AtMost(widestYard, v.yard.H)
	width := min(yard.W*0.62, yard.H*0.24)
	height := width * scenery.PressHeight / scenery.PressWidth
	press := paint.Rect{X: yard.Right() - width, Y: yard.Bottom() - height*1.2, W: width, H: height}
	scenery.Press{Face: v.face(), Stroke: v.ram()}.Draw(v.canvas, press)

	yard.CutBottom(palletHeight)
	v.countCrates()
	scenery.PileOf(len(v.crates), yard.CutBottom(height*0.62).Pad(12, 0), largestCrate).DrawCrates(v.canvas, v.crates)
}

// ram goes down and up again after a clear.
func (v *View) ram() float64 {
	age := cheerTicks - v.cheer
	if age >= strokeTicks || v.canvas.Calm {
		return 0
	}
	return math.Sin(math.Pi * float64(age) / strokeTicks)
}

// shipLines adds a crate for each line that a lock cleared. Those of a tetris are gold.
func (v *View) shipLines(lines int) {
	if lines == 0 {
		return
	}
	v.cheer = cheerTicks
	for range min(lines, mostCrates-len(v.crates)) {
		v.crates = append(v.crates, lines >= mostLines)
	}
}

// countCrates builds the pile afresh when the view has not seen every line go, as after an undo or a seek.
func (v *View) countCrates() {
	count := min(v.game.Lines(), mostCrates)
	if len(v.crates) == count {
		return
	}
	golds := mostLines * v.game.Stats().Clears[tetris.NoSpin][mostLines]
	v.crates = v.crates[:0]
	for i := range count {
		v.crates = append(v.crates, i < golds)
	}
}
