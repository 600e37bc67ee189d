package scenery

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file draws the backings, and what goes on them. A backing is drawn with its own colours in use.

func drawConsole(c *paint.Canvas, r paint.Rect, frame float64) {
	const radius = 14
	enamel := PaletteOf(c.Base()).Enamel
	c.RoundGradient(r, radius, enamel, enamel.Darker(0.35))
	c.RoundGradient(r.Inset(3), radius-3, c.Background, c.BackgroundLow)
	if frame < 1 {
		return
	}
	bolts := r.Inset(11)
	for _, corner := range [...]paint.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		drawBolt(c, bolts.Part(corner.X, corner.Y, 0, 0).Corner(), enamel)
	}
}

func drawBolt(c *paint.Canvas, middle paint.Point, metal theme.Color) {
	c.Disc(middle.Add(0, 1), 4, shadow)
	c.Disc(middle, 3.5, metal.Lighter(0.15))
}

// Bulkhead draws a wall of enamelled steel that stands before the room, on its left or, if low, below it.
// What follows is drawn in colours that show on it, until restore is called.
func Bulkhead(c *paint.Canvas, r paint.Rect, low bool) (restore func()) {
	const trim, boltSpacing = 8, 80
	restore = Console.Recolor(c)
	enamel := PaletteOf(c.Base()).Enamel
	c.Gradient(r, c.Background, c.BackgroundLow)
	switch {
	case c.Bare && low:
		c.Fill(r.CutTop(2), c.Edge)
	case c.Bare:
		c.Fill(r.CutRight(2), c.Edge)
	case low:
		c.Fill(r.CutTop(trim-2), enamel)
	default:
		c.Fill(area(r.Right(), r.Y, 10, r.H), shadow)
		c.Fill(r.CutRight(trim), enamel)
		for y := boltSpacing / 2.0; y < r.H; y += boltSpacing {
			drawBolt(c, at(r.Right()-12, r.Y+y), c.Background.Darker(0.5))
		}
	}
	return restore
}

func drawPaperwork(c *paint.Canvas, r paint.Rect, frame float64) {
	rim := math.Round(10 * frame)
	Clipboard(c, r.Inset(rim), rim)
}

func drawWallCalendar(c *paint.Canvas, r paint.Rect, frame float64) {
	const radius, ringSpacing = 12, 56
	p := PaletteOf(c.Base())
	c.Round(r, radius, p.Paper.Darker(0.2))
	r.CutBottom(4)
	c.Round(r, radius, p.Paper)
	head := area(r.X, r.Y, r.W, math.Round(30*frame))
	restore := c.Clip(head)
	c.Round(r, radius, p.Hurt.Darker(0.12))
	restore()
	rings := int(r.W / ringSpacing)
	for i := range rings {
		hole := head.Pad(radius, 0).Column(i, rings, 0).Middle()
		c.Disc(hole, 6*frame, p.Hurt.Darker(0.65))
		c.Round(area(hole.X-3*frame, hole.Y-23*frame, 6*frame, 25*frame), 3, c.Steel.Lighter(0.55))
	}
}

// drawWoodenFrame returns the area inside it.
func drawWoodenFrame(c *paint.Canvas, r paint.Rect, frame float64) paint.Rect {
	wood := PaletteOf(c.Base()).Wood
	c.RoundGradient(r, 12, wood.Lighter(0.08), wood.Darker(0.2))
	r = r.Inset(math.Round(10 * frame))
	c.Fill(r, c.Background)
	c.Fill(area(r.X, r.Y, r.W, 4), shadow)
	return r
}

func drawNoticeBoard(c *paint.Canvas, r paint.Rect, frame float64) {
	const areaForASpeck = 1400
	cork := drawWoodenFrame(c, r, frame).Inset(4)
	for i := range int(cork.W * cork.H / areaForASpeck) {
		speck := cork.Part(scatter(i, 0), scatter(i, 1), 0, 0)
		c.Fill(area(speck.X, speck.Y, 3, 2), c.Background.Mix(c.Edge, 0.4))
	}
}

func drawRack(c *paint.Canvas, r paint.Rect, frame float64) {
	const plank = 58
	back := drawWoodenFrame(c, r, frame)
	for x := back.X + plank; x < back.Right(); x += plank {
		c.Fill(area(x, back.Y, 2, back.H), c.Background.Darker(0.1))
	}
}

// Plank draws a stretch of shelf. It has square ends, so that stretches join up.
func Plank(c *paint.Canvas, r paint.Rect) {
	if c.Bare {
		c.Fill(r.CutTop(2), c.Edge)
		return
	}
	wood := PaletteOf(c.Base()).Wood
	c.Fill(r.Moved(0, 3), shadow)
	c.Fill(r, wood.Darker(0.1))
	c.Fill(r.CutTop(3), wood.Lighter(0.2))
}

// Slip draws a small piece of paper, and has what follows drawn in ink until restore is called.
func Slip(c *paint.Canvas, r paint.Rect) (restore func()) {
	const radius = 6
	restore = c.Recolor(OnPaper(c.Base()))
	if c.Bare {
		c.Card(r, radius, c.Background, c.Edge)
		return restore
	}
	c.Round(r.Moved(0, 3), radius, shadow)
	c.Round(r, radius, c.Background)
	return restore
}

// Pin draws a drawing pin. Each number has its own colour.
func Pin(c *paint.Canvas, middle paint.Point, number int) {
	if c.Bare {
		return
	}
	shapes := [...]conveyor.Shape{conveyor.Zed, conveyor.Jay, conveyor.Ess, conveyor.Tee, conveyor.Corner}
	color := PartColor(c.Base(), shapes[number%len(shapes)])
	c.Disc(middle.Add(1, 2), 6, shadow)
	c.Disc(middle, 6, color.Darker(0.2))
	c.Disc(middle.Add(-1.5, -1.5), 2.5, color.Lighter(0.5))
}

// Cables draws the two by which a plate hangs from the top of the window.
func Cables(c *paint.Canvas, plate paint.Rect) {
	const inset = 24
	if c.Bare {
		return
	}
	for _, x := range [...]float64{plate.X + inset, plate.Right() - inset} {
		c.Fill(area(x-1.5, 0, 3, plate.Y), PaletteOf(c.Base()).Iron)
	}
}
