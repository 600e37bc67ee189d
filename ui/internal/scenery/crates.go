package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// Crate draws one point. A gold one has a star, so that colour is not all that tells it.
func Crate(c *paint.Canvas, r paint.Rect, gold bool) {
	if gold {
		c.Picture(r, goldCrate)
	} else {
		c.Picture(r, woodenCrate)
	}
}

var woodenCrate = paint.Picture{Name: "crate", W: 34, H: 34, Draw: func(s *paint.Sketch) {
	wood := PaletteOf(s.Theme).Wood
	sketchBox(s, wood)
	s.Fill(paint.Polygon(at(5, 26), at(26, 5), at(29, 5), at(29, 8), at(8, 29), at(5, 29)), wood.Lighter(0.16))
}}

var goldCrate = paint.Picture{Name: "gold crate", W: 34, H: 34, Draw: func(s *paint.Sketch) {
	const points = 5
	gold := PaletteOf(s.Theme).Gold
	sketchBox(s, gold.Darker(0.08))
	var star []paint.Point
	for i := range 2 * points {
		sin, cos := math.Sincos(math.Pi * float64(i) / points)
		radius := 10.0 - 5.6*float64(i%2)
		star = append(star, at(17+radius*sin, 18-radius*cos))
	}
	s.Fill(paint.Polygon(star...), gold.Lighter(0.6))
}}

func sketchBox(s *paint.Sketch, color theme.Color) {
	s.Fill(paint.Rounded(area(0, 0, 34, 34), 3), color.Darker(0.45))
	s.Shade(paint.Rounded(area(1.2, 1.2, 31.6, 31.6), 2), color.Lighter(0.12), color)
	s.Fill(paint.Rounded(area(5, 5, 24, 24), 1), color.Darker(0.25))
}

// A Pile is a pyramid of things that stands on the bottom of an area, and is built a row at a time.
type Pile struct {
	area paint.Rect
	side float64
	// base is how many things are in the bottom row, and rows how many rows there is room for.
	base, rows int
}

// PileOf returns a pile with the biggest things, up to some side, of which there is room for a number.
// Past a thousand or so they would be too small to see, and the pile stops growing.
func PileOf(count int, r paint.Rect, largest float64) Pile {
	const smallest, shrink = 7, 0.85
	pile := Pile{area: r, side: math.Floor(largest)}
	for {
		pile.rows = int(r.H / pile.side)
		pile.base = int(r.W / pile.side)
		if pile.Room() >= count || pile.side*shrink < smallest {
			return pile
		}
		pile.side = math.Floor(pile.side * shrink)
	}
}

// Steep returns the pile with no wider a base than it needs for a number of things.
func (p Pile) Steep(count int) Pile {
	for narrower := p; narrower.base > 0 && narrower.Room() >= count; narrower.base-- {
		p = narrower
	}
	return p
}

// Room returns how many things the pile can show.
func (p Pile) Room() int {
	rows := max(0, min(p.rows, p.base))
	return rows*p.base - rows*(rows-1)/2
}

// Place returns where a thing goes, counted from 0. One that there is no room for goes where the last does.
func (p Pile) Place(i int) paint.Rect {
	i = min(i, p.Room()-1)
	row := 0
	for ; i > 0 && i >= p.base-row; row++ {
		i -= p.base - row
	}
	left := p.area.Middle().X - float64(p.base-row)*p.side/2
	return area(left+float64(i)*p.side, p.area.Bottom()-float64(row+1)*p.side, p.side, p.side)
}

// DrawCrates draws a pallet under the pile, and a crate on it for each of golds.
func (p Pile) DrawCrates(c *paint.Canvas, golds []bool) {
	width := float64(p.base)*p.side + 12
	pallet := area(p.area.Middle().X-width/2, p.area.Bottom(), width, 8)
	c.Slab(pallet, 2, 3, PaletteOf(c.Base()).Wood.Darker(0.3))
	for i, gold := range golds[:min(len(golds), p.Room())] {
		Crate(c, p.Place(i), gold)
	}
}

// DrawScrap draws the pile as a heap of spoilt blocks, in a skip that stands under it.
func (p Pile) DrawScrap(c *paint.Canvas, count int) {
	for i := range min(count, p.Room()) {
		Scrap(c, p.Place(i).Inset(-p.side/8), i)
	}
	palette := PaletteOf(c.Base())
	width := float64(p.base)*p.side + 14
	skip := area(p.area.Middle().X-width/2, p.area.Bottom()-6, width, SkipHeight+6)
	paintwork := palette.Metal.Mix(palette.Hurt, 0.12)
	for _, across := range [...]float64{0.22, 0.78} {
		c.Disc(skip.Part(across, 1, 0, 0).Corner().Add(0, 2), 6, palette.Metal.Darker(0.45))
	}
	body := skip.Pad(4, 0)
	c.RoundGradient(body, 6, paintwork.Darker(0.15), paintwork.Darker(0.35))
	for rib := range 3 {
		c.Round(body.Pad(8, 0).Column(rib, 3, 0).AtMost(4, body.H-18).Moved(0, 3), 2, paintwork.Darker(0.5))
	}
	c.Slab(skip.CutTop(8), 3, 2, paintwork)
}

// SkipHeight is the room that DrawScrap needs under its pile.
const SkipHeight = 32

// Scrap draws a crushed block. Each number has its own dents.
func Scrap(c *paint.Canvas, r paint.Rect, number int) {
	const kinds, dents = 4, 9
	kind := number % kinds
	c.Picture(r, paint.Picture{Name: "scrap", Variant: kind, W: 40, H: 40, Draw: func(s *paint.Sketch) {
		var outline []paint.Point
		for i := range dents {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + scatter(kind, i)/2) / dents)
			radius := 20 - 7*float64(i%2)*scatter(kind, dents+i) - 2*scatter(i, kind)
			outline = append(outline, at(20+radius*cos, 20+radius*sin))
		}
		s.Shade(paint.Polygon(outline...), s.Steel.Lighter(0.15), s.Steel.Darker(0.4))
		s.Fill(paint.Polygon(outline[1], outline[2], outline[3], at(20, 20)), s.Steel.Darker(0.5))
		cross := paint.Line(4, at(14, 13), at(26, 25)).And(paint.Line(4, at(26, 13), at(14, 25)))
		s.Fill(cross.Turned(at(20, 19), scatter(kind, 0)/24), PaletteOf(s.Theme).Hurt)
	}})
}
