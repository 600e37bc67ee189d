package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/finder"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// Perft counts the sequences of placements for a queue on an empty well, which
// is how move finders are compared: Modern's quarter turns, no hold, a spawn on
// y = 19, and full rows clearing. Each piece multiplies the work by 9 to 34.
func Perft(queue []Kind) uint64 { return PerftWithProgress(queue, func(int, int) {}) }

// PerftWithProgress is Perft for a count that takes long. It splits the work into parts, and calls
// report after each with how many of them are done. The number of parts may change between releases.
func PerftWithProgress(queue []Kind, report func(done, total int)) (count uint64) {
	r := ruleSet{system: turning.SRS, ceiling: MaxRows, spawn: spawnRule{anchor: lowestCell, y: VisibleRows - 1}}
	for kind := range r.finders {
		r.finders[kind] = finder.New(&r.system[kind], quarterTurns)
	}
	// A part is one way to place the opening pieces. Three of them make thousands of parts.
	const longestOpening = 3
	opening := min(longestOpening, len(queue)/2)
	stacks := []well.Well{{Ceiling: MaxRows}}
	for _, kind := range queue[:opening] {
		stacks = r.placeEveryWay(stacks, kind)
	}
	for i := range stacks {
		count += r.perft(&stacks[i], queue[opening:])
		report(i+1, len(stacks))
	}
	return count
}

// placeEveryWay returns all the stacks that one more piece can make of these.
func (r *ruleSet) placeEveryWay(stacks []well.Well, kind Kind) (next []well.Well) {
	if !kind.isPiece() {
		return nil
	}
	for _, stack := range stacks {
		rests := r.finderOf(kind).Find(&stack, r.spawnPosition(kind))
		for at := range rests.All {
			after := stack
			r.settle(&after, kind, at)
			next = append(next, after)
		}
	}
	return next
}

func (r *ruleSet) perft(stack *well.Well, queue []Kind) (count uint64) {
	if len(queue) == 0 {
		return 1
	}
	kind := queue[0]
	if !kind.isPiece() {
		return 0
	}
	rests := r.finderOf(kind).Find(stack, r.spawnPosition(kind))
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
