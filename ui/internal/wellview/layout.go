package wellview

import (
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"slices"
)

// layout is where everything goes. What there is no room for is empty.
type layout struct {
	well paint.Grid
	// frame is the well with its border.
	frame        paint.Rect
	left, right  paint.Rect
	heading, pause paint.Rect
	// top is the upright layout's strip for hold and score, and keys the list of controls.
	top, keys paint.Rect
	// field is where gestures count.
	field   paint.Rect
	buttons []button
	// small takes smaller figures, and narrow has only a strip on each side of the well.
	small, narrow bool
	// ceiling is where whatever is above the well ends.
	ceiling float64
}

// A button is one for a finger.
type button struct {
	label string
	action input.Action
	area  paint.Rect
}

var (
	holdButton      = button{label: "Hold", action: input.Hold}
	turnLeftButton  = button{label: "Turn left", action: input.TurnLeft}
	halfTurnButton  = button{label: "Half turn", action: input.HalfTurn}
	turnRightButton = button{label: "Turn right", action: input.TurnRight}
	undoButton      = button{label: "Undo", action: input.UndoPiece}
	leftButton      = button{label: "Left", action: input.MoveLeft}
	downButton      = button{label: "Down", action: input.SoftDrop}
	dropButton      = button{label: "Drop", action: input.HardDrop}
	rightButton     = button{label: "Right", action: input.MoveRight}
	hintButton      = button{label: "Hint", action: input.HintPiece}
)

const (
	pauseSide = 48
	buttonGap = 6
)

func (v *View) arrange(area paint.Rect, touch bool) {
	v.layout = layout{buttons: v.buttons[:0], field: area, ceiling: area.Y + 2}
	if area.Upright() {
		v.arrangeUpright(area.Pad(12, 8), touch)
		return
	}
	margin := area.Margin()
	v.small = area.Short()
	area = area.Pad(margin, margin*0.8)
	const leastOuter, leastForThumbs, leastHeight = 104, 134, 300
	besideWell := (area.W - area.H/2 - 2*(sideFor(area.H/20.5)+18)) / 2
	roomy := besideWell >= leastOuter
	if v.small && (besideWell < leastForThumbs || area.H < leastHeight) {
		v.arrangeNarrow(area, touch)
		return
	}
	if !roomy {
		header := area.CutTop(pauseSide + 10)
		header.CutBottom(10)
		v.pause, v.heading, v.ceiling = header.CutRight(pauseSide), header, header.Bottom()
		if touch {
			v.putButtonsBelow(&area)
		}
	}
	const leastSide = 100
	v.placeWell(area.Pad(leastSide+12, 0))
	gap := min(20, v.well.Cell*0.65)
	side := min(sideFor(v.well.Cell), v.frame.X-area.X-gap)
	v.left = paint.Rect{X: v.frame.X - gap - side, Y: v.frame.Y, W: side, H: v.frame.H}
	v.right = v.left.Moved(side+v.frame.W+2*gap, 0)
	v.small = v.small || v.frame.H < 560 || side < 125
	if !roomy {
		return
	}
	outerLeft, outerRight := area.CutLeft(v.left.X-area.X-12), area.CutRight(area.Right()-v.right.Right()-12)
	v.heading, v.pause = outerLeft.CutTop(pauseSide), paint.Rect{X: outerRight.Right() - pauseSide, Y: outerRight.Y, W: pauseSide, H: pauseSide}
	if touch {
		v.putButtonsBeside(outerLeft.CutLeft(min(outerLeft.W, 240)), outerRight.CutRight(min(outerRight.W, 240)))
	} else if outerLeft.W >= 170 {
		v.keys = outerLeft.CutLeft(170)
	}
}

func sideFor(cell float64) float64 { return min(max(4.75*cell, 100), 200) }

func (v *View) arrangeUpright(area paint.Rect, touch bool) {
	v.small = true
	v.top = area.CutTop(pauseSide)
	v.pause = v.top.CutRight(pauseSide)
	v.ceiling = v.top.Bottom()
	area.CutTop(8)
	if touch {
		v.putButtonsBelow(&area)
	}
	const side = 62
	v.placeWell(paint.Rect{X: area.X, Y: area.Y, W: area.W - side - 6, H: area.H})
	v.right = paint.Rect{X: v.frame.Right() + 6, Y: v.frame.Y, W: min(area.Right()-v.frame.Right()-6, 90), H: v.frame.H}
}

