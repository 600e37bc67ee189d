package conveyor

import (
	"iter"

	"github.com/conveyor/conveyor/forms"
)

// mostCounted is where the counting of solutions, and of decoys, stops.
const mostCounted = 1000

// An OrderAnalysis is what Order.Solve finds.
type OrderAnalysis struct {
	// Solutions is how many sets of placed parts fill the order. Two parts of one shape are not told apart.
	Solutions int
	// Decoys is how many ways there are to fill one block completely from the kit that are in no solution.
	Decoys int
	// MoreSolutions and MoreDecoys mean that there are more than the count says, as counting stops at a limit.
	MoreSolutions, MoreDecoys bool
	// Solution is one solution, with a list of parts for each of the order's Blocks, or nil if there is none.
	Solution [][]Placement
}

// Solve analyses an order. One that does not pass Check has no solution and no decoy.
func (o Order) Solve() OrderAnalysis {
	if o.Check() != nil {
		return OrderAnalysis{}
	}
	f := newFiller(o.Kit)
	work := o.work()
	solutions, decoys := f.count(work)
	found := OrderAnalysis{
		Solutions:     min(solutions, mostCounted),
		Decoys:        min(decoys, mostCounted),
		MoreSolutions: solutions > mostCounted,
		MoreDecoys:    decoys > mostCounted,
	}
	if solution, ok := f.finish(work); ok {
		found.Solution = solution[:len(o.Blocks)]
	}
	return found
}

// orderWork is what is left to do in an order. A block that the order lacks has no holes.
type orderWork struct {
	holes [MaxOrderBlocks]forms.Form
	kit   Kit
}

func (o Order) work() orderWork {
	work := orderWork{kit: o.Kit}
	for i, block := range o.Blocks {
		work.holes[i] = block.Holes()
	}
	return work
}

// addsUp reports whether the kit has as many squares as the blocks have holes.
func (w orderWork) addsUp() bool {
	spare := 0
	for shape := range shapeCount {
		spare += w.kit[shape] * shape.Size()
	}
	for _, holes := range w.holes {
		spare -= holes.Count()
	}
	return spare == 0
}

// orderFills has each block's tallies, and a split picks one of each by its index.
type (
	orderFills [MaxOrderBlocks][]tally
	split      [MaxOrderBlocks]int
)

func (f *filler) fillsOfEach(work orderWork) (fills orderFills) {
	for i, holes := range work.holes {
		fills[i] = f.fills(holes)
	}
	return fills
}

// splits yields each way to share the whole kit among the blocks. The kit's squares must add up to their holes.
// A sum in which one shape's count runs over into the next cannot then match, as it would have more squares.
func (fills *orderFills) splits(kit recipe) iter.Seq[split] {
	return func(yield func(split) bool) {
		seconds, thirds := fills[1], fills[2]
		for i, first := range fills[0] {
			// Both lists rise, so walking one up and the other down meets every pair with the right sum.
			for j, k := 0, len(thirds)-1; j < len(seconds) && k >= 0; {
				sum := first.recipe + seconds[j].recipe + thirds[k].recipe
				if sum == kit && !yield(split{i, j, k}) {
					return
				}
				if sum < kit {
					j++
				} else {
					k--
				}
			}
		}
	}
}

// count returns the numbers of solutions and of decoys, each up to tooMany.
func (f *filler) count(work orderWork) (solutions, decoys int) {
	fills := f.fillsOfEach(work)
	var inSolution [MaxOrderBlocks][]bool
	for block, tallies := range fills {
		inSolution[block] = make([]bool, len(tallies))
	}
	if work.addsUp() {
		for split := range fills.splits(recipeOf(work.kit)) {
			ways := 1
			for block, i := range split {
				ways *= fills[block][i].ways
				inSolution[block][i] = true
			}
			solutions = min(solutions+ways, tooMany)
		}
	}
	for block, tallies := range fills {
		for i, t := range tallies {
			if !inSolution[block][i] && work.holes[block] != forms.Empty {
				decoys = min(decoys+t.ways, tooMany)
			}
		}
	}
	return solutions, decoys
}

// finish returns the parts that each block still needs in one solution, if there is any.
func (f *filler) finish(work orderWork) (parts [MaxOrderBlocks][]Placement, ok bool) {
	if !work.addsUp() {
		return parts, false
	}
	fills := f.fillsOfEach(work)
	for split := range fills.splits(recipeOf(work.kit)) {
		for block, i := range split {
			parts[block] = f.layOut(work.holes[block], fills[block][i].recipe)
		}
		return parts, true
	}
	return parts, false
}
