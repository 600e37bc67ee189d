package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// Draw draws the well and all that goes with it.
func (s *Side) Draw() {
	v := s.view
	v.colors = v.levelColors()
	if v.ended() {
		// The well that lost the round goes grey.
		for kind := range v.colors {
			v.colors[kind] = v.colors[kind].Mix(v.colors[tetris.Garbage], 0.75)
		}
	}
	s.contest.DrawPlate(s.seat, s.plate)
	spare := s.drawColumns()
	s.drawMeter()
	v.drawWell()
	s.drawCallOut(spare)
	v.canvas.Mark(fmt.Sprint("well/", s.seat), v.inside())
	v.drawButtons()
}

// drawColumns draws the held piece, the next ones and the figures. It returns what is left of the left column.
func (s *Side) drawColumns() (spare paint.Rect) {
	v := s.view
	if v.right.Empty() {
		return spare
	}
	left, right := v.left, v.right
	first := &left
	if left.Empty() {
		first = &right
	}
	switch {
	case !v.traits.HoldSlot:
	case s.smallHold.Empty():
		first.CutTop(v.drawHoldCard(*first).H + stripGap)
	default:
		v.drawSmallHold(s.smallHold)
	}
	if next := v.game.Next(); len(next) > 0 {
		right.CutTop(v.drawCard(right, "Next", next, false).H + stripGap)
	}
	switch {
	case s.plain:
	case !s.figureRow.Empty():
		s.drawFigureRow()
	case s.seat != 0 && s.figuresFitting(right) >= s.figuresFitting(*first):
		// Attacks fly between the seats, so the figures keep to the outside.
		s.drawFigureColumn(&right)
	default:
		s.drawFigureColumn(first)
	}
	return left
}

// figuresFitting returns how many of the figures a column has room for.
func (s *Side) figuresFitting(column paint.Rect) int {
	const leastWidth, padding = 64, 24
	if column.W < leastWidth {
		return 0
	}
	size, space := s.view.figureSize()
	pitch := paint.FigureHeight(size) + space
	return min(int(max(0, column.H-padding)/pitch), len(s.Figures()))
}

// drawFigureColumn cuts as many of the figures as fit off the bottom of a column.
func (s *Side) drawFigureColumn(column *paint.Rect) {
	shown := s.figuresFitting(*column)
	if shown == 0 {
		return
	}
	v := s.view
	size, space := v.figureSize()
	pitch := paint.FigureHeight(size) + space
	plate := v.cutPlate(column, float64(shown)*pitch-space)
	for _, figure := range s.Figures()[:shown] {
		v.drawFigure(&plate, figure, size, paint.End)
		plate.CutTop(space)
	}
}

func (s *Side) drawFigureRow() {
	const size = 20
	v := s.view
	scenery.Plate(v.canvas, s.figureRow)
	row := s.figureRow.Pad(rim, 0).AtMost(s.figureRow.W, paint.FigureHeight(size))
	figures := s.Figures()
	for i, figure := range figures {
		place := row.Column(i, len(figures), 0)
		v.drawFigure(&place, figure, size, paint.Centre)
	}
}

func (s *Side) drawMeter() {
	var meter scenery.Meter
	meter.Ready, meter.Waiting = s.view.game.Incoming()
	if s.glowTicks > 0 {
		meter.Cancelled = s.cancelled
		meter.Glow = float64(s.glowTicks) / cancelGlowTicks
	}
	meter.Draw(s.view.canvas, s.meter, tetris.VisibleRows)
	s.view.canvas.Mark(fmt.Sprint("meter/", s.seat), s.meter)
}

// drawCallOut writes in the well or, if the stack is in the way, in the spare part of a column that has room.
func (s *Side) drawCallOut(spare paint.Rect) {
	const leastCell, leastSpare = 12, 88
	v := s.view
	switch {
	case !s.callOutAside && v.well.Cell >= leastCell:
		v.drawCallOutInWell()
	case spare.W >= leastSpare && spare.H >= callOutHeight:
		v.drawCallOut(spare.AtMost(spare.W, callOutHeight), paint.End)
	}
}
