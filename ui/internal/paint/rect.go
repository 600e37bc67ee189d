package paint

import "math"

// A Point is a place in the window, in layout units.
type Point struct{ X, Y float64 }

// Add returns p moved by some distance.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Distance returns how far apart two points are.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Towards returns the point a part of the way, 0 to 1, to q.
func (p Point) Towards(q Point, part float64) Point { return p.Add((q.X-p.X)*part, (q.Y-p.Y)*part) }

// A Rect is an area of the window, in layout units.
type Rect struct{ X, Y, W, H float64 }

// Around returns the Rect of a size that is centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Corner returns the top-left corner.
func (r Rect) Corner() Point { return Point{r.X, r.Y} }

// Middle returns the centre.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Part returns a piece of r, given in parts of its width and height.
func (r Rect) Part(x, y, w, h float64) Rect { return Rect{r.X + x*r.W, r.Y + y*r.H, w * r.W, h * r.H} }

// Has reports whether p is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Inset shrinks r on every side; a negative amount grows it.
func (r Rect) Inset(by float64) Rect { return r.Pad(by, by) }

// Pad shrinks r at the sides by x, and at the top and bottom by y.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved returns r moved by some distance.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// AtMost returns the middle of r, no bigger than a size.
func (r Rect) AtMost(w, h float64) Rect { return Around(r.Middle(), min(w, r.W), min(h, r.H)) }

// Within returns the part of r that is inside another.
func (r Rect) Within(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	right, bottom := min(r.Right(), other.Right()), min(r.Bottom(), other.Bottom())
	return Rect{x, y, max(0, right-x), max(0, bottom-y)}
}

// CutTop takes a strip off r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y += h
	r.H -= h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns the i'th of n equal columns, with a gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns the i'th of n equal rows, with a gap between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}

// The sizes of window at which the layout changes.
const (
	uprightBelow = 500
	shortBelow   = 520
	wideAbove    = 800
)

// Upright reports whether a window of this size gets the layout for a phone held upright.
func (r Rect) Upright() bool { return r.W < uprightBelow }

// Short reports whether a window of this size has little height, as a phone on its side.
func (r Rect) Short() bool { return r.H < shortBelow }

// Wide reports whether a window of this size has room for side panels.
func (r Rect) Wide() bool { return r.W > wideAbove }

// Margin returns the space to leave at the edges of a window of this size.
func (r Rect) Margin() float64 {
	const (
		tight       = 12
		most        = 40
		partOfWidth = 1.0 / 32
	)
	if r.Wide() && !r.Short() {
		return min(most, r.W*partOfWidth)
	}
	return tight
}
