package wellview

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file has the displays for phones: upright, and narrow on its side.

// smallHoldWidth is the room for the held piece on an upright phone.
const smallHoldWidth = 68

func (v *View) drawUpright() {
	c := v.canvas
	top := v.top
	side := top.CutLeft(smallHoldWidth)
	top.CutLeft(stripGap)
	if v.traits.HoldSlot {
		v.drawSmallHold(side)
	} else {
		scenery.Plate(c, side)
		c.Write(side.Pad(rim, 0), v.title, c.Strong(14).To(paint.Centre))
	}
	headline, lesser := v.scoreAndTime(wording.Clock)
	scenery.Plate(c, top)
	top = top.Pad(8, 2)
	v.drawFigure(&top, headline, 22, paint.Centre)
	strip := v.right
	v.drawSmallFigures(&strip, lesser)
	v.drawSmallQueue(strip)
}

func (v *View) drawNarrow() {
	const leastStripHeight, widestStrip, widestCorner, size = 240, 90, 150, 22
	c := v.canvas
	corner := v.heading
	corner.W = min(corner.W, widestCorner)
	corner.H = 38 + paint.FigureHeight(size)
	scenery.Plate(c, corner)
	corner = corner.Pad(10, 7)
	headline, lesser := v.scoreAndTime(wording.Clock)
	c.Write(corner.CutTop(24), v.title, c.Strong(16))
	v.drawFigure(&corner, headline, size, paint.Start)
	strip := v.left
	if v.traits.HoldSlot {
		v.drawSmallHold(strip.CutTop(pauseSide))
	}
	if len(v.buttons) == 0 && strip.H < leastStripHeight {
		// A replay's controls leave the strip too short, but then no thumb needs the corner under Pause.
		strip = v.right.Moved(v.right.W+stripGap, 0)
		strip.W = min(widestStrip, v.pause.X-strip.X-stripGap)
	}
	v.drawSmallFigures(&strip, lesser)
	v.drawSmallQueue(v.right)
}

func (v *View) drawSmallHold(r paint.Rect) {
	c := v.canvas
	held, spent := v.game.Held()
	scenery.Plate(c, r)
	recess := r.Inset(rim - 1)
	caption := c.Caption().To(paint.Centre)
	caption.Size = 10
	c.Write(recess.CutTop(12), v.holdCaption(), caption)
	scenery.Recess(c, recess)
	v.drawKind(held, recess.Middle(), 12, spent)
	v.markIfNoRoom(r)
}

// drawSmallFigures cuts the game's progress, and one more figure, off the bottom of a strip.
func (v *View) drawSmallFigures(strip *paint.Rect, last paint.Figure) {
	const size, space = 18, 3
	figures, _, target := v.progress()
	if target > 0 {
		figures[len(figures)-1].Value += fmt.Sprintf("/%d", target)
	}
	// "Time left" is too wide for a strip.
	last.Caption = strings.TrimSuffix(last.Caption, " left")
	figures = append(figures, last)
	plate := v.cutPlate(strip, float64(len(figures))*(paint.FigureHeight(size)+space)-space)
	strip.CutBottom(stripGap)
	for _, figure := range figures {
		v.drawFigure(&plate, figure, size, paint.Centre)
		plate.CutTop(space)
	}
}

// drawSmallQueue draws the next pieces, and under them the console's counts if there is room.
func (v *View) drawSmallQueue(r paint.Rect) {
	const leastCountsHeight, tallestCounts = 104, 220
	if next := v.game.Next(); len(next) > 0 {
		card := v.drawCard(r, "Next", next, false)
		r.CutTop(card.H + stripGap)
	}
	if v.traits.Console && r.H > leastCountsHeight {
		v.drawCounts(r, min(r.H, tallestCounts))
	}
}
