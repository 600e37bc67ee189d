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

const (
	fanBits = 3
	fanOut  = 1 << fanBits
)

func hashOf(w *well.Well) (hash uint64) {
	for rows := w.Rows[:]; len(rows) >= 4; rows = rows[4:] {
		hash = hash*0x100000001B3 + (uint64(rows[0]) | uint64(rows[1])<<16 | uint64(rows[2])<<32 | uint64(rows[3])<<48)
		hash ^= hash >> 29
	}
	return rng.Mix(hash)
}

// Count returns the visits to w's stack.
func (v *Visits) Count(w *well.Well) int {
	hash := hashOf(w)
	for path := hash; v != nil; v, path = v.children[path%fanOut], path>>fanBits {
		if v.hash == hash && *v.stack == w.Rows {
			return v.count
		}
	}
	return 0
}

// Add returns the counts with one more visit to w's stack.
func (v *Visits) Add(w *well.Well) *Visits {
	hash := hashOf(w)
	return v.add(new(w.Rows), hash, hash)
}

func (v *Visits) add(stack *[well.MaxHeight]well.Row, hash, path uint64) *Visits {
	if v == nil {
		return &Visits{stack: stack, hash: hash, count: 1}
	}
	node := *v
	if v.hash == hash && *v.stack == *stack {
		node.count++
	} else {
		node.children[path%fanOut] = v.children[path%fanOut].add(stack, hash, path>>fanBits)
	}
	return &node
}
