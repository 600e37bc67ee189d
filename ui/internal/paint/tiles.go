package paint

import (
	"image"
	"math"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// Steel is the Kind of tile for a block's solid squares and for garbage.
const Steel = tetris.Garbage

// A Grid places square cells.
type Grid struct {
	Corner Point
	Cell   float64
}

// At returns the area of a cell, y down.
func (g Grid) At(x, y int) Rect {
	return Rect{g.Corner.X + float64(x)*g.Cell, g.Corner.Y + float64(y)*g.Cell, g.Cell, g.Cell}
}

// CellAt returns the cell that a point is in, which may be beyond any block.
func (g Grid) CellAt(p Point) forms.Point {
	x := math.Floor((p.X - g.Corner.X) / g.Cell)
	y := math.Floor((p.Y - g.Corner.Y) / g.Cell)
	return forms.Point{X: int(x), Y: int(y)}
}

// GridAt returns a Grid on whole pixels, whose cells move together without shimmering.
func (c *Canvas) GridAt(corner Point, cell float64) Grid {
	onePixel := 1 / c.scale
	return Grid{Corner: Point{c.Snap(corner.X), c.Snap(corner.Y)}, Cell: max(c.Snap(cell), onePixel)}
}

// seam is the gap at each side of a smooth tile, in pixels.
func seam(side float64) float64 { return max(0.5, math.Round(side/36)) }

// tileRounding is the radius of a smooth tile's corners, as a part of its side.
const tileRounding = 0.16

// tileDistance is the signed distance from the edge of a smooth tile.
func tileDistance(x, y, side float64) float64 {
	half := side/2 - seam(side)
	return roundedDistance(x-side/2, y-side/2, half, half, side*tileRounding)
}

// Tile draws a cell in the theme's pattern for a kind.
func (c *Canvas) Tile(cell Rect, kind tetris.Kind, color theme.Color) {
	side := c.px(cell.W)
	key := spriteKey{kind: tileSprite, size: side, shape: int32(kind), color: color}
	picture := c.atlas.get(key, func() *image.RGBA {
		if pattern := c.Tiles[kind]; pattern != nil {
			return c.patternPicture(side, pattern, color)
		}
		return tilePicture(side, color, kind == Steel)
	})
	c.stamp(c.px(cell.X), c.px(cell.Y), picture.box, theme.White)
}

// patternPicture renders a tile that the theme has drawn in characters.
func (c *Canvas) patternPicture(side int32, pattern theme.Tile, color theme.Color) *image.RGBA {
	marksPerPixel := float64(len(pattern)) / float64(side)
	return shade(side, side, func(x, y float64) theme.Color {
		row, column := int(y*marksPerPixel), int(x*marksPerPixel)
		return c.Ink(pattern[row][column], color)
	})
}

// tilePicture renders a smooth tile: flat, with a lit top edge and a dark lip, and with a stud or a rivet.
func tilePicture(pixels int32, color theme.Color, rivet bool) *image.RGBA {
	// As parts of the side.
	const studRadius, rivetRadius, studLevel = 0.2, 0.07, 0.48
	side := float64(pixels)
	shine := max(1, math.Round(side*0.035))
	lip := max(1, math.Round(side*0.075))
	return shade(pixels, pixels, func(x, y float64) theme.Color {
		// An edge is what a copy of the tile, moved a little, leaves uncovered.
		ink := color.Lighter(0.4).Mix(color, coverage(tileDistance(x, y-shine, side)))
		ink = color.Darker(0.38).Mix(ink, coverage(tileDistance(x, y+lip, side)))

		dx, dy := x-side/2, y-side*studLevel
		if rivet {
			ink = ink.Mix(color.Darker(0.38), coverage(math.Hypot(dx, dy)-side*rivetRadius))
		} else {
			// The stud is fainter than a part's, so that a stack of them does not hide its own outline.
			ink = ink.Mix(color.Darker(0.12), coverage(math.Hypot(dx, dy-shine)-side*studRadius))
			ink = ink.Mix(color.Lighter(0.2), coverage(math.Hypot(dx, dy)-side*studRadius))
		}
		return ink.Fade(coverage(tileDistance(x, y, side)))
	})
}

// tileShape returns the rounded rectangle that a smooth tile covers in a cell.
func (c *Canvas) tileShape(cell Rect) (shape Rect, radius float64) {
	seamPixels := math.Floor(seam(cell.W * c.scale))
	return cell.Inset(seamPixels / c.scale), cell.W * tileRounding
}

// Wash covers a cell with a flat colour.
func (c *Canvas) Wash(cell Rect, color theme.Color) {
	shape, radius := c.tileShape(cell)
	c.Round(shape, radius, color)
}

// Ghost draws where a cell would go.
func (c *Canvas) Ghost(cell Rect, color theme.Color) {
	shape, radius := c.tileShape(cell)
	c.Round(shape, radius, color.Fade(0.25))
	const thinnest, thickest = 1.5, 3
	line := min(max(cell.W/18, thinnest), thickest)
	c.Outline(shape, radius, line, color)
}

// Dots draws a dotted outline around a cell.
func (c *Canvas) Dots(cell Rect, color theme.Color) {
	pixels := c.px(cell.W)
	key := spriteKey{kind: dotsSprite, size: pixels}
	dots := c.atlas.get(key, func() *image.RGBA { return dotsPicture(pixels, c.scale) })
	c.stamp(c.px(cell.X), c.px(cell.Y), dots.box, color)
}

// dotsPicture renders a square of dots, with one in each corner.
func dotsPicture(pixels int32, scale float64) *image.RGBA {
	const (
		wantedSpacing = 4.5 // in layout units
		mostGaps      = 9   // along one side
	)
	side := float64(pixels)
	radius := max(0.75, side/44)
	margin := side / 18
	// half is from the middle of the cell to the middle of a row of dots.
	half := side/2 - seam(side) - radius - margin
	gaps := min(mostGaps, math.Round(side/wantedSpacing/scale))
	spacing := 2 * half / gaps
	return stencil(pixels, pixels, func(x, y float64) float64 {
		// The square is symmetrical, so measure across the nearest side, and along it from the nearest corner.
		dx, dy := math.Abs(x-side/2), math.Abs(y-side/2)
		across := half - max(dx, dy)
		along := half - min(dx, dy)
		nearestDot := spacing * max(0, math.Round(along/spacing))
		return math.Hypot(across, along-nearestDot) - radius
	})
}
