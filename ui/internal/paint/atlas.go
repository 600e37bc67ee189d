package paint

import (
	"image"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

const (
	minAtlas = 1024
	maxAtlas = 4096
)

// A spriteKey names a picture. What its numbers mean depends on the kind.
type spriteKey struct {
	kind, a, b, c int32
	color         theme.Color
}

const (
	cornerSprite = iota
	glyphSprite
	tileSprite
	dotsSprite
	iconSprite
	chevronSprite
	hazardSprite
)

type sprite struct {
	box
	// dx and dy lead from a glyph's pen position to its corner.
	dx, dy int32
}

// atlas packs small pictures into shelves. When it is full, it is emptied and
// the frame is recorded again, so memory stays flat through any resizing.
type atlas struct {
	side    int32
	sprites map[spriteKey]sprite
	shelves []box // the free part of each
	top     int32
	full    bool
	// pending waits for Present, and generation tells it that the old pixels mean nothing.
	pending    []*image.RGBA
	generation int
}

func (a *atlas) reset(grow bool) {
	if a.side = max(a.side, minAtlas); grow {
		a.side = min(2*a.side, maxAtlas)
	}
	*a = atlas{side: a.side, sprites: map[spriteKey]sprite{}, generation: a.generation + 1}
	white := image.NewRGBA(image.Rect(0, 0, 3, 3))
	for i := range white.Pix {
		white.Pix[i] = 0xFF
	}
	a.add(white)
}

// white is the middle texel of the first sprite.
func (a *atlas) white() box { return box{1, 1, 2, 2} }

// get returns a sprite, which render makes the first time. A glyph's offset is its picture's origin.
func (a *atlas) get(key spriteKey, render func() *image.RGBA) sprite {
	s, ok := a.sprites[key]
	if !ok {
		picture := render()
		s.dx, s.dy = int32(picture.Rect.Min.X), int32(picture.Rect.Min.Y)
		s.box = a.add(picture)
		a.sprites[key] = s
	}
	return s
}

func (a *atlas) add(picture *image.RGBA) box {
	w, h := int32(picture.Rect.Dx()), int32(picture.Rect.Dy())
	if w == 0 || h == 0 {
		return box{}
	}
	shelf := a.shelfFor(w, h)
	if shelf == nil {
		a.full = true
		return box{}
	}
	place := box{shelf.x0, shelf.y0, shelf.x0 + w, shelf.y0 + h}
	shelf.x0 += w + 1
	picture.Rect = place.bounds()
	a.pending = append(a.pending, picture)
	return place
}

func (a *atlas) shelfFor(w, h int32) *box {
	for i := range a.shelves {
		if free, tall := a.shelves[i].size(); w <= free && h <= tall && tall <= h+h/3+8 {
			return &a.shelves[i]
		}
	}
	tall := (h + 7) &^ 7
	if a.top+tall > a.side || w > a.side {
		return nil
	}
	a.shelves = append(a.shelves, box{0, a.top, a.side, a.top + tall})
	a.top += tall + 1
	return &a.shelves[len(a.shelves)-1]
}

// shade renders a picture from the colour at the middle of each pixel.
func shade(w, h int32, at func(x, y float64) theme.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(max(w, 0)), int(max(h, 0))))
	for i := range len(picture.Pix) / 4 {
		c := at(float64(i%int(w))+0.5, float64(i/int(w))+0.5)
		for channel, value := range [...]uint8{c.R, c.G, c.B, 0xFF} {
			picture.Pix[4*i+channel] = uint8((uint(value)*uint(c.A) + 127) / 255)
		}
	}
	return picture
}

// coverage turns a distance outside an edge, in pixels, into a smooth opacity.
func coverage(distance float64) float64 { return min(max(0.5-distance, 0), 1) }

// stencil renders a white shape from its signed distance, to be tinted when drawn.
func stencil(w, h int32, distance func(x, y float64) float64) *image.RGBA {
	return shade(w, h, func(x, y float64) theme.Color { return theme.White.Fade(coverage(distance(x, y))) })
}
