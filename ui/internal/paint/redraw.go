package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A piece is a quad, with the part of the window in which it is to be drawn.
type piece struct {
	quad
	within box
}

// redraw adds the triangles that draw one area again. White is the atlas's.
// Without a graphics card every layer costs time, so it leaves out what large opaque fills would hide.
func (s *shown) redraw(quads []quad, area, white box) {
	s.pieces = s.pieces[:0]
	uncovered := []box{area}
	for _, q := range slices.Backward(quads) {
		reach := q.reach()
		if reach.within(area).empty() {
			continue
		}
		for _, part := range uncovered {
			if !reach.within(part).empty() {
				s.pieces = append(s.pieces, piece{q, part})
			}
		}
		if q.hides(area, white) {
			uncovered = without(uncovered, q.to)
		}
	}
	for _, p := range slices.Backward(s.pieces) {
		if p.turning.angle == 0 {
			outline := p.clipped(p.within).uprightCorners()
			s.addOutline(outline[:], p.tint)
		} else {
			s.addOutline(p.cornersWithin(p.within), p.tint)
		}
	}
}

// hides reports whether a quad is opaque, and covers enough of an area to be worth cutting out of what is under it.
func (q quad) hides(area, white box) bool {
	// Each cut makes more triangles of all that is under it, and memory for them is never given back.
	const leastSide, mostCuts = 24, 24
	areaW, areaH := area.size()
	leastPixels := max(leastSide*leastSide, areaW*areaH/mostCuts)
	w, h := q.to.within(area).size()
	return q.from == white && q.tint.A == 0xFF && q.turning.angle == 0 && w*h >= leastPixels
}

// without returns what is left of some boxes once another is taken out of them.
func without(boxes []box, hole box) (left []box) {
	for _, b := range boxes {
		cut := b.within(hole)
		if cut.empty() {
			left = append(left, b)
			continue
		}
		above, below := box{b.x0, b.y0, b.x1, cut.y0}, box{b.x0, cut.y1, b.x1, b.y1}
		before, after := box{b.x0, cut.y0, cut.x0, cut.y1}, box{cut.x1, cut.y0, b.x1, cut.y1}
		left = append(left, above, below, before, after)
	}
	return slices.DeleteFunc(left, box.empty)
}

// addOutline adds a shape that has no dent, as a fan of triangles from its first corner.
func (s *shown) addOutline(outline []corner, tint theme.Color) {
	// Ebitengine keeps a copy as large as the largest batch, for good.
	const batchVertices = 2048
	if len(s.vertices)+len(outline) > batchVertices {
		s.flush()
	}
	first := uint32(len(s.vertices))
	for i, at := range outline {
		s.vertices = append(s.vertices, ebiten.Vertex{
			DstX: float32(at.to.X), DstY: float32(at.to.Y),
			SrcX: float32(at.from.X), SrcY: float32(at.from.Y),
			ColorR: float32(tint.R) / 0xFF,
			ColorG: float32(tint.G) / 0xFF,
			ColorB: float32(tint.B) / 0xFF,
			ColorA: float32(tint.A) / 0xFF,
		})
		if i >= 2 {
			s.indices = append(s.indices, first, first+uint32(i)-1, first+uint32(i))
		}
	}
}
