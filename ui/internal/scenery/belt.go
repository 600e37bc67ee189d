package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Belt is the place of one on screen. It runs to the right or, if Downward, down.
type Belt struct {
	// Area includes the rails.
	Area     paint.Rect
	Downward bool
	// Cell is the side of a cell of the blocks that ride on it.
	Cell float64
}

// In cells: the width of a rail, and the height of the row of rollers under a belt that runs across.
const (
	RailWidth    = 0.22
	RollerHeight = 0.62
)

// Length returns the belt's size in the direction in which it runs.
func (b Belt) Length() float64 {
	if b.Downward {
		return b.Area.H
	}
	return b.Area.W
}

// Width returns its size across that.
func (b Belt) Width() float64 {
	if b.Downward {
		return b.Area.W
	}
	return b.Area.H
}

// Rect turns distances along and across the belt into an area.
func (b Belt) Rect(along, across, long, wide float64) paint.Rect {
	if b.Downward {
		return area(b.Area.X+across, b.Area.Y+along, wide, long)
	}
	return area(b.Area.X+along, b.Area.Y+across, long, wide)
}

// Draw draws the belt after it has run some way. Heat, from 0 to 1, makes its rails glow.
func (b Belt) Draw(c *paint.Canvas, run, heat float64) {
	p := PaletteOf(c.Base())
	c.Fill(b.Area, p.Rubber)
	defer c.Clip(b.Area)()
	pitch := c.Snap(0.62 * b.Cell)
	for along := c.Snap(math.Mod(run, pitch)) - pitch; along < b.Length(); along += pitch {
		c.Fill(b.Rect(along, 0, max(2, b.Cell/16), b.Width()), p.Rubber.Darker(0.2))
	}
	rail := c.Snap(RailWidth * b.Cell)
	metal := heated(p.Metal, heat*0.8, p)
	c.Fill(b.Rect(0, rail, b.Length(), rail/2), shadow)
	c.Fill(b.Rect(0, 0, b.Length(), rail), metal)
	c.Fill(b.Rect(0, 0, b.Length(), rail/3), metal.Lighter(0.25))
	c.Fill(b.Rect(0, b.Width()-rail, b.Length(), rail), metal.Lighter(0.3))
}

// heated returns the colour of metal as heat goes from 0 to 1: first red, and then yellow.
func heated(metal theme.Color, heat float64, p Palette) theme.Color {
	return metal.Mix(p.Hurt, min(1, 1.5*heat)).Mix(p.Gold, max(0, heat-0.5))
}

// DrawRollers draws what holds up a belt that runs across: its rollers, and its legs down to the floor.
func (b Belt) DrawRollers(c *paint.Canvas, floor, run, heat float64) {
	p := PaletteOf(c.Base())
	beam := area(b.Area.X, b.Area.Bottom(), b.Area.W, c.Snap(RollerHeight*b.Cell))
	for x := 2 * b.Cell; x < beam.W; x += 5.6 * b.Cell {
		c.Fill(area(beam.X+x, beam.Y, b.Cell/2, floor-beam.Y), p.Iron)
	}
	c.Gradient(beam, p.Metal.Darker(0.1), p.Metal.Darker(0.4))
	radius := beam.H * 0.36
	// A slot looks the same after half a turn.
	halfTurns := run / (math.Pi * radius)
	roller := rollerPicture(int(halfTurns*rollerSteps) % rollerSteps)
	for x := 0.7 * b.Cell; x+radius < beam.W; x += 1.15 * b.Cell {
		middle := at(beam.X+x, beam.Middle().Y)
		c.Disc(middle, radius*1.38, heated(p.Hurt, heat, p).Fade(0.6*heat))
		c.Tinted(paint.Around(middle, 2*radius, 2*radius), roller, heated(p.Metal.Lighter(0.25), heat, p))
	}
}

// rollerSteps is how many pictures make half a turn.
const rollerSteps = 12

func rollerPicture(step int) paint.Picture {
	return paint.Picture{Name: "roller", Variant: step, W: 20, H: 20, Draw: func(s *paint.Sketch) {
		middle := at(10, 10)
		dark := theme.White.Darker(0.72)
		s.Fill(paint.Circle(middle, 10), dark)
		s.Fill(paint.Circle(middle, 7.2), theme.White)
		s.Fill(paint.Line(2.6, at(3, 10), at(17, 10)).Turned(middle, float64(step)/rollerSteps/2), dark)
	}}
}

// Hopper draws the machine that blocks come out of. Its flaps hang over a stub of belt, and end at the area's right.
func Hopper(c *paint.Canvas, r paint.Rect) {
	const flaps, bolts = 9, 5
	p := PaletteOf(c.Base())
	r.W *= 0.8
	radius := r.W / 2.4
	// Its left side is out of sight.
	whole := area(r.X-radius, r.Y, r.W+radius, r.H)
	if c.Bare {
		c.Card(whole, radius, c.Panel, c.Edge)
		return
	}
	c.RoundGradient(whole, radius, p.Enamel.Lighter(0.08), p.Enamel.Darker(0.25))
	for i := range bolts {
		c.Disc(r.Part(0, 0, 0.7, 1).Row(i, bolts, r.H/12).Middle(), r.W/13, p.Enamel.Darker(0.5))
	}
	mouth := r.Part(0.72, 0.14, 0.4, 0.7)
	for i := range flaps {
		flap := mouth.Row(i, flaps, 3)
		flap.W += r.W * 0.13 * scatter(i, 0)
		c.Round(flap, 4, p.Hollow.Mix(p.Enamel, 0.15))
	}
}