// arrangeNarrow is for a small phone on its side. The well takes the whole height, with one strip of
// pieces on each side of it, and the figures go above the thumbs.
func (v *View) arrangeNarrow(area paint.Rect, touch bool) {
	const strip, gap = 58, 6
	v.narrow = true
	v.placeWell(area)
	v.left = paint.Rect{X: v.frame.X - gap - strip, Y: v.frame.Y, W: strip, H: v.frame.H}
	v.right = v.left.Moved(strip+v.frame.W+2*gap, 0)
	outerLeft := area.CutLeft(v.left.X - area.X - gap)
	outerRight := area.CutRight(area.Right() - v.right.Right() - gap)
	v.heading = outerLeft
	v.pause = paint.Rect{X: outerRight.Right() - pauseSide, Y: outerRight.Y, W: pauseSide, H: pauseSide}
	if touch {
		v.putButtonsBeside(outerLeft, outerRight)
	}
}

// placeWell makes the well as big as an area allows.
func (v *View) placeWell(area paint.Rect) {
	border := min(9, max(4, area.H/70))
	inner := area.Inset(border)
	free, above := inner.Y-v.ceiling, float64(v.has.Headroom)
	inner.CutTop(max(0, (inner.H+free)*above/(tetris.VisibleRows+above)-free))
	cell := max(v.canvas.Snap(min(inner.W/tetris.Width, inner.H/tetris.VisibleRows)), 2)
	inner = paint.Around(inner.Middle(), cell*tetris.Width, cell*tetris.VisibleRows)
	v.well = v.canvas.GridAt(inner.Corner(), cell)
	v.frame = v.inside().Inset(-v.canvas.Snap(border))
}

func (l *layout) inside() paint.Rect {
	return paint.Rect{X: l.well.Corner.X, Y: l.well.Corner.Y, W: l.well.Cell * tetris.Width, H: l.well.Cell * tetris.VisibleRows}
}

// cell returns the area of a cell of the well, whose y grows up.
func (l *layout) cell(x, y int) paint.Rect { return l.well.At(x, tetris.VisibleRows-1-y) }

func (v *View) putButtonsBelow(area *paint.Rect) {
	height := min(56, max(44, area.H/14))
	v.putRow(area.CutBottom(height), undoButton, leftButton, downButton, dropButton, rightButton, hintButton)
	area.CutBottom(buttonGap)
	v.putRow(area.CutBottom(height), holdButton, turnLeftButton, halfTurnButton, turnRightButton)
	area.CutBottom(8)
	v.field.H = area.Bottom() - v.field.Y
}

// putButtonsBeside gives moving to the left thumb and turning to the right, unless the player has swapped them.
func (v *View) putButtonsBeside(left, right paint.Rect) {
	if v.settings().Touch.SwapSides {
		left, right = right, left
	}
	height := 64.0
	if v.narrow {
		height = min(64, left.H/5.4)
	}
	stack := func(side paint.Rect, rows ...[]button) {
		for _, row := range rows {
			v.putRow(side.CutBottom(height), row...)
			side.CutBottom(buttonGap)
		}
	}
	stack(left, []button{downButton}, []button{leftButton, rightButton}, []button{undoButton, hintButton})
	stack(right, []button{dropButton}, []button{turnLeftButton, turnRightButton}, []button{holdButton, halfTurnButton})
	v.field = paint.Rect{X: v.left.X, Y: v.field.Y, W: v.right.Right() - v.left.X, H: v.field.H}
}

func (v *View) putRow(row paint.Rect, buttons ...button) {
	buttons = slices.DeleteFunc(slices.Clone(buttons), func(b button) bool { return !v.offers(b.action) })
	for i, b := range buttons {
		b.area = row.Column(i, len(buttons), buttonGap)
		v.buttons = append(v.buttons, b)
	}
}
