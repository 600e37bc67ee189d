package conveyor

import (
	"slices"
)

// giveOrderHint shows a step towards a solution, in the block with that number if it can.
// An order that has no solution has no hint, and the asking costs nothing.
func (g *Game) giveOrderHint(number int) bool {
	// Asking again for the hint that is showing costs nothing.
	job := g.job(g.hinted)
	if job == nil {
		hint, block, ok := g.orderHint(number)
		if !ok {
			return false
		}
		job = &g.jobs[block]
		job.Hints++
		g.stats.Hints++
		g.hint = hint
		g.hinted = job.Number
	}
	g.events = append(g.events, Event{Kind: Hinted, Job: *job, Placement: g.hint.Placement})
	return true
}

// orderHint returns a hint and the index of its block. A wrong part comes first, wherever it is.
func (g *Game) orderHint(number int) (hint Hint, block int, ok bool) {
	order, _ := g.Order()
	f := newFiller(order.Kit)
	placed := g.orderParts()
	if needed, ok := f.finish(order.work().after(placed)); ok {
		block = slices.IndexFunc(g.jobs[:g.count], func(job Job) bool { return job.Number == number })
		if block < 0 || len(needed[block]) == 0 {
			block = slices.IndexFunc(needed[:], func(parts []Placement) bool { return len(parts) > 0 })
		}
		// The biggest part tells a player most.
		biggest := slices.MaxFunc(needed[block], func(a, b Placement) int {
			return a.Part.Shape.Size() - b.Part.Shape.Size()
		})
		return Hint{Placement: biggest}, block, true
	}
	// Keep the first parts that a solution shares, and lift the first that does not.
	for i, part := range slices.Backward(placed) {
		if _, ok := f.finish(order.work().after(placed[:i])); ok {
			return Hint{Placement: part.Placement, Lift: true}, part.block, true
		}
	}
	return Hint{}, 0, false
}

// An orderPart is a part in one of an order's blocks, which counts from 0.
type orderPart struct {
	Placement
	block int
}

// orderParts lists the placed parts block by block, oldest first.
func (g *Game) orderParts() (parts []orderPart) {
	for block := range g.jobs[:g.count] {
		for _, p := range g.jobs[block].placed() {
			parts = append(parts, orderPart{p, block})
		}
	}
	return parts
}

func (w orderWork) after(parts []orderPart) orderWork {
	for _, part := range parts {
		w.holes[part.block] &^= part.inside()
		w.kit[part.Part.Shape]--
	}
	return w
}
