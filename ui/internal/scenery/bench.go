package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// Bench draws the wooden tray that holds the parts.
func Bench(c *paint.Canvas, r paint.Rect) {
	radius := min(18, r.H/6)
	if c.Bare {
		c.Card(r, radius, c.Panel, c.Edge)
		return
	}
	wood := PaletteOf(c.Base()).Wood
	lip := math.Round(r.H / 16)
	c.Round(r, radius, wood.Darker(0.45))
	r.CutBottom(lip)
	c.RoundGradient(r, radius, wood.Lighter(0.08), wood.Darker(0.1))
	c.Round(area(r.X+radius, r.Y+lip/2, r.W-2*radius, 2), 1, wood.Lighter(0.35))
}

// Slot draws a hollow in the bench, with an edge in some colour, which may be none.
func Slot(c *paint.Canvas, r paint.Rect, edge theme.Color) {
	const radius = 10
	p := PaletteOf(c.Base())
	if c.Bare {
		c.Card(r, radius, p.Hollow, c.Edge)
	} else {
		c.Round(r.Moved(0, 2), radius, p.Wood.Lighter(0.3))
		c.Round(r, radius, p.Hollow)
	}
	c.Outline(r, radius, 2, edge)
}
