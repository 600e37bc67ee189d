package tetris

import (
	"slices"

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
	if slices.ContainsFunc(queue, func(k Kind) bool { return !k.isPiece() }) {
		return 0
	}
	pieces := make([]perftPiece, len(queue))
	for i, kind := range queue {
		pieces[i].finder = searchRules.finderOf(kind)
		pieces[i].start = below(searchSpawns[kind.index()])
	}
	// A part is one way to place the opening pieces. Three of them make thousands of parts.
	const longestOpening = 3
	opening := min(longestOpening, len(queue)/2)
	stacks := []well.Packed{{}}
	for i := range opening {
		stacks = pieces[i].placeEveryWay(stacks)
	}
	for i := range stacks {
		count += perft(&stacks[i], pieces[opening:])
		report(i+1, len(stacks))
	}
	return count
}

// A perftPiece is one piece of the queue, with room for its search and for the stack that it leaves.
type perftPiece struct {
	finder *finder.Finder
	start  turning.Position
	search finder.Search
	after  well.Packed
}

// placeEveryWay returns all the stacks that the piece can make of these.
func (p *perftPiece) placeEveryWay(stacks []well.Packed) (next []well.Packed) {
	for _, stack := range stacks {
		p.search.Run(p.finder, &stack, MaxRows, p.start)
		for place := range p.search.All {
			after := stack
			p.finder.Lock(&after, place)
			next = append(next, after)
		}
	}
	return next
}

func perft(stack *well.Packed, queue []perftPiece) (count uint64) {
	if len(queue) == 0 {
		return 1
	}
	p := &queue[0]
	p.search.Run(p.finder, stack, MaxRows, p.start)
	if len(queue) == 1 {
		return uint64(p.search.Count())
	}
	for place := range p.search.All {
		p.after = *stack
		p.finder.Lock(&p.after, place)
		count += perft(&p.after, queue[1:])
	}
	return count
}
