package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// patchSide is the size of the squares in which frames are compared, in pixels.
const patchSide = 32

// shown is what the screen has on it, and the buffers for changing that.
type shown struct {
	screen     *ebiten.Image
	texture    *ebiten.Image
	generation int
	quads      []quad
	// patches has a hash of the quads over each square, row by row. nextPatches is the same for a new frame.
	patches, nextPatches []uint64

	damage   []box
	pieces   []piece
	vertices []ebiten.Vertex
	indices  []uint32
}

// Present brings a screen that keeps its pixels up to date with the last frame.
// If nothing changed it draws nothing, which lets Ebitengine rest.
func (c *Canvas) Present(screen *ebiten.Image) {
	s := &c.shown
	if s.screen != screen || s.generation != c.atlas.generation {
		// Forgetting what was shown has all of it drawn again.
		s.screen = screen
		s.generation = c.atlas.generation
		s.quads = s.quads[:0]
		s.patches = s.patches[:0]
	}
	s.upload(&c.atlas)
	for _, area := range s.compare(c.quads, c.pixels) {
		s.redraw(c.quads, area, c.atlas.white())
	}
	s.flush()
}

// flush hands the triangles so far to Ebitengine, which joins all of a frame's into one draw call.
func (s *shown) flush() {
	if len(s.indices) > 0 {
		s.screen.DrawTriangles32(s.vertices, s.indices, s.texture, &ebiten.DrawTrianglesOptions{DisableMipmaps: true})
	}
	s.vertices = s.vertices[:0]
	s.indices = s.indices[:0]
}

// Nudge has the next Present draw one square even if nothing has changed, after
// which Ebitengine shows the whole screen again.
func (c *Canvas) Nudge() {
	if s := &c.shown; len(s.patches) > 0 {
		s.quads = s.quads[:0]
		s.patches[0]++ // any other hash makes the square count as changed
	}
}

// upload sends the atlas's new pictures to the graphics card.
func (s *shown) upload(a *atlas) {
	if needed := a.extent(); s.texture == nil || !needed.In(s.texture.Bounds()) {
		larger := ebiten.NewImageWithOptions(needed, &ebiten.NewImageOptions{Unmanaged: true})
		if s.texture != nil {
			larger.DrawImage(s.texture, nil)
			s.texture.Deallocate()
		}
		s.texture = larger
	}
	for _, picture := range a.pending {
		s.texture.SubImage(picture.Rect).(*ebiten.Image).WritePixels(picture.Pix)
	}
	a.pending = nil
}

// compare returns the areas in which a frame differs from the one shown, and takes it as shown.
func (s *shown) compare(quads []quad, screen box) []box {
	if slices.Equal(quads, s.quads) {
		return nil
	}
	s.quads = append(s.quads[:0], quads...)
	columns := (screen.x1 + patchSide - 1) / patchSide
	rows := (screen.y1 + patchSide - 1) / patchSide
	s.hashPatches(screen, columns, rows)
	s.findDamage(columns, rows)
	s.patches, s.nextPatches = s.nextPatches, s.patches
	return s.damage
}

// hashPatches fills nextPatches from the quads.
func (s *shown) hashPatches(screen box, columns, rows int32) {
	// Multiplying before each quad is added makes their order count.
	const multiplier = 31
	count := int(columns * rows)
	s.nextPatches = slices.Grow(s.nextPatches[:0], count)[:count]
	clear(s.nextPatches)
	for _, q := range s.quads {
		hash := q.hash()
		reach := q.reach().within(screen)
		if reach.empty() {
			continue
		}
		for y := reach.y0 / patchSide; y <= (reach.y1-1)/patchSide; y++ {
			for x := reach.x0 / patchSide; x <= (reach.x1-1)/patchSide; x++ {
				patch := &s.nextPatches[y*columns+x]
				*patch = *patch*multiplier + hash
			}
		}
	}
}

// findDamage fills damage with the runs of squares whose hashes have changed.
func (s *shown) findDamage(columns, rows int32) {
	allChanged := len(s.patches) != len(s.nextPatches)
	changed := func(x, y int32) bool {
		return allChanged || s.patches[y*columns+x] != s.nextPatches[y*columns+x]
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
}

// addDamage adds a run of squares, joining it to one of the same width just above if there is one.
func (s *shown) addDamage(run box) {
	for i, above := range s.damage {
		if above.x0 == run.x0 && above.x1 == run.x1 && above.y1 == run.y0 {
			s.damage[i].y1 = run.y1
			return
		}
	}
	s.damage = append(s.damage, run)
}
