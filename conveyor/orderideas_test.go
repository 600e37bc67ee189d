package conveyor_test

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// This file says exactly what the idea of each chapter of the campaign is.

// A partHome is a flush place for a part of the kit.
type partHome struct {
	shape conveyor.Shape
	block int
	cells forms.Form
}

func homesIn(order conveyor.Order, keep func(partHome) bool) (homes []partHome) {
	for _, slot := range order.Kit.Slots() {
		for i, b := range order.Blocks {
			for _, cells := range placesByShape()[slot.Shape] {
				if home := (partHome{slot.Shape, i, cells}); cells&b.Solid() == forms.Empty && keep(home) {
					homes = append(homes, home)
				}
			}
		}
	}
	return homes
}

func homesOfShape(order conveyor.Order, shape conveyor.Shape) []partHome {
	return homesIn(order, func(home partHome) bool { return home.shape == shape })
}

func bigPartsHaveFewerHomes(order conveyor.Order) bool {
	slots := order.Kit.Slots()
	slices.SortStableFunc(slots, func(a, b conveyor.Slot) int { return a.Shape.Size() - b.Shape.Size() })
	return len(homesOfShape(order, slots[len(slots)-1].Shape)) < len(homesOfShape(order, slots[0].Shape))
}

// sharingsBySize counts the ways to share the kit among the blocks, for someone who sees only the parts' sizes.
func sharingsBySize(order conveyor.Order) int {
	// A sharing has how many parts of each size each block takes.
	type sharing [conveyor.MaxOrderBlocks][5]int
	var sizes, room []int
	for _, slot := range order.Kit.Slots() {
		sizes = append(sizes, slices.Repeat([]int{slot.Shape.Size()}, slot.Count)...)
	}
	for _, b := range order.Blocks {
		room = append(room, b.Holes().Count())
	}
	found := map[sharing]bool{}
	var share func(sizes []int, soFar sharing)
	share = func(sizes []int, soFar sharing) {
		if len(sizes) == 0 {
			found[soFar] = true
			return
		}
		for block := range room {
			if size := sizes[0]; size <= room[block] {
				next := soFar
				next[block][size]++
				room[block] -= size
				share(sizes[1:], next)
				room[block] += size
			}
		}
	}
	share(sizes, sharing{})
	return len(found)
}

func hasLeftAndRight(order conveyor.Order) bool {
	kit := order.Kit
	return kit[conveyor.Ess] > 0 && kit[conveyor.Zed] > 0 || kit[conveyor.Ell] > 0 && kit[conveyor.Jay] > 0
}

// partsForced returns how many parts a rule places, if it is used again and again.
func partsForced(order conveyor.Order, rule func(conveyor.Order) (partHome, bool)) int {
	home, ok := rule(order)
	if !ok {
		return 0
	}
	order.Blocks = slices.Clone(order.Blocks)
	order.Blocks[home.block] |= conveyor.Block(home.cells)
	order.Kit[home.shape]--
	return 1 + partsForced(order, rule)
}

func onlyHome(order conveyor.Order) (partHome, bool) {
	for _, slot := range order.Kit.Slots() {
		if homes := homesOfShape(order, slot.Shape); len(homes) == 1 {
			return homes[0], true
		}
	}
	return partHome{}, false
}

func tightCorner(order conveyor.Order) (partHome, bool) {
	for i, b := range order.Blocks {
		for hole := range b.Holes().Cells() {
			reaches := func(home partHome) bool { return home.block == i && home.cells.At(hole) == forms.Present }
			if homes := homesIn(order, reaches); len(homes) == 1 {
				return homes[0], true
			}
		}
	}
	return partHome{}, false
}

func quickestFillIsADecoy(order conveyor.Order) bool {
	for i, right := range order.Solve().Solution {
		quicker := func(used conveyor.Kit) bool { return used.Parts() < len(right) }
		if slices.ContainsFunc(plainFills(order.Blocks[i].Holes(), order.Kit), quicker) {
			return true
		}
	}
	return false
}

// coloursPlaceTheTees reports whether a chessboard tells how many tees each block takes.
// A tee covers two more squares of one colour, and any other part of even size covers both alike.
func coloursPlaceTheTees(order conveyor.Order) bool {
	const black forms.Form = 0xA5A5
	teesNeeded := 0
	for _, b := range order.Blocks {
		lead := (b.Holes() & black).Count() - (b.Holes() &^ black).Count()
		teesNeeded += max(lead, -lead) / 2
	}
	oddParts := order.Kit[conveyor.Single] + order.Kit[conveyor.Bar] + order.Kit[conveyor.Corner]
	return oddParts == 0 && teesNeeded > 0 && teesNeeded == order.Kit[conveyor.Tee]
}

// hasBottleneck reports whether one block has at most four fills, and every other has at least twice as many.
func hasBottleneck(order conveyor.Order) bool {
	var fills []int
	for _, b := range order.Blocks {
		fills = append(fills, len(plainFills(b.Holes(), order.Kit)))
	}
	slices.Sort(fills)
	return fills[0] <= 4 && fills[1] >= 2*fills[0]
}
