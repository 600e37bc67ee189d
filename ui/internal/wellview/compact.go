package wellview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file has the displays for phones: upright, and narrow on its side.

func (v *View) drawUpright() {
	const sideWidth = 72
	c := v.canvas
	top := v.top
	side := top.CutLeft(sideWidth)
	// With Pause, this takes as much from the right, so that the headline is in the middle.
	top.CutRight(sideWidth - pauseSide)
	headline, lesser := v.scoreAndTime(wording.Clock)
	c.Figure(top, headline, 26, paint.Centre)
	if v.traits.HoldSlot {
		v.drawSmallHold(side)
	} else {
		c.Write(side, v.title, c.Strong(15))
	}
	strip := v.right
	v.drawSmallFigures(&strip, lesser)
	v.drawSmallQueue(strip)
	v.drawCallOut(v.inside().Pad(8, v.well.Cell*4), paint.Centre)
}

func (v *View) drawNarrow() {
	const leastStripHeight, widestStrip = 240, 90
	c := v.canvas
	corner := v.heading
	headline, lesser := v.scoreAndTime(wording.Clock)
	c.Write(corner.CutTop(22), v.title, c.Strong(17))
	corner.CutTop(4)
	c.Figure(corner, headline, 24, paint.Start)
	strip := v.left
	if v.traits.HoldSlot {
		v.drawSmallHold(strip.CutTop(pauseSide))
	}
	if len(v.buttons) == 0 && strip.H < leastStripHeight {
		// A replay's controls leave the strip too short, but then no thumb needs the corner under Pause.
		strip.X = v.right.Right()
		strip.W = min(widestStrip, v.pause.X-strip.X)
	}
	v.drawSmallFigures(&strip, lesser)
	v.drawSmallQueue(v.right)
	v.drawCallOut(v.inside().Pad(4, v.well.Cell*4), paint.Centre)
}

func (v *View) drawSmallHold(r paint.Rect) {
	c := v.canvas
	held, spent := v.game.Held()
	c.Write(r.CutTop(18), v.holdCaption(), c.Caption())
	slot := r.CutLeft(56).Moved(-2, 0)
	v.drawKind(held, slot.Middle(), 13, spent)
	v.markIfNoRoom(slot)
}

// drawSmallFigures cuts the game's progress, and one more figure, off the bottom of a strip.
func (v *View) drawSmallFigures(strip *paint.Rect, last paint.Figure) {
	const size = 18
	figures, _, target := v.progress()
	if target > 0 {
		figures[len(figures)-1].Value += fmt.Sprintf("/%d", target)
	}
	// "Time left" is too wide for a strip.
	last.Caption = strings.TrimSuffix(last.Caption, " left")
	for _, figure := range slices.Backward(append(figures, last)) {
		v.canvas.Figure(strip.CutBottom(paint.FigureHeight(size)+6), figure, size, paint.Centre)
	}
}

// drawSmallQueue draws the next pieces, and under them the console's counts if there is room.
func (v *View) drawSmallQueue(r paint.Rect) {
	const leastCountsHeight, tallestCounts = 110, 220
	c := v.canvas
	if next := v.game.Next(); len(next) > 0 {
		c.Write(r.CutTop(20), "Next", c.Caption().To(paint.Centre))
		cell := min(r.W/4.4, 15, r.H/(cellsPerPiece*float64(len(next))))
		for _, kind := range next {
			v.drawKind(kind, r.CutTop(cellsPerPiece*cell).Middle(), cell, false)
		}
	}
	if v.traits.Console && r.H > leastCountsHeight {
		v.drawCounts(r, min(r.H-8, tallestCounts))
	}
}
