package wellview

import (
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// layout is where everything goes. What there is no room for is empty.
type layout struct {
	// area is all that the view was given.
	area paint.Rect
	well paint.Grid
	// frame is the well with the least border. Its casing also holds the rows above, and is thicker if it can be.
	frame, casing paint.Rect
	// left and right are the columns beside the well, for pieces and figures.
	left, right    paint.Rect
	heading, pause paint.Rect
	// top is the upright layout's strip for the held piece and the score.
	top paint.Rect
	// keys is the list of controls.
	keys paint.Rect
	// yard is for the press and its crates. Where there is no room for them, head is for the press's face.
	yard, head paint.Rect
	// field is where gestures count.
	field   paint.Rect
	buttons []button
	// small takes smaller figures.
	small bool
	// narrow has only a strip on each side of the well.
	narrow bool
	// ceiling is where whatever is above the well ends.
	ceiling float64
}

const (
	pauseSide = 48
	headWidth = 62
	// widestBorder is the most room that the well's walls take from its cells.
	widestBorder = 9
	// leastColumn and widestColumn bound the width of a column beside the well.
	leastColumn  = 100
	widestColumn = 200
	// stripGap is between the well and the strip that a phone has in place of a column.
	stripGap = 6
)

// arrange chooses the layout that suits an area.
func (v *View) arrange(area paint.Rect) {
	// What the room outside the columns must be to hold the heading, and to hold a thumb's buttons.
	const leastForHeading, leastForThumbs = 104, 134
	const leastHeight = 300
	v.layout = layout{area: area, buttons: v.buttons[:0], field: area, ceiling: area.Y + 2}
	if area.Upright() {
		v.arrangeUpright(area.Pad(12, 8))
		return
	}
	v.small = area.Short()
	margin := area.Margin()
	area = area.Pad(margin, margin*0.8)
	outside := roomOutsideColumns(area)
	switch {
	case v.small && (outside < leastForThumbs || area.H < leastHeight):
		v.arrangeNarrow(area)
	case outside < leastForHeading:
		v.arrangeUnderHeader(area)
	default:
		v.arrangeWide(area)
	}
}

// roomOutsideColumns estimates the width left on each side, if the well takes an area's whole height.
func roomOutsideColumns(area paint.Rect) float64 {
	const gap = 18
	wellWidth := area.H * tetris.Width / tetris.VisibleRows
	// The half row is for the well's border.
	cell := area.H / (tetris.VisibleRows + 0.5)
	return (area.W - wellWidth - 2*(columnWidth(cell)+gap)) / 2
}

// columnWidth returns the width of a column that suits a well's cells.
func columnWidth(cell float64) float64 { return min(max(4.75*cell, leastColumn), widestColumn) }

// arrangeWide has the heading, Pause and the controls outside the columns.
func (v *View) arrangeWide(area paint.Rect) {
	const gap, widestButtons, keysWidth, leastYard = 12, 240, 170, 150
	v.placeWellAndColumns(area)
	left, right := v.outsideColumns(area, gap)
	v.heading = left.CutTop(headingHeight)
	v.pause = pauseIn(right)
	if right.W >= leastYard && !v.small && !v.byTouch() {
		v.yard = right
	} else {
		v.putHeadBesidePause(right)
	}
	if v.byTouch() {
		v.putButtonsBeside(left.CutLeft(min(left.W, widestButtons)), right.CutRight(min(right.W, widestButtons)))
	} else if left.W >= keysWidth {
		v.keys = left.CutLeft(keysWidth)
	}
}

// arrangeUnderHeader is for a squarish window. The heading goes above the well, and any buttons below it.
func (v *View) arrangeUnderHeader(area paint.Rect) {
	const gap = 10
	header := area.CutTop(pauseSide + gap)
	header.CutBottom(gap)
	v.pause = pauseIn(header)
	v.putHeadBesidePause(header)
	header.W = v.head.X - gap - header.X
	v.heading = header
	v.ceiling = header.Bottom()
	if v.byTouch() {
		v.putButtonsBelow(&area)
	}
	v.placeWellAndColumns(area)
}

// arrangeUpright is for a phone held upright. It has a strip above the well, and one to the right.
func (v *View) arrangeUpright(area paint.Rect) {
	const leastStrip, widestStrip = 62, 90
	v.small = true
	v.top = area.CutTop(pauseSide)
	v.pause = pauseIn(v.top)
	v.putHeadBesidePause(v.top)
	v.top.CutRight(pauseSide + headWidth + 2*stripGap)
	v.ceiling = v.top.Bottom()
	area.CutTop(8)
	if v.byTouch() {
		v.putButtonsBelow(&area)
	}
	v.placeWell(paint.Rect{X: area.X, Y: area.Y, W: area.W - leastStrip - stripGap, H: area.H})
	v.casing.H += v.canvas.Snap(min(widestBorder, area.Bottom()-v.frame.Bottom()))
	strip := min(area.Right()-v.frame.Right()-stripGap, widestStrip)
	v.right = paint.Rect{X: v.frame.Right() + stripGap, Y: v.frame.Y, W: strip, H: v.frame.H}
}

// arrangeNarrow is for a small phone on its side. The well takes the whole height, with one strip of
// pieces on each side of it, and the figures go above the thumbs.
func (v *View) arrangeNarrow(area paint.Rect) {
	const strip = 58
	v.narrow = true
	v.placeWell(area)
	v.placeColumns(strip, stripGap)
	left, right := v.outsideColumns(area, stripGap)
	v.heading = left
	v.pause = pauseIn(right)
	if v.byTouch() {
		v.putHeadBesidePause(right)
		v.putButtonsBeside(left, right)
	}
}

// putHeadBesidePause places the press's head, if the area that has Pause in its corner is wide enough for both.
func (l *layout) putHeadBesidePause(r paint.Rect) {
	r.CutRight(pauseSide + stripGap)
	if r.W >= headWidth {
		l.head = r.CutRight(headWidth)
		l.head.H = pauseSide
	}
}

// pauseIn returns the top right corner of an area, for the Pause button.
func pauseIn(r paint.Rect) paint.Rect {
	return paint.Rect{X: r.Right() - pauseSide, Y: r.Y, W: pauseSide, H: pauseSide}
}

// outsideColumns returns what is left of an area on each side of the well and its columns.
func (l *layout) outsideColumns(area paint.Rect, gap float64) (left, right paint.Rect) {
	left = area.CutLeft(l.left.X - area.X - gap)
	right = area.CutRight(area.Right() - l.right.Right() - gap)
	return left, right
}

func (v *View) placeWellAndColumns(area paint.Rect) {
	// Large figures need a well and a column of at least these sizes.
	const roomyHeight, roomyWidth = 560, 125
	v.placeWell(area.Pad(leastColumn+12, 0))
	gap := min(20, v.well.Cell*0.65)
	width := min(columnWidth(v.well.Cell), v.frame.X-area.X-gap)
	v.placeColumns(width, gap)
	v.thickenCasing(gap)
	if v.frame.H < roomyHeight || width < roomyWidth {
		v.small = true
	}
}

func (l *layout) placeColumns(width, gap float64) {
	l.left = paint.Rect{X: l.frame.X - gap - width, Y: l.frame.Y, W: width, H: l.frame.H}
	l.right = l.left.Moved(width+l.frame.W+2*gap, 0)
}
