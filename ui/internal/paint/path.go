package paint

import (
	"math"
	"slices"
)

// A Path is an area given by its outlines. Those that run clockwise are filled, and the others are cut out.
type Path [][]Point

// curveSteps is how many straight pieces make a curve, or a quarter of a circle.
const curveSteps = 12

// Polygon returns the area inside some points.
func Polygon(points ...Point) Path {
	// This sum is twice the area, and is negative for points that run anticlockwise.
	area := 0.0
	for i, p := range points {
		next := points[(i+1)%len(points)]
		area += p.X*next.Y - next.X*p.Y
	}
	outline := slices.Clone(points)
	if area < 0 {
		slices.Reverse(outline)
	}
	return Path{outline}
}

// Arc returns points along a circle. Angles are in whole turns, clockwise from the right.
func Arc(centre Point, radius, from, to float64) []Point {
	const quartersInATurn = 4
	steps := max(1, int(math.Ceil(math.Abs(to-from)*quartersInATurn*curveSteps)))
	points := make([]Point, steps+1)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/float64(steps)))
		points[i] = centre.Add(radius*cos, radius*sin)
	}
	return points
}

// Curve returns points from one place to another, bent towards a third.
func Curve(from, towards, to Point) []Point {
	points := make([]Point, curveSteps+1)
	for i := range points {
		part := float64(i) / curveSteps
		points[i] = from.Towards(towards, part).Towards(towards.Towards(to, part), part)
	}
	return points
}

// Circle returns a disc.
func Circle(centre Point, radius float64) Path { return Polygon(Arc(centre, radius, 0, 1)...) }

// Ellipse returns the oval that fills an area.
func Ellipse(r Rect) Path {
	return Circle(Point{}, 1).changed(func(p Point) Point { return r.Middle().Add(p.X*r.W/2, p.Y*r.H/2) })
}

// Rounded returns a rectangle with rounded corners.
func Rounded(r Rect, radius float64) Path {
	radius = min(radius, r.W/2, r.H/2)
	inner := r.Inset(radius)
	return Polygon(slices.Concat(
		Arc(Point{inner.Right(), inner.Bottom()}, radius, 0, 0.25),
		Arc(Point{inner.X, inner.Bottom()}, radius, 0.25, 0.5),
		Arc(inner.Corner(), radius, 0.5, 0.75),
		Arc(Point{inner.Right(), inner.Y}, radius, 0.75, 1),
	)...)
}

// Line returns a stroke through some points, with round ends.
func Line(width float64, points ...Point) (path Path) {
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		heading := math.Atan2(to.Y-from.Y, to.X-from.X) / (2 * math.Pi)
		nose := Arc(to, width/2, heading-0.25, heading+0.25)
		tail := Arc(from, width/2, heading+0.25, heading+0.75)
		path = append(path, slices.Concat(nose, tail))
	}
	return path
}

// And returns both areas.
func (p Path) And(other Path) Path { return slices.Concat(p, other) }

// Without returns the area with a hole in it. The hole must lie inside it.
func (p Path) Without(hole Path) Path {
	cut := hole.Moved(0, 0)
	for _, outline := range cut {
		slices.Reverse(outline)
	}
	return p.And(cut)
}

// Moved returns the area moved by some distance.
func (p Path) Moved(x, y float64) Path {
	return p.changed(func(at Point) Point { return at.Add(x, y) })
}

// Turned returns the area turned clockwise about a point, by a part of a whole turn.
func (p Path) Turned(about Point, turns float64) Path {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return p.changed(func(at Point) Point {
		x, y := at.X-about.X, at.Y-about.Y
		return about.Add(x*cos-y*sin, x*sin+y*cos)
	})
}

func (p Path) changed(change func(Point) Point) Path {
	changed := make(Path, len(p))
	for i, outline := range p {
		changed[i] = make([]Point, len(outline))
		for j, at := range outline {
			changed[i][j] = change(at)
		}
	}
	return changed
}

// bounds returns the least rectangle that holds the area.
func (p Path) bounds() Rect {
	least := Point{math.Inf(1), math.Inf(1)}
	most := Point{math.Inf(-1), math.Inf(-1)}
	for _, outline := range p {
		for _, at := range outline {
			least = Point{min(least.X, at.X), min(least.Y, at.Y)}
			most = Point{max(most.X, at.X), max(most.Y, at.Y)}
		}
	}
	return Rect{least.X, least.Y, most.X - least.X, most.Y - least.Y}
}
