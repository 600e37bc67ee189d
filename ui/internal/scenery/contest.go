package scenery

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has the things that go with two seats playing against each other.

// SeatPaint returns a seat's colour as a ground for writing on, and the ink that shows on it.
func SeatPaint(t *theme.Theme, seat int) (ground, ink theme.Color) {
	ink = PaletteOf(t).Hollow
	return SeatColor(t, seat).Against(ink, TextContrast), ink
}

// A NamePlate says who is in a seat, and has a dot for each round that they need, filled for those that they have.
type NamePlate struct {
	Seat        int
	Name        string
	Wins, ToWin int
}

// Draw draws the plate. One that is too narrow for a line has its dots under the name.
func (n NamePlate) Draw(c *paint.Canvas, r paint.Rect) {
	const leastForALine = 128
	ground, ink := SeatPaint(c.Base(), n.Seat)
	lip := c.Snap(r.H / 12)
	c.Slab(r, min(paint.Radius, r.H/4), lip, ground)
	r.CutBottom(lip)
	if r.W < leastForALine {
		r = r.Pad(4, 2)
		dots := r.CutBottom(r.H * 0.42)
		n.drawDots(c, dots.AtMost(dots.H*float64(n.ToWin), dots.H), ink)
		c.Write(r, n.Name, c.Heading(min(r.H*0.85, r.W/5.5)).In(ink).To(paint.Centre))
		return
	}
	size := min(r.H/2, r.W/11)
	r = r.Pad(size*0.7, 0)
	n.drawDots(c, r.CutRight(size*1.25*float64(n.ToWin)), ink)
	c.Write(r, n.Name, c.Heading(size).In(ink))
}

func (n NamePlate) drawDots(c *paint.Canvas, r paint.Rect, ink theme.Color) {
	for i := range n.ToWin {
		place := r.Column(i, n.ToWin, 0)
		side := c.Snap(place.W * 0.72)
		dot := paint.Around(place.Middle(), side, side)
		if i < n.Wins {
			c.Round(dot, side, ink)
		} else {
			c.Outline(dot, side, max(1, side/9), ink.Fade(0.6))
		}
	}
}

// An Attack is some rows on their way from one place to another, in the colour of the seat that sent them.
type Attack struct {
	Seat, Rows int
	From, To   paint.Point
}

// An Attack flies for FlightTicks, and is gone after AttackTicks.
const (
	FlightTicks = 26
	AttackTicks = FlightTicks + 14
)

// Draw draws the attack some ticks after it set off. When the canvas is calm it waits at its goal instead.
func (a Attack) Draw(c *paint.Canvas, age int) {
	// A bigger attack looks bigger, up to that of an empty well.
	const smallest, mostGrowth = 13, 10
	radius := float64(smallest + min(a.Rows, mostGrowth))
	if c.Area.Upright() || c.Area.Short() {
		radius *= 0.7
	}
	ground, ink := SeatPaint(c.Base(), a.Seat)
	flown := min(1, float64(age)/FlightTicks)
	sinceLanding := max(0, float64(age-FlightTicks)/(AttackTicks-FlightTicks))
	defer c.Fade(1 - sinceLanding*sinceLanding)()
	place := a.To
	if !c.Calm {
		place = a.along(flown)
		a.drawTrail(c, flown, ground)
		// Whole radii keep the number of pictures down.
		halo := float64(int(radius * (1.45 + sinceLanding)))
		c.Disc(place, halo, ground.Fade(0.25))
	}
	ball := paint.Around(place, 2*radius, 2*radius)
	c.Cover(ball)
	c.Card(ball, radius, ground, ink)
	c.Write(ball, fmt.Sprint(a.Rows), c.Heading(radius*1.15).In(ink).To(paint.Centre))
}

// along returns the point a part of the way along the arc.
func (a Attack) along(part float64) paint.Point {
	height := a.From.Distance(a.To) * 0.9
	return a.From.Towards(a.To, part).Add(0, -height*part*(1-part))
}

// drawTrail leaves dots behind the attack. They keep still, so that they are not drawn again on every frame.
func (a Attack) drawTrail(c *paint.Canvas, flown float64, color theme.Color) {
	const apart, mostDots = 18, 40
	dots := min(int(a.From.Distance(a.To)/apart)+1, mostDots)
	for i := range int(flown * float64(dots)) {
		c.Disc(a.along(float64(i)/float64(dots)), 2.5, color)
	}
}

// A Meter is a gauge of the rows that are about to rise into a well.
type Meter struct {
	// Ready rows are solid, and Waiting ones hollow. Cancelled ones have just gone, and shine by Glow, from 0 to 1.
	Ready, Waiting, Cancelled int
	Glow                      float64
}

// Draw draws the meter from the bottom up, in an area that is as high as some rows.
func (m Meter) Draw(c *paint.Canvas, r paint.Rect, rows int) {
	p := PaletteOf(c.Base())
	rim := c.Snap(max(1, r.W/7))
	c.Round(r.Pad(0, -rim), r.W/3, p.Hollow)
	c.Outline(r.Pad(0, -rim), r.W/3, 1, p.Metal.Darker(0.2))
	amber := p.Gold.Against(p.Hollow, ShapeContrast)
	for i := range min(m.Ready+m.Waiting+m.Cancelled, rows) {
		segment := r.Row(rows-1-i, rows, 0).Pad(rim, rim/2)
		switch {
		case i < m.Ready:
			c.Round(segment, rim, p.Hurt)
		case i < m.Ready+m.Waiting:
			c.Round(segment, rim, amber.Fade(0.4))
			c.Outline(segment, rim, rim, amber)
		default:
			c.Round(segment, rim, theme.White.Fade(m.Glow))
		}
	}
}
