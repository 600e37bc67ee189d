package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// Sprites other than glyphs are rendered from formulas. A shape is given by its signed distance: how far
// a point is outside its edge, or a negative number for how far inside. That gives smooth edges at any size.

// shade renders a picture from the colour at the middle of each pixel.
func shade(w, h int32, at func(x, y float64) theme.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(max(w, 0)), int(max(h, 0))))
	for y := range int(h) {
		for x := range int(w) {
			picture.SetRGBA(x, y, premultiplied(at(float64(x)+0.5, float64(y)+0.5)))
		}
	}
	return picture
}

func premultiplied(c theme.Color) color.RGBA {
	scaled := func(channel uint8) uint8 { return uint8((uint(channel)*uint(c.A) + 0xFF/2) / 0xFF) }
	return color.RGBA{R: scaled(c.R), G: scaled(c.G), B: scaled(c.B), A: c.A}
}

// coverage turns a signed distance in pixels into a smooth opacity.
func coverage(distance float64) float64 { return clampPart(0.5 - distance) }

// stencil renders a white shape from its signed distance, to be tinted when drawn.
func stencil(w, h int32, distance func(x, y float64) float64) *image.RGBA {
	return shade(w, h, func(x, y float64) theme.Color { return theme.White.Fade(coverage(distance(x, y))) })
}

// roundedDistance is the signed distance from a rounded rectangle about the origin.
func roundedDistance(x, y, halfW, halfH, radius float64) float64 {
	// Measure from the centre of the nearest corner's circle.
	x = math.Abs(x) - halfW + radius
	y = math.Abs(y) - halfH + radius
	if x > 0 && y > 0 {
		return math.Sqrt(x*x+y*y) - radius
	}
	return max(x, y) - radius
}

// segmentDistance is the distance from a point to a line between two others.
func segmentDistance(p, a, b Point) float64 {
	const tiny = 1e-9 // so that a line of no length is no division by zero
	dx, dy := b.X-a.X, b.Y-a.Y
	along := ((p.X-a.X)*dx + (p.Y-a.Y)*dy) / max(dx*dx+dy*dy, tiny)
	return p.Distance(a.Towards(b, clampPart(along)))
}
