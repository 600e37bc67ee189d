package paint

import (
	"image"
	"math"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// roundedDistance is the signed distance from a rounded rectangle about the origin.
func roundedDistance(x, y, halfW, halfH, radius float64) float64 {
	x, y = math.Abs(x)-halfW+radius, math.Abs(y)-halfH+radius
	if x > 0 && y > 0 {
		return math.Sqrt(x*x+y*y) - radius
	}
	return max(x, y) - radius
}

// segmentDistance is the distance from a point to a line between two others.
func segmentDistance(p, a, b Point) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := ((p.X-a.X)*dx + (p.Y-a.Y)*dy) / max(dx*dx+dy*dy, 1e-9)
	return p.Distance(a.Towards(b, min(max(along, 0), 1)))
}

// Round fills a rectangle with rounded corners.
func (c *Canvas) Round(r Rect, radius float64, color theme.Color) { c.rounded(r, radius, 0, color) }

// Outline draws the inside edge of a rectangle with rounded corners.
func (c *Canvas) Outline(r Rect, radius, width float64, color theme.Color) {
	c.rounded(r, radius, max(width, 1/c.scale), color)
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Point, radius float64, color theme.Color) {
	c.Round(Around(centre, 2*radius, 2*radius), radius, color)
}

// Card fills a rounded rectangle and draws its edge.
func (c *Canvas) Card(r Rect, radius float64, fill, edge theme.Color) {
	c.Round(r, radius, fill)
	c.Outline(r, radius, 1.5, edge)
}

// Bar shows how far something has got, from 0 to 1.
func (c *Canvas) Bar(r Rect, part float64, color theme.Color) {
	c.Round(r, r.H/2, c.Edge)
	if part > 0 {
		c.Round(Rect{r.X, r.Y, max(r.H, r.W*min(part, 1)), r.H}, r.H/2, color)
	}
}

// rounded cuts one small circle or ring into corners, and stretches its middle for the sides.
func (c *Canvas) rounded(r Rect, radius, width float64, color theme.Color) {
	to := c.box(r)
	if to.within(c.clip).empty() {
		return
	}
	w, h := to.size()
	line := int32(width * c.scale * 4)
	bend := min(c.px(radius), w/2, h/2)
	corner := min(max(bend, (line+3)/4, 1), w/2, h/2)
	from := c.atlas.get(spriteKey{kind: cornerSprite, a: corner, b: bend, c: line}, func() *image.RGBA {
		half := float64(corner) + 0.5
		return stencil(2*corner+1, 2*corner+1, func(x, y float64) float64 {
			d := roundedDistance(x-half, y-half, half, half, float64(bend))
			if line > 0 {
				return max(d, -d-float64(line)/4)
			}
			return d
		})
	})
	if from.empty() {
		return
	}
	xs, ys := [...]int32{to.x0, to.x0 + corner, to.x1 - corner, to.x1}, [...]int32{to.y0, to.y0 + corner, to.y1 - corner, to.y1}
	cuts := [...]int32{0, corner, corner + 1, 2*corner + 1}
	for row := range 3 {
		for column := range 3 {
			piece := box{from.x0 + cuts[column], from.y0 + cuts[row], from.x0 + cuts[column+1], from.y0 + cuts[row+1]}
			if row == 1 && column == 1 {
				if line > 0 {
					continue
				}
				piece = c.atlas.white()
			}
			c.put(box{xs[column], ys[row], xs[column+1], ys[row+1]}, piece, color)
		}
	}
}

// Chevron draws a thin arrowhead that fills an area and points along its shorter side.
func (c *Canvas) Chevron(r Rect, color theme.Color) {
	to := c.box(r)
	w, h := to.size()
	c.stamp(to.x0, to.y0, c.atlas.get(spriteKey{kind: chevronSprite, a: w, b: h}, func() *image.RGBA {
		depth, span := float64(min(w, h)), float64(max(w, h))
		return stencil(w, h, func(x, y float64) float64 {
			if w > h {
				x, y = y, x
			}
			thick := depth / 10
			return math.Abs(x-thick-(depth-2*thick)*(1-math.Abs(2*y/span-1))) - thick
		})
	}).box, color)
}

// Hazard fills a strip with diagonal warning stripes.
func (c *Canvas) Hazard(r Rect) {
	c.Fill(r, c.OnAccent)
	defer c.Clip(r)()
	to := c.box(r)
	w, h := to.size()
	period := 2 * min(w, h)
	stripes := c.atlas.get(spriteKey{kind: hazardSprite, a: period}, func() *image.RGBA {
		return stencil(period, period, func(x, y float64) float64 {
			return (math.Abs(math.Mod(x+y, float64(period))-float64(period)/2) - float64(period)/4) / math.Sqrt2
		})
	})
	for y := to.y0; y < to.y1 && period > 0; y += period {
		for x := to.x0; x < to.x1; x += period {
			c.stamp(x, y, stripes.box, c.Accent)
		}
	}
}
