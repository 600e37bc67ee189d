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
	return forms.Point{X: int(math.Floor((p.X - g.Corner.X) / g.Cell)), Y: int(math.Floor((p.Y - g.Corner.Y) / g.Cell))}
}

// GridAt returns a Grid on whole pixels, whose cells move together without shimmering.
func (c *Canvas) GridAt(corner Point, cell float64) Grid {
	return Grid{Point{c.Snap(corner.X), c.Snap(corner.Y)}, max(c.Snap(cell), 1/c.scale)}
}

// seam is the gap at each side of a smooth tile, in pixels.
func seam(side float64) float64 { return max(0.5, math.Round(side/50)) }

func tileDistance(x, y, side float64) float64 {
	half := side/2 - seam(side)
	return roundedDistance(x-side/2, y-side/2, half, half, side*0.11)
}

// Tile draws a cell in the theme's pattern for a kind.
func (c *Canvas) Tile(cell Rect, kind tetris.Kind, color theme.Color) {
	side := c.px(cell.W)
	picture := c.atlas.get(spriteKey{kind: tileSprite, a: side, b: int32(kind), color: color}, func() *image.RGBA {
		if tile := c.Tiles[kind]; tile != nil {
			unit := float64(len(tile)) / float64(side)
			return shade(side, side, func(x, y float64) theme.Color { return c.Ink(tile[int(y*unit)][int(x*unit)], color) })
		}
		return TilePicture(side, color, kind == Steel)
	})
	c.stamp(c.px(cell.X), c.px(cell.Y), picture.box, theme.White)
}

// TilePicture renders a smooth tile: lit from above, with a sunken face and perhaps a rivet.
func TilePicture(pixels int32, color theme.Color, rivet bool) *image.RGBA {
	side := float64(pixels)
	return shade(pixels, pixels, func(x, y float64) theme.Color {
		down := y / side
		ink := color.Mix(theme.White, 0.32*max(0, 1-down/0.32)).Mix(theme.Black, 0.26*max(0, down-0.4)/0.6)
		face := roundedDistance(x-side/2, y-side/2, side*0.29, side*0.29, side*0.06)
		ink = ink.Mix(color.Mix(theme.Black, 0.1), coverage(face))
		if rivet && side >= 20 {
			ink = ink.Mix(color.Mix(theme.Black, 0.38), coverage(math.Hypot(x-side/2, y-side/2)-side*0.06))
		}
		return ink.Fade(coverage(tileDistance(x, y, side)))
	})
}

func (c *Canvas) tileShape(cell Rect) (Rect, float64) {
	return cell.Inset(math.Floor(seam(cell.W*c.scale)) / c.scale), cell.W * 0.11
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
	c.Outline(shape, radius, min(max(cell.W/18, 1.5), 3), color)
}

// EmptyCell draws a hole, with its dotted outline.
func (c *Canvas) EmptyCell(cell Rect) {
	c.Wash(cell, c.Hole)
	pixels := c.px(cell.W)
	dots := c.atlas.get(spriteKey{kind: dotsSprite, a: pixels}, func() *image.RGBA {
		side := float64(pixels)
		radius := max(0.75, side/44)
		half := side/2 - seam(side) - radius - side/60
		pitch := 2 * half / min(9, math.Round(side/4.5/c.scale))
		return stencil(pixels, pixels, func(x, y float64) float64 {
			x, y = math.Abs(x-side/2), math.Abs(y-side/2)
			across, along := half-max(x, y), half-min(x, y)
			return math.Hypot(across, along-pitch*max(0, math.Round(along/pitch))) - radius
		})
	})
	c.stamp(c.px(cell.X), c.px(cell.Y), dots.box, c.Text.Mix(c.Quiet, 0.5))
}
