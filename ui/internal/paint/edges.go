package paint

import "math"

// edges are the strips in which drawing fades away, towards the top of one and the bottom of the other.
type edges struct{ top, bottom box }

// FadeEdges makes drawing fade away over some depth at the top and the bottom of an area, until restore is called.
// It is for what scrolls, which would otherwise be sliced.
func (c *Canvas) FadeEdges(r Rect, top, bottom float64) (restore func()) {
	before := c.edges
	whole := c.box(r)
	if top > 0 {
		c.edges.top = box{whole.x0, whole.y0, whole.x1, whole.y0 + c.px(top)}
	}
	if bottom > 0 {
		c.edges.bottom = box{whole.x0, whole.y1 - c.px(bottom), whole.x1, whole.y1}
	}
	return func() { c.edges = before }
}

func (e edges) touch(b box) bool { return !b.within(e.top).empty() || !b.within(e.bottom).empty() }

// bandAt returns the opacity at a row of pixels, and the first row below it at which that may differ.
func (e edges) bandAt(y int32) (opacity float64, end int32) {
	const bands = 12
	// Light things on a dark ground look brighter than they are, so the opacity rises slowly at first.
	within := func(strip box, outer int32) (float64, int32) {
		_, depth := strip.size()
		thickness := max(1, depth/bands)
		start := y - (y-strip.y0)%thickness
		part := math.Abs(float64(start-outer)+float64(thickness)/2) / float64(depth)
		return part * part, min(start+thickness, strip.y1)
	}
	switch {
	case y >= e.top.y0 && y < e.top.y1:
		return within(e.top, e.top.y0)
	case y >= e.bottom.y0 && y < e.bottom.y1:
		return within(e.bottom, e.bottom.y1)
	case y < e.top.y0:
		return 1, e.top.y0
	case y < e.bottom.y0:
		return 1, e.bottom.y0
	}
	return 1, math.MaxInt32
}

// putInBands adds an upright quad that reaches into an edge, as a slice for each opacity.
func (c *Canvas) putInBands(q quad) {
	for y := q.to.y0; y < q.to.y1; {
		opacity, end := c.edges.bandAt(y)
		slice := q.clipped(box{q.to.x0, y, q.to.x1, end})
		slice.tint = slice.tint.Fade(opacity)
		c.quads = append(c.quads, slice)
		y = end
	}
}
