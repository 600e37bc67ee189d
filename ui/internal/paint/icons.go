package paint

import (
	"image"
	"math"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// An Icon is a small picture made of strokes.
type Icon uint8

// The icons. NoIcon draws nothing.
const (
	NoIcon Icon = iota
	IconLeft
	IconRight
	IconPause
	IconPlay
	IconStepBack
	IconStepOn
	IconTick
	IconCross
	IconStar
)

// iconGrid is the side of the square in which icons are drawn.
const iconGrid = 10

// A stroke is a line through some points of the iconGrid.
type stroke []Point

// A drawing is strokes of one width. The filled one must end where it starts.
type drawing struct {
	filled  stroke
	strokes []stroke
	width   float64
}

var drawings = [...]drawing{
	IconLeft:  {width: 1.3, strokes: []stroke{{{6.5, 1.8}, {3.3, 5}, {6.5, 8.2}}}},
	IconRight: {width: 1.3, strokes: []stroke{{{3.5, 1.8}, {6.7, 5}, {3.5, 8.2}}}},
	IconPause: {width: 1.7, strokes: []stroke{{{3.2, 2}, {3.2, 8}}, {{6.8, 2}, {6.8, 8}}}},
	IconPlay:  {width: 1, filled: stroke{{3, 2}, {8, 5}, {3, 8}, {3, 2}}},
	IconStepBack: {
		width:   1.1,
		filled:  stroke{{8, 2.2}, {4, 5}, {8, 7.8}, {8, 2.2}},
		strokes: []stroke{{{2, 2.2}, {2, 7.8}}},
	},
	IconStepOn: {
		width:   1.1,
		filled:  stroke{{2, 2.2}, {6, 5}, {2, 7.8}, {2, 2.2}},
		strokes: []stroke{{{8, 2.2}, {8, 7.8}}},
	},
	IconTick:  {width: 1.5, strokes: []stroke{{{1.8, 5.4}, {4.1, 7.6}, {8.2, 2.8}}}},
	IconCross: {width: 1.5, strokes: []stroke{{{2.4, 2.4}, {7.6, 7.6}}, {{7.6, 2.4}, {2.4, 7.6}}}},
	IconStar: {width: 0.6, filled: stroke{
		{5, 0.9}, {6.2, 3.7}, {9.2, 3.9}, {6.9, 5.9}, {7.6, 8.9}, {5, 7.3},
		{2.4, 8.9}, {3.1, 5.9}, {0.8, 3.9}, {3.8, 3.7}, {5, 0.9},
	}},
}

// distance returns how far a point is from the middle of the stroke.
func (s stroke) distance(p Point) float64 {
	nearest := math.Inf(1)
	for i := 1; i < len(s); i++ {
		nearest = min(nearest, segmentDistance(p, s[i], s[i-1]))
	}
	return nearest
}

// encloses reports whether a ray going right from a point crosses the stroke an odd number of times.
func (s stroke) encloses(p Point) bool {
	inside := false
	for i := 1; i < len(s); i++ {
		a, b := s[i], s[i-1]
		if (a.Y > p.Y) == (b.Y > p.Y) {
			continue // both ends are on one side of the ray
		}
		crossingX := a.X + (p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y)
		if p.X < crossingX {
			inside = !inside
		}
	}
	return inside
}

// distance returns the signed distance from the drawing's edge.
func (d drawing) distance(p Point) float64 {
	nearest := d.filled.distance(p)
	for _, s := range d.strokes {
		nearest = min(nearest, s.distance(p))
	}
	if d.filled.encloses(p) {
		nearest = -nearest
	}
	return nearest - d.width/2
}

func (d drawing) picture(side int32) *image.RGBA {
	unit := float64(side) / iconGrid
	return stencil(side, side, func(x, y float64) float64 { return unit * d.distance(Point{x / unit, y / unit}) })
}

// Icon draws an icon of a size about a point.
func (c *Canvas) Icon(icon Icon, centre Point, size float64, color theme.Color) {
	side := c.px(size)
	key := spriteKey{kind: iconSprite, size: side, shape: int32(icon)}
	picture := c.atlas.get(key, func() *image.RGBA { return drawings[icon].picture(side) })
	c.stamp(c.px(centre.X-size/2), c.px(centre.Y-size/2), picture.box, color)
}

// Stars draws a row of stars about a point, some of them earned.
func (c *Canvas) Stars(centre Point, size float64, earned, of int) {
	const spacing = 1.1 // in stars
	for i := range of {
		color := c.Edge
		if i < earned {
			color = c.Accent
		}
		fromMiddle := float64(i) - float64(of-1)/2
		c.Icon(IconStar, centre.Add(fromMiddle*size*spacing, 0), size, color)
	}
}
