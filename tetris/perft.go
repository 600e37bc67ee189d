package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/finder"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// Perft counts the sequences of placements for a queue on an empty well, which
// is how move finders are compared: Modern's quarter turns, no hold, a spawn on
// y = 19, and full rows clearing. Each piece multiplies the work by 9 to 34.
func Perft(queue []Kind) uint64 {
	r := ruleSet{system: turning.SRS, ceiling: MaxRows, spawn: spawnRule{anchor: lowestCell, y: VisibleRows - 1}}
	for kind := range r.finders {
		r.finders[kind] = finder.New(&r.system[kind], quarterTurns)
	}
	return r.perft(&well.Well{Ceiling: MaxRows}, queue)
}

func (r *ruleSet) perft(stack *well.Well, queue []Kind) (count uint64) {
	if len(queue) == 0 {
		return 1
	}
	kind := queue[0]
	if !kind.isPiece() {
		return 0
	}
	rests := r.finders[kind.index()].Find(stack, r.spawnPosition(kind))
	if len(queue) == 1 {
		return uint64(rests.Count())
	}
	for at := range rests.All {
		after := *stack
		r.settle(&after, kind, at)
		count += r.perft(&after, queue[1:])
	}
	return count
}
