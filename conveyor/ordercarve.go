package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// mostOrderHoles leaves a generated block enough solid squares to have a look of its own.
const mostOrderHoles = 14

// drawShares returns the parts for each block of an order.
func (l orderLevel) drawShares(chance *rng.Source) [][]Shape {
	for {
		parts := l.drawParts(chance)
		if !makesGoodOrders(kitOf(parts)) {
			continue
		}
		var shares [][]Shape
		for _, count := range l.parts {
			shares = append(shares, parts[:count])
			parts = parts[count:]
		}
		if !slices.ContainsFunc(shares, tooBigForBlock) {
			return shares
		}
	}
}

// drawParts returns a shuffled kit with the level's number of shapes.
func (l orderLevel) drawParts(chance *rng.Source) []Shape {
	shapes := []Shape{Single, Bar, Corner, Tee, Pair, Square, Rod, Ess, Zed, Ell, Jay}
	rng.Shuffle(chance, shapes)
	total := 0
	for _, count := range l.parts {
		total += count
	}
	parts := shapes[:l.shapes]
	for len(parts) < total {
		parts = append(parts, parts[chance.Below(l.shapes)])
	}
	rng.Shuffle(chance, parts)
	return parts
}

// makesGoodOrders turns down a kit with little variety, or with so many small parts that it can be used in many ways.
func makesGoodOrders(kit Kit) bool { return slices.Max(kit[:]) <= 3 && kit[Single]+kit[Pair] <= 2 }

func tooBigForBlock(share []Shape) bool {
	squares := 0
	for _, shape := range share {
		squares += shape.Size()
	}
	return squares > mostOrderHoles
}

// carveFor takes the parts out of a full square, each touching those before it, and returns the holes.
// It returns no holes if the parts keep getting in each other's way.
func carveFor(share []Shape, chance *rng.Source) forms.Form {
	const attempts = 8
	for range attempts {
		if holes, ok := tryCarving(share, chance); ok {
			return holes
		}
	}
	return forms.Empty
}

func tryCarving(share []Shape, chance *rng.Source) (holes forms.Form, ok bool) {
	beside := forms.Full
	for _, shape := range share {
		// No shape has more places than a corner's 36.
		open := make([]forms.Form, 0, 36)
		for _, seat := range kitSeats()[shape] {
			if seat.cells&holes == forms.Empty && seat.cells&beside != forms.Empty {
				open = append(open, seat.cells)
			}
		}
		if len(open) == 0 {
			return forms.Empty, false
		}
		holes |= open[chance.Below(len(open))]
		beside = neighboursOf(holes)
	}
	return holes, true
}

func neighboursOf(cells forms.Form) (beside forms.Form) {
	for _, step := range [...]forms.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		beside |= cells.Shift(step)
	}
	return beside
}
