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

// A drawing is lines on a grid of 0 to 10. A solid one has its first line closed and filled.
type drawing struct {
	lines [][]Point
	width float64
	solid bool
}

var drawings = [...]drawing{
	IconLeft:     {[][]Point{{{6.5, 1.8}, {3.3, 5}, {6.5, 8.2}}}, 1.3, false},
	IconRight:    {[][]Point{{{3.5, 1.8}, {6.7, 5}, {3.5, 8.2}}}, 1.3, false},
	IconPause:    {[][]Point{{{3.2, 2}, {3.2, 8}}, {{6.8, 2}, {6.8, 8}}}, 1.7, false},
	IconPlay:     {[][]Point{{{3, 2}, {8, 5}, {3, 8}, {3, 2}}}, 1, true},
	IconStepBack: {[][]Point{{{8, 2.2}, {4, 5}, {8, 7.8}, {8, 2.2}}, {{2, 2.2}, {2, 7.8}}}, 1.1, true},
	IconStepOn:   {[][]Point{{{2, 2.2}, {6, 5}, {2, 7.8}, {2, 2.2}}, {{8, 2.2}, {8, 7.8}}}, 1.1, true},
	IconTick:     {[][]Point{{{1.8, 5.4}, {4.1, 7.6}, {8.2, 2.8}}}, 1.5, false},
	IconCross:    {[][]Point{{{2.4, 2.4}, {7.6, 7.6}}, {{7.6, 2.4}, {2.4, 7.6}}}, 1.5, false},
	IconStar: {[][]Point{{
		{5, 0.9}, {6.2, 3.7}, {9.2, 3.9}, {6.9, 5.9}, {7.6, 8.9}, {5, 7.3}, {2.4, 8.9}, {3.1, 5.9}, {0.8, 3.9}, {3.8, 3.7}, {5, 0.9},
	}}, 0.6, true},
}

func (d drawing) distance(p Point) float64 {
	nearest, inside := math.Inf(1), false
	for n, line := range d.lines {
		for i, a := range line[1:] {
			b := line[i]
			nearest = min(nearest, segmentDistance(p, a, b))
			if d.solid && n == 0 && (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				inside = !inside
			}
		}
	}
	if inside {
		nearest = -nearest
	}
	return nearest - d.width/2
}

// Icon draws an icon of a size about a point.
func (c *Canvas) Icon(icon Icon, centre Point, size float64, color theme.Color) {
	side := c.px(size)
	picture := c.atlas.get(spriteKey{kind: iconSprite, a: side, b: int32(icon)}, func() *image.RGBA {
		unit := float64(side) / 10
		return stencil(side, side, func(x, y float64) float64 { return unit * drawings[icon].distance(Point{x / unit, y / unit}) })
	})
	c.stamp(c.px(centre.X-size/2), c.px(centre.Y-size/2), picture.box, color)
}

// Stars draws a row of stars about a point, some of them earned.
func (c *Canvas) Stars(centre Point, size float64, earned, of int) {
	for i := range of {
		color := c.Edge
		if i < earned {
			color = c.Accent
		}
		c.Icon(IconStar, centre.Add((float64(i)-float64(of-1)/2)*size*1.1, 0), size, color)
	}
}
