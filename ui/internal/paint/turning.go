package paint

import "math"

// A turning is how a quad is turned about a pixel. The zero one leaves it upright.
type turning struct {
	x, y int16
	// angle is clockwise, in anglesInATurn parts of a whole turn.
	angle int16
}

const anglesInATurn = 4096

// Turn draws everything turned clockwise about a point, by a part of a whole turn, until restore is called.
// Turned edges are jagged, so it is for things in motion. Clip does not apply to them.
func (c *Canvas) Turn(about Point, turns float64) (restore func()) {
	before := c.turning
	c.turning = turning{}
	if angle := int16(math.Mod(turns, 1) * anglesInATurn); angle != 0 {
		c.turning = turning{x: int16(c.px(about.X)), y: int16(c.px(about.Y)), angle: angle}
	}
	return func() { c.turning = before }
}

// A corner is a point of the window, with the point of the atlas that is drawn there.
type corner struct{ to, from Point }

// uprightCorners returns a quad's corners before it is turned, clockwise.
func (q quad) uprightCorners() [4]corner {
	at := func(toX, toY, fromX, fromY int32) corner {
		return corner{Point{float64(toX), float64(toY)}, Point{float64(fromX), float64(fromY)}}
	}
	return [4]corner{
		at(q.to.x0, q.to.y0, q.from.x0, q.from.y0),
		at(q.to.x1, q.to.y0, q.from.x1, q.from.y0),
		at(q.to.x1, q.to.y1, q.from.x1, q.from.y1),
		at(q.to.x0, q.to.y1, q.from.x0, q.from.y1),
	}
}

// corners returns them as they are once it is turned.
func (q quad) corners() []corner {
	sin, cos := math.Sincos(2 * math.Pi * float64(q.turning.angle) / anglesInATurn)
	about := Point{float64(q.turning.x), float64(q.turning.y)}
	outline := q.uprightCorners()
	for i, at := range outline {
		x, y := at.to.X-about.X, at.to.Y-about.Y
		outline[i].to = about.Add(x*cos-y*sin, x*sin+y*cos)
	}
	return outline[:]
}

// reach returns the pixels that a quad may touch.
func (q quad) reach() box {
	if q.turning.angle == 0 {
		return q.to
	}
	reach := box{math.MaxInt32, math.MaxInt32, math.MinInt32, math.MinInt32}
	for _, at := range q.corners() {
		x, y := int32(math.Floor(at.to.X)), int32(math.Floor(at.to.Y))
		reach = box{min(reach.x0, x), min(reach.y0, y), max(reach.x1, x+1), max(reach.y1, y+1)}
	}
	return reach
}

// cornersWithin returns the outline of the part of a turned quad that is inside a box.
func (q quad) cornersWithin(b box) []corner {
	outline := q.corners()
	outline = cutOutline(outline, func(p Point) float64 { return p.X - float64(b.x0) })
	outline = cutOutline(outline, func(p Point) float64 { return float64(b.x1) - p.X })
	outline = cutOutline(outline, func(p Point) float64 { return p.Y - float64(b.y0) })
	return cutOutline(outline, func(p Point) float64 { return float64(b.y1) - p.Y })
}

// cutOutline keeps what is on one side of a straight line. Depth says how far a point is on that side.
func cutOutline(outline []corner, depth func(Point) float64) (kept []corner) {
	for i, here := range outline {
		next := outline[(i+1)%len(outline)]
		hereDepth, nextDepth := depth(here.to), depth(next.to)
		if hereDepth >= 0 {
			kept = append(kept, here)
		}
		if crosses := hereDepth*nextDepth < 0; crosses {
			part := hereDepth / (hereDepth - nextDepth)
			kept = append(kept, corner{here.to.Towards(next.to, part), here.from.Towards(next.from, part)})
		}
	}
	return kept
}
