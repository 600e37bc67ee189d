package paint

import (
	"image"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A box is a rectangle of pixels. It includes x0 and y0, but not x1 and y1.
type box struct{ x0, y0, x1, y1 int32 }

func (b box) within(other box) box {
	return box{max(b.x0, other.x0), max(b.y0, other.y0), min(b.x1, other.x1), min(b.y1, other.y1)}
}

func (b box) empty() bool { return b.x0 >= b.x1 || b.y0 >= b.y1 }

func (b box) size() (w, h int32) { return b.x1 - b.x0, b.y1 - b.y0 }

func (b box) bounds() image.Rectangle { return image.Rect(int(b.x0), int(b.y0), int(b.x1), int(b.y1)) }

// packed returns the four edges as one number. No window or atlas is too big for 16 bits.
func (b box) packed() uint64 {
	return uint64(uint16(b.x0))<<48 | uint64(uint16(b.y0))<<32 | uint64(uint16(b.x1))<<16 | uint64(uint16(b.y1))
}

// A quad is a part of the atlas, stretched over some pixels and tinted.
type quad struct {
	// to is in the window, and from in the atlas.
	to, from box
	tint     theme.Color
	turning  turning
}

// clipped returns the part of q inside a box.
func (q quad) clipped(clip box) quad {
	to := q.to.within(clip)
	if to == q.to || to.empty() {
		q.to = to
		return q
	}
	// A stretched side is one pixel long in the atlas, and needs no trimming.
	w, h := q.to.size()
	fromW, fromH := q.from.size()
	if fromW == w {
		q.from.x0 += to.x0 - q.to.x0
		q.from.x1 += to.x1 - q.to.x1
	}
	if fromH == h {
		q.from.y0 += to.y0 - q.to.y0
		q.from.y1 += to.y1 - q.to.y1
	}
	q.to = to
	return q
}

func (q quad) hash() uint64 {
	tint := uint64(q.tint.R)<<24 | uint64(q.tint.G)<<16 | uint64(q.tint.B)<<8 | uint64(q.tint.A)
	turning := uint64(uint16(q.turning.x))<<32 | uint64(uint16(q.turning.y))<<16 | uint64(uint16(q.turning.angle))
	hash := rng.Mix(q.to.packed()) + turning
	hash = rng.Mix(hash)
	hash = rng.Mix(hash + q.from.packed())
	return rng.Mix(hash + tint)
}
