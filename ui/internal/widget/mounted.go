package widget

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// Mounted returns a panel on a backing that fills an area.
// The rows are described with the backing's colours in use, and are told the area that they have.
func Mounted(c *paint.Canvas, backing scenery.Backing, area paint.Rect, rows func(paint.Rect) []Row) Panel {
	defer backing.Recolor(c)()
	inside := backing.Inside(c, area)
	return Panel{Area: inside, Rows: rows(inside), Ground: func() func() { return backing.Draw(c, area) }}
}

// Consoles mounts two lists of rows side by side, or one under the other where that is too narrow.
func Consoles(c *paint.Canvas, body paint.Rect, left, right func(paint.Rect) []Row) []Panel {
	if body.W < TwoColumns {
		both := func(r paint.Rect) []Row { return append(left(r), right(r)...) }
		return []Panel{Mounted(c, scenery.Console, body, both)}
	}
	gap := min(20, body.W/60)
	return []Panel{
		Mounted(c, scenery.Console, body.Column(0, 2, gap), left),
		Mounted(c, scenery.Console, body.Column(1, 2, gap), right),
	}
}

// Hung is Mounted on a backing that is no taller than its rows need. It cuts that off the top of the area.
func Hung(c *paint.Canvas, backing scenery.Backing, area *paint.Rect, rows func(paint.Rect) []Row) Panel {
	return HungClose(c, backing, area, Gap, rows)
}

// HungClose is Hung with another gap between the items.
func HungClose(
	c *paint.Canvas, backing scenery.Backing, area *paint.Rect, gap float64, rows func(paint.Rect) []Row,
) Panel {
	panel := Mounted(c, backing, *area, rows)
	panel.Gap = gap
	_, content := rowHeights(c, panel.Rows, panel.Area, gap)
	spare := max(0, math.Floor(panel.Area.H-content))
	whole := area.CutTop(area.H - spare)
	panel.Area.H -= spare
	panel.Ground = func() func() { return backing.Draw(c, whole) }
	return panel
}

// Scene returns a panel that is only a picture, which may reach outside its area.
func Scene(area paint.Rect, draw func(paint.Rect)) Panel {
	return Panel{Area: area, Ground: func() (restore func()) {
		draw(area)
		return func() {}
	}}
}

// Beside cuts a Scene off the right of a page's body. It returns none if the body has no room to spare.
func Beside(body *paint.Rect, draw func(paint.Rect)) []Panel {
	const leastWidth, leastHeight, share, gap = 940, 440, 0.3, 28
	if body.W < leastWidth || body.H < leastHeight {
		return nil
	}
	area := body.CutRight(body.W * share)
	body.CutRight(gap)
	return []Panel{Scene(area, draw)}
}
