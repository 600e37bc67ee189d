package paint

import (
	"image"
	"math"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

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
	const edgeWidth = 1.5
	c.Round(r, radius, fill)
	c.Outline(r, radius, edgeWidth, edge)
}

// Slab draws a rounded thing that stands out from what is behind it, with a darker lip along its bottom.
func (c *Canvas) Slab(r Rect, radius, lip float64, color theme.Color) {
	const shading = 0.35
	under := r
	under.CutTop(max(0, r.H-lip-2*radius))
	c.Round(under, radius, color.Mix(theme.Black, shading))
	r.CutBottom(lip)
	c.Round(r, radius, color)
}

// RoundGradient fills a rounded rectangle in a colour that changes from its top to its bottom.
func (c *Canvas) RoundGradient(r Rect, radius float64, top, bottom theme.Color) {
	radius = min(radius, r.H/2)
	c.Round(Rect{r.X, r.Y, r.W, 2 * radius}, radius, top)
	c.Round(Rect{r.X, r.Bottom() - 2*radius, r.W, 2 * radius}, radius, bottom)
	c.Gradient(r.Pad(0, radius), top, bottom)
}

// Bar shows how far something has got, from 0 to 1.
func (c *Canvas) Bar(r Rect, part float64, color theme.Color) {
	c.Round(r, r.H/2, c.Edge)
	if part > 0 {
		c.Round(Rect{r.X, r.Y, max(r.H, r.W*min(part, 1)), r.H}, r.H/2, color)
	}
}

// lineSteps is the parts of a pixel in which the width of an outline is counted.
const lineSteps = 4

// rounded draws an outline of a width, or a fill if the width is 0.
func (c *Canvas) rounded(r Rect, radius, width float64, color theme.Color) {
	to := c.box(r)
	if to.within(c.clip).empty() {
		return
	}
	w, h := to.size()
	line := int32(width * c.scale * lineSteps)
	linePixels := (line + lineSteps - 1) / lineSteps
	radiusPixels := min(c.px(radius), w/2, h/2)
	// A corner is a square that holds both the curve and the line.
	corner := min(max(radiusPixels, linePixels, 1), w/2, h/2)
	key := spriteKey{kind: cornerSprite, size: corner, shape: radiusPixels, variant: line}
	corners := c.atlas.get(key, func() *image.RGBA { return cornersPicture(corner, radiusPixels, line) })
	if corners.empty() {
		return
	}

	// The sprite and the area are each cut three by three. The corners keep their size, and the rest stretches.
	toX, toY := cuts(to.x0, to.x1, corner), cuts(to.y0, to.y1, corner)
	fromX, fromY := cuts(corners.x0, corners.x1, corner), cuts(corners.y0, corners.y1, corner)
	for row := range 3 {
		for column := range 3 {
			toPiece := box{toX[column], toY[row], toX[column+1], toY[row+1]}
			fromPiece := box{fromX[column], fromY[row], fromX[column+1], fromY[row+1]}
			isMiddle := row == 1 && column == 1
			switch {
			case !isMiddle:
				c.put(toPiece, fromPiece, color)
			case line == 0:
				c.put(toPiece, c.atlas.white(), color)
			}
		}
	}
}

// cuts returns the edges of the three parts of a side: a corner, the middle and a corner.
func cuts(start, end, corner int32) [4]int32 {
	return [4]int32{start, start + corner, end - corner, end}
}

// cornersPicture renders four corners with one pixel between them. Line is in lineSteps, and 0 fills them.
func cornersPicture(corner, radius, line int32) *image.RGBA {
	side := 2*corner + 1
	half := float64(side) / 2
	return stencil(side, side, func(x, y float64) float64 {
		outer := roundedDistance(x-half, y-half, half, half, float64(radius))
		if line <= 0 {
			return outer
		}
		inner := -outer - float64(line)/lineSteps
		return max(outer, inner)
	})
}

// Hazard fills a strip with diagonal warning stripes.
func (c *Canvas) Hazard(r Rect, light, dark theme.Color) {
	c.Fill(r, dark)
	restore := c.Clip(r)
	defer restore()
	to := c.box(r)
	w, h := to.size()
	period := 2 * min(w, h)
	if period <= 0 {
		return
	}
	key := spriteKey{kind: hazardSprite, size: period}
	stripes := c.atlas.get(key, func() *image.RGBA { return stripesPicture(period) })
	for y := to.y0; y < to.y1; y += period {
		for x := to.x0; x < to.x1; x += period {
			c.stamp(x, y, stripes.box, light)
		}
	}
}

// stripesPicture renders a square of diagonal stripes that joins up with copies of itself.
func stripesPicture(side int32) *image.RGBA {
	period := float64(side)
	return stencil(side, side, func(x, y float64) float64 {
		fromMiddle := math.Abs(math.Mod(x+y, period) - period/2)
		// A stripe is half of the period wide along a row, and narrower straight across.
		return (fromMiddle - period/4) / math.Sqrt2
	})
}
