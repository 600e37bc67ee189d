package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/rng"
)

// patchSide is the size of the squares in which frames are compared, in pixels.
const patchSide = 32

// shown is what the screen has on it, and the buffers for changing that.
type shown struct {
	screen     *ebiten.Image
	texture    *ebiten.Image
	generation int
	quads      []quad
	// patches has a hash of the quads over each square.
	patches, fresh []uint64

	damage   []box
	vertices []ebiten.Vertex
	indices  []uint32
}

// Present brings a screen that keeps its pixels up to date with the last frame.
// If nothing changed it draws nothing, which lets Ebitengine rest.
func (c *Canvas) Present(screen *ebiten.Image) {
	s := &c.shown
	if s.screen != screen || s.generation != c.atlas.generation {
		s.screen, s.generation, s.quads, s.patches = screen, c.atlas.generation, s.quads[:0], s.patches[:0]
	}
	s.upload(&c.atlas)
	s.vertices, s.indices = s.vertices[:0], s.indices[:0]
	for _, area := range s.compare(c.quads, c.pixels) {
		s.redraw(c.quads, area, c.atlas.white())
	}
	if len(s.indices) > 0 {
		screen.DrawTriangles32(s.vertices, s.indices, s.texture, &ebiten.DrawTrianglesOptions{DisableMipmaps: true})
	}
}

// Nudge has the next Present draw one square even if nothing has changed, after
// which Ebitengine shows the whole screen again.
func (c *Canvas) Nudge() {
	if s := &c.shown; len(s.patches) > 0 {
		s.quads, s.patches[0] = s.quads[:0], ^s.patches[0]
	}
}

func (s *shown) upload(a *atlas) {
	if side := int(a.side); s.texture == nil || s.texture.Bounds().Dx() != side {
		if s.texture != nil {
			s.texture.Deallocate()
		}
		s.texture = ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, picture := range a.pending {
		s.texture.SubImage(picture.Rect).(*ebiten.Image).WritePixels(picture.Pix)
	}
	a.pending = nil
}

func (q quad) hash() uint64 {
	pack := func(b box) uint64 {
		return uint64(uint16(b.x0))<<48 | uint64(uint16(b.y0))<<32 | uint64(uint16(b.x1))<<16 | uint64(uint16(b.y1))
	}
	tint := uint64(q.tint.R)<<24 | uint64(q.tint.G)<<16 | uint64(q.tint.B)<<8 | uint64(q.tint.A)
	return rng.Mix(rng.Mix(rng.Mix(pack(q.to))+pack(q.from)) + tint)
}

// compare returns the areas in which a frame differs from the one shown, and takes it as shown.
func (s *shown) compare(quads []quad, screen box) []box {
	if slices.Equal(quads, s.quads) {
		return nil
	}
	s.quads = append(s.quads[:0], quads...)
	columns, rows := (screen.x1+patchSide-1)/patchSide, (screen.y1+patchSide-1)/patchSide
	s.fresh = append(s.fresh[:0], make([]uint64, columns*rows)...)
	for _, q := range quads {
		hash := q.hash()
		for y := q.to.y0 / patchSide; y <= (q.to.y1-1)/patchSide; y++ {
			for x := q.to.x0 / patchSide; x <= (q.to.x1-1)/patchSide; x++ {
				s.fresh[y*columns+x] = s.fresh[y*columns+x]*31 + hash
			}
		}
	}
	changed := func(x, y int32) bool {
		return len(s.patches) != len(s.fresh) || s.patches[y*columns+x] != s.fresh[y*columns+x]
	}
	s.damage = s.damage[:0]
	for y := range rows {
		for x := int32(0); x < columns; x++ {
			start := x
			for x < columns && changed(x, y) {
				x++
			}
			if x > start {
				s.addDamage(box{start * patchSide, y * patchSide, x * patchSide, (y + 1) * patchSide})
			}
		}
	}
	s.patches, s.fresh = s.fresh, s.patches
	return s.damage
}

func (s *shown) addDamage(run box) {
	for i, above := range s.damage {
		if above.x0 == run.x0 && above.x1 == run.x1 && above.y1 == run.y0 {
			s.damage[i].y1 = run.y1
			return
		}
	}
	s.damage = append(s.damage, run)
}

func (s *shown) redraw(quads []quad, area, white box) {
	// Nothing under an opaque fill of the whole area can show.
	for i, q := range slices.Backward(quads) {
		if q.from == white && q.tint.A == 0xFF && area.within(q.to) == area {
			quads = quads[i:]
			break
		}
	}
	for _, q := range quads {
		if q.to.within(area).empty() {
			continue
		}
		q = q.clipped(area)
		first := uint32(len(s.vertices))
		s.indices = append(s.indices, first, first+1, first+2, first+1, first+2, first+3)
		for _, corner := range [...][4]int32{
			{q.to.x0, q.to.y0, q.from.x0, q.from.y0}, {q.to.x1, q.to.y0, q.from.x1, q.from.y0},
			{q.to.x0, q.to.y1, q.from.x0, q.from.y1}, {q.to.x1, q.to.y1, q.from.x1, q.from.y1},
		} {
			s.vertices = append(s.vertices, ebiten.Vertex{
				DstX: float32(corner[0]), DstY: float32(corner[1]), SrcX: float32(corner[2]), SrcY: float32(corner[3]),
				ColorR: float32(q.tint.R) / 255, ColorG: float32(q.tint.G) / 255, ColorB: float32(q.tint.B) / 255, ColorA: float32(q.tint.A) / 255,
			})
		}
	}
}
