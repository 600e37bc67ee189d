package menus

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A mainLayout is where the parts of the main menu go. One that there is no room for is empty.
type mainLayout struct {
	// The wall has the logo, the buttons and the hints. It is at the factory's left or, if low, below it.
	wall, factory        paint.Rect
	low                  bool
	logo, buttons, hints paint.Rect
	// today is the plate for today's order, which hangs in the factory.
	today paint.Rect

	buttonHeight, gap float64
	// smallAcross is how many of the small buttons go in a row.
	smallAcross int
}

const (
	smallButtons = 4
	// leastForANote is the height of the lowest large button that has room for its second line.
	leastForANote = 50
)

// layOutMain divides a window for a number of large buttons. Free is the part of it that controls may use.
func layOutMain(window, free paint.Rect, large int, withKeys bool) mainLayout {
	if window.H > window.W || window.Upright() {
		return layOutTall(window, free, large)
	}
	l := mainLayout{factory: window, gap: widget.Gap, smallAcross: smallButtons}
	l.wall = l.factory.CutLeft(math.Round(max(window.W*0.366, min(372, window.W*0.56))))
	side := max(12, (l.wall.W-356)/2)
	column := l.wall.Within(free).Pad(side, min(32, window.H/32))
	// The bolts and the trim take more of the right than a narrow margin leaves.
	column.CutRight(max(0, 30-side))
	if withKeys && column.H >= 560 {
		l.hints = column.CutBottom(paint.HintHeight)
		column.CutBottom(12)
	}
	logoHeight := 44.0
	if !window.Short() {
		logoHeight = min(fullLogo, column.H*0.29)
		l.gap = 11
		if large < 4 && column.H >= 560 {
			l.smallAcross = 2
		}
	}
	height := l.fitButtons(column.H-logoHeight, large, 72)
	column = column.AtMost(column.W, logoHeight+height)
	l.logo = column.CutTop(logoHeight)
	l.buttons = column

	corner := l.factory.Inset(min(44, l.factory.H/16, l.factory.W/24))
	corner = corner.CutRight(min(332, corner.W))
	l.today = corner.CutTop(min(88, max(72, window.H/7)))
	return l
}

// layOutTall gives the buttons the bottom of the window, where a thumb reaches them.
func layOutTall(window, free paint.Rect, large int) mainLayout {
	const margin, leastFactory, plateHeight, leastWithPlate = 14, 110, 72, 200
	l := mainLayout{low: true, gap: widget.Gap, smallAcross: smallButtons}
	logoHeight := min(140, max(60, free.H*0.26-80))
	height := l.fitButtons(free.H*0.72-logoHeight-3*margin, large, 68)
	l.wall = window
	if above := math.Floor(free.H - height - logoHeight - 2.5*margin); above >= leastFactory {
		l.factory = l.wall.CutTop(above)
	}
	column := l.wall.Within(free).Inset(margin)
	column = column.AtMost(460, column.H)
	l.buttons = column.CutBottom(min(height, column.H-logoHeight))
	l.logo = column.CutBottom(logoHeight)
	if l.factory.H >= leastWithPlate {
		top := l.factory.Inset(margin)
		l.today = top.CutTop(plateHeight).AtMost(column.W, plateHeight)
	}
	return l
}

// fitButtons makes the large buttons as tall as there is room for, and returns the height of all the buttons.
func (l *mainLayout) fitButtons(room float64, large int, tallest float64) float64 {
	smallRows := float64(smallButtons / l.smallAcross)
	others := smallRows*(widget.ButtonHeight+l.gap) + float64(large-1)*l.gap
	l.buttonHeight = min(tallest, max(widget.ButtonHeight, math.Floor((room-others)/float64(large))))
	return others + float64(large)*l.buttonHeight
}

// splitToday divides the plate for today's order.
func splitToday(plate paint.Rect) (words, button paint.Rect) {
	words = plate.Pad(min(20, plate.W/18), 0)
	button = words.CutRight(min(94, plate.W*0.27))
	words.CutRight(widget.Gap)
	return words, button.AtMost(button.W, widget.ButtonHeight)
}
