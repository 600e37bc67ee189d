package deal

import (
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// Visits counts how often each stack has been seen, for the worst randomizer.
// It is a hash trie that never changes: Add returns a new root that shares the
// old nodes, so undo and copying are free, and a look-up stays a few steps deep
// however long the game. The nil value is empty.
type Visits struct {
	children [fanOut]*Visits
	stack    *[well.MaxHeight]well.Row
	hash     uint64
	count    int
}

// Each level of the trie picks a child by the next few bits of the hash.
const (
	fanBits = 3
	fanOut  = 1 << fanBits
)

// hashOf takes the rows four at a time, as one word.
func hashOf(w *well.Well) (hash uint64) {
	const prime = 0x100000001B3
	for rows := w.Rows[:]; len(rows) >= 4; rows = rows[4:] {
		word := uint64(rows[0]) | uint64(rows[1])<<16 | uint64(rows[2])<<32 | uint64(rows[3])<<48
		hash = hash*prime + word
		hash ^= hash >> 29
	}
	return rng.Mix(hash)
}

// Count returns the visits to w's stack.
func (v *Visits) Count(w *well.Well) int {
	hash := hashOf(w)
	path := hash
	for node := v; node != nil; path >>= fanBits {
		if node.hash == hash && *node.stack == w.Rows {
			return node.count
		}
		node = node.children[path%fanOut]
	}
	return 0
}

// Add returns the counts with one more visit to w's stack.
func (v *Visits) Add(w *well.Well) *Visits {
	hash := hashOf(w)
	return v.add(new(w.Rows), hash, hash)
}

// add copies the nodes along a path, which is the part of the hash that the levels above have not used.
func (v *Visits) add(stack *[well.MaxHeight]well.Row, hash, path uint64) *Visits {
	if v == nil {
		return &Visits{stack: stack, hash: hash, count: 1}
	}
	node := *v
	if v.hash == hash && *v.stack == *stack {
		node.count++
	} else {
		child := path % fanOut
		node.children[child] = v.children[child].add(stack, hash, path>>fanBits)
	}
	return &node
}
