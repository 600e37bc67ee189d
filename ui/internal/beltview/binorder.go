package beltview

import "github.com/conveyor/conveyor/conveyor"

// A binOrder says which of a contract's places each slot on the bench shows. The rules refill the first place that
// holds a shape. Of two like parts the player may take the second, and expects that slot to be the one refilled.
type binOrder []int

// arranged returns the bin as it is shown.
func (order *binOrder) arranged(bin []conveyor.Slot) []conveyor.Slot {
	// A tool may add a place.
	for len(*order) < len(bin) {
		*order = append(*order, len(*order))
	}
	shown := make([]conveyor.Slot, len(bin))
	for slot := range shown {
		shown[slot] = bin[(*order)[slot]]
	}
	return shown
}

// prefer has a slot show the first place that holds its shape. Nothing is seen to move, as the two parts are alike.
func (order binOrder) prefer(slot int, shown []conveyor.Slot) {
	for other := range shown {
		if shown[other].Shape == shown[slot].Shape && order[other] < order[slot] {
			order[other], order[slot] = order[slot], order[other]
		}
	}
}
