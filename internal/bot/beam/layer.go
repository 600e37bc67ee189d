package beam

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// A layer keeps the best of the nodes that have played the same number of pieces.
type layer struct {
	width int
	nodes []node
	// ranks are sorted in place of the nodes, which are much larger.
	ranks []rank
	// bar is the score that a node must beat to have a chance of being kept.
	bar int
}

// A rank packs a score with a node's index, so that the best node sorts first and a tie goes to the earlier one.
type rank int64

const indexBits = 32

func rankOf(score, index int) rank { return rank(-score)<<indexBits | rank(index) }
func (r rank) score() int          { return -int(r >> indexBits) }
func (r rank) index() int          { return int(r & (1<<indexBits - 1)) }

func (l *layer) reset(width int) {
	*l = layer{width: width, nodes: l.nodes[:0], ranks: l.ranks[:0], bar: math.MinInt}
}

func (l *layer) add(n *node, score int) {
	if score <= l.bar {
		return
	}
	l.ranks = append(l.ranks, rankOf(score, len(l.nodes)))
	l.nodes = append(l.nodes, *n)
	if len(l.ranks) >= 2*l.width {
		l.trim()
	}
}

// trim puts the nodes in order, and drops those for which there is no room.
func (l *layer) trim() {
	slices.Sort(l.ranks)
	if len(l.ranks) >= l.width {
		l.ranks = l.ranks[:l.width]
		l.bar = l.ranks[l.width-1].score()
	}
}

func (l *layer) size() int { return len(l.ranks) }

// at returns a node of a trimmed layer, counting from the best.
func (l *layer) at(i int) *node { return &l.nodes[l.ranks[i].index()] }

// A seenTable merges the equal positions of a layer, which come of playing the same moves in another order.
// It forgets one position when another needs its slot, and that only costs a little work.
type seenTable struct{ slots []seenSlot }

type seenSlot struct {
	check  uint32
	earned int32
}

// reset empties the table, and sizes it for about that many positions.
func (t *seenTable) reset(positions int) {
	size := 1
	for size < positions {
		size *= 2
	}
	t.slots = slices.Grow(t.slots[:0], size)[:size]
	clear(t.slots)
}

// repeats notes a node, and reports whether its position was already reached by moves that earned as much.
func (t *seenTable) repeats(n *node) bool {
	hash := n.hash()
	slot := &t.slots[hash&uint64(len(t.slots)-1)]
	check := uint32(hash >> 32)
	if slot.check == check && int(slot.earned) >= n.earned {
		return true
	}
	*slot = seenSlot{check: check, earned: int32(n.earned)}
	return false
}

func (n *node) hash() uint64 {
	// Any large odd number would do.
	const stir = 0x100000001B3
	p := &n.position
	hash := uint64(p.Held) | uint64(p.Combo)<<8 | uint64(n.threat.incoming)<<16 | uint64(n.threat.risen)<<24
	if p.BackToBack {
		hash = ^hash
	}
	for y := range p.Height() {
		hash = hash*stir + uint64(p.Row(y))
	}
	return rng.Mix(hash)
}
