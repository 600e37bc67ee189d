package conveyor

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// A date must always give the same order, so no number in this file or in ordercarve.go may change,
// and no draw may be added or left out, except in a new revision.

// An orderLevel says how hard a generated order is. Each has one solution, and a decoy on every block.
type orderLevel struct {
	// parts is how many each block takes.
	parts []int
	// shapes is how many different ones the kit has.
	shapes                   int
	fewestDecoys, mostDecoys int
}

// orderLevels is the week, from Monday to Sunday.
var orderLevels = [...]orderLevel{
	{parts: []int{3, 3}, shapes: 5, fewestDecoys: 2, mostDecoys: 4},
	{parts: []int{3, 4}, shapes: 6, fewestDecoys: 5, mostDecoys: 9},
	{parts: []int{3, 3, 3}, shapes: 5, fewestDecoys: 10, mostDecoys: 13},
	{parts: []int{3, 3, 3}, shapes: 6, fewestDecoys: 14, mostDecoys: 18},
	{parts: []int{3, 3, 3}, shapes: 6, fewestDecoys: 19, mostDecoys: 24},
	{parts: []int{3, 3, 3}, shapes: 6, fewestDecoys: 25, mostDecoys: 32},
	{parts: []int{3, 3, 4}, shapes: 6, fewestDecoys: 33, mostDecoys: 80},
}

// GenerateOrders returns orders that each have one solution, and grow harder. A seed always gives the same ones.
// No two have the same blocks, even turned or mirrored.
func GenerateOrders(count int, seed string) []Order {
	chance := rng.New("orders from " + seed)
	given := map[[MaxOrderBlocks]forms.Form]bool{}
	var orders []Order
	for len(orders) < count {
		// Each order takes the level at the middle of its share of the week.
		level := orderLevels[(2*len(orders)+1)*len(orderLevels)/(2*count)]
		order := level.generate(&chance)
		if given[order.outline()] {
			continue
		}
		given[order.outline()] = true
		order.Name = fmt.Sprint("Order ", len(orders)+1)
		orders = append(orders, order)
	}
	return orders
}

// outline is the same for two orders whose blocks differ only by turning, mirroring and changing places.
func (o Order) outline() (outline [MaxOrderBlocks]forms.Form) {
	for i, block := range o.Blocks {
		outline[i] = block.Solid().Canonical()
	}
	slices.Sort(outline[:])
	return outline
}

func (l orderLevel) generate(chance *rng.Source) Order {
	for {
		order, ok := newOrderSearch(l, l.drawShares(chance)).run(chance)
		if ok {
			rng.Shuffle(chance, order.Blocks)
			return order
		}
	}
}

// An orderSearch looks for blocks to suit one kit. Counting a block's fills is the slow step,
// so it keeps each block that it carves, and tries it with all the others.
type orderSearch struct {
	level orderLevel
	// shares has the parts that each block takes in the solution.
	shares [][]Shape
	filler *filler
	// candidates has the blocks that have been carved for each share.
	candidates [MaxOrderBlocks][]candidate
}

// A candidate is a block that its share fills in just one way. Its other fills are decoys, if all goes well.
type candidate struct {
	holes  forms.Form
	fills  []tally
	decoys int
}

func newOrderSearch(level orderLevel, shares [][]Shape) *orderSearch {
	s := &orderSearch{level: level, shares: shares, filler: newFiller(kitOf(slices.Concat(shares...)))}
	for lacking := len(shares); lacking < MaxOrderBlocks; lacking++ {
		s.candidates[lacking] = []candidate{{fills: s.filler.fills(forms.Empty)}}
	}
	return s
}

func kitOf(shapes []Shape) (kit Kit) {
	for _, shape := range shapes {
		kit[shape]++
	}
	return kit
}

// run gives up after a few rounds, since some kits have no order of the level.
func (s *orderSearch) run(chance *rng.Source) (Order, bool) {
	const rounds = 16
	for range rounds {
		for block, share := range s.shares {
			newcomer, ok := s.consider(carveFor(share, chance), share)
			if !ok {
				continue
			}
			s.candidates[block] = append(s.candidates[block], newcomer)
			choices := s.candidates
			choices[block] = []candidate{newcomer}
			if order, found := s.combine(choices); found {
				return order, true
			}
		}
	}
	return Order{}, false
}

func (s *orderSearch) consider(holes forms.Form, share []Shape) (candidate, bool) {
	if s.filler.ways(holes, recipeOf(kitOf(share))) != 1 {
		return candidate{}, false
	}
	c := candidate{holes: holes, fills: s.filler.fills(holes), decoys: -1}
	for _, t := range c.fills {
		c.decoys += t.ways
	}
	return c, c.decoys > 0
}

// combine returns the first order of the level that has one of the choices for each block.
func (s *orderSearch) combine(choices [MaxOrderBlocks][]candidate) (Order, bool) {
	for _, first := range choices[0] {
		for _, second := range choices[1] {
			for _, third := range choices[2] {
				if order, ok := s.try(first, second, third); ok {
					return order, true
				}
			}
		}
	}
	return Order{}, false
}

func (s *orderSearch) try(first, second, third candidate) (Order, bool) {
	decoys := first.decoys + second.decoys + third.decoys
	if decoys < s.level.fewestDecoys || decoys > s.level.mostDecoys {
		return Order{}, false
	}
	// The shares are one split of the kit, and there must be no other.
	fills := orderFills{first.fills, second.fills, third.fills}
	splits := 0
	for range fills.splits(recipeOf(s.filler.kit)) {
		splits++
		if splits > 1 {
			return Order{}, false
		}
	}
	order := Order{Kit: s.filler.kit}
	for _, c := range []candidate{first, second, third}[:len(s.shares)] {
		order.Blocks = append(order.Blocks, Block(c.holes.Invert()))
	}
	return order, true
}
