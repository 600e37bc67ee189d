package paint

import (
	"image"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// The least and the greatest side of the atlas, in pixels.
const (
	minAtlas = 1024
	maxAtlas = 4096
)

// A spriteKey names a picture by all that it is made from.
type spriteKey struct {
	kind spriteKind
	name string
	// size is in pixels, or for a glyph in 64ths of one.
	size int32
	// shape and variant tell apart the pictures of one kind and size, as each kind says below.
	shape, variant int32
	color          theme.Color
}

type spriteKind int32

const (
	cornerSprite  spriteKind = iota // shape is the radius, and variant the width of the line
	glyphSprite                     // shape is the glyph and its weight, and variant its place within a pixel
	tileSprite                      // shape is the kind of piece
	dotsSprite                      // size alone
	iconSprite                      // shape is the Icon
	hazardSprite                    // size alone
	pictureSprite                   // size is the width and shape the height; name and variant are the Picture's
)

// A sprite is a picture's place in the atlas.
type sprite struct {
	box
	// dx and dy lead from a glyph's pen position to its corner.
	dx, dy int32
}

const (
	// spriteGap keeps each sprite's pixels from bleeding into its neighbours.
	spriteGap = 1
	// shelfStep is what a shelf's height is a multiple of, so that pictures of nearly one height share shelves.
	shelfStep = 8
)

// atlas packs small pictures into shelves. When it is full, it is emptied and
// the frame is recorded again, so memory stays flat through any resizing.
type atlas struct {
	side    int32
	sprites map[spriteKey]sprite
	// shelves has the free part of each, and nextShelf is the y at which another would go.
	shelves   []box
	nextShelf int32
	full      bool
	// pending has the pictures that Present has yet to upload.
	pending []*image.RGBA
	// generation rises with each reset, which tells Present that what it has shown is out of date.
	generation int
}

// reset empties the atlas of all but a white square, from which flat colours are drawn.
func (a *atlas) reset() {
	*a = atlas{side: max(a.side, minAtlas), sprites: map[spriteKey]sprite{}, generation: a.generation + 1}
	white := image.NewRGBA(image.Rect(0, 0, 3, 3))
	for i := range white.Pix {
		white.Pix[i] = 0xFF
	}
	a.add(white)
}

// grow empties the atlas and doubles its side.
func (a *atlas) grow() {
	a.side = min(2*a.side, maxAtlas)
	a.reset()
}

// extent is the part of the atlas that needs a texture: the upper half, until the shelves have gone past it.
func (a *atlas) extent() image.Rectangle {
	if a.nextShelf <= a.side/2 {
		return box{0, 0, a.side, a.side / 2}.bounds()
	}
	return box{0, 0, a.side, a.side}.bounds()
}

// white is the middle pixel of the white square.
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

// add finds a place for a picture. If there is none, it returns an empty box and the atlas is full.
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
	shelf.x0 += w + spriteGap
	picture.Rect = place.bounds()
	a.pending = append(a.pending, picture)
	return place
}

// shelfFor returns a shelf with room for a picture, or nil.
func (a *atlas) shelfFor(w, h int32) *box {
	// A much taller shelf would waste the room above the picture.
	tallest := h + h/3 + shelfStep
	for i := range a.shelves {
		if free, tall := a.shelves[i].size(); w <= free && h <= tall && tall <= tallest {
			return &a.shelves[i]
		}
	}
	tall := (h + shelfStep - 1) / shelfStep * shelfStep
	if a.nextShelf+tall > a.side || w > a.side {
		return nil
	}
	a.shelves = append(a.shelves, box{0, a.nextShelf, a.side, a.nextShelf + tall})
	a.nextShelf += tall + spriteGap
	return &a.shelves[len(a.shelves)-1]
}
