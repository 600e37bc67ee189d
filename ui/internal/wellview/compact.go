package wellview

import (
	"fmt"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"slices"
	"strings"
)

// This file has the displays for phones: upright, and narrow on its side.

func (v *View) drawUpright() {
	c, top := v.canvas, v.top
	side := top.CutLeft(72)
	top.CutRight(72 - pauseSide)
	headline, lesser := v.results(wording.Clock)
	c.Figure(top, headline, 26, paint.Centre)
	if v.has.HoldSlot {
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
	c, corner := v.canvas, v.heading
	headline, lesser := v.results(wording.Clock)
	c.Write(corner.CutTop(22), v.title, c.Strong(17))
	corner.CutTop(4)
	c.Figure(corner, headline, 24, paint.Start)
	strip := v.left
	if v.has.HoldSlot {
		v.drawSmallHold(strip.CutTop(pauseSide))
	}
	if len(v.buttons) == 0 && strip.H < 240 {
		// A replay's controls leave the strip too short, but then no thumb needs the corner under Pause.
		strip = paint.Rect{X: v.right.Right(), Y: strip.Y, W: min(90, v.pause.X-v.right.Right()), H: strip.H}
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
	figures, _, target := v.progress()
	if target > 0 {
		figures[len(figures)-1].Value += fmt.Sprint("/", target)
	}
	last.Caption = strings.TrimSuffix(last.Caption, " left")
	for _, figure := range slices.Backward(append(figures, last)) {
		v.canvas.Figure(strip.CutBottom(paint.FigureHeight(18)+6), figure, 18, paint.Centre)
	}
}

// drawSmallQueue draws the next pieces, and under them Classic's counts if there is room.
func (v *View) drawSmallQueue(r paint.Rect) {
	c := v.canvas
	if next := v.game.Next(); len(next) > 0 {
		c.Write(r.CutTop(20), "Next", c.Caption().To(paint.Centre))
		cell := min(r.W/4.4, 15, r.H/(3*float64(len(next))))
		for _, kind := range next {
			v.drawKind(kind, r.CutTop(3*cell).Middle(), cell, false)
		}
	}
	if v.has.Console && r.H > 110 {
		v.drawCounts(r, min(r.H-8, 220), v.game.Stats())
	}
}
