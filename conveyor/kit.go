package conveyor

import (
	"fmt"
	"strings"
)

// A Kit is how many parts there are of each shape, indexed by Shape. It has room for shapes that are yet to come.
type Kit [16]int

// Parts returns how many parts the kit has in all.
func (k Kit) Parts() (parts int) {
	for _, count := range k {
		parts += count
	}
	return parts
}

// Slots lists the shapes that the kit has, in the bin's order.
func (k Kit) Slots() (slots []Slot) {
	for shape, count := range k {
		if count > 0 {
			slots = append(slots, Slot{Shape(shape), count})
		}
	}
	return slots
}

// String gives the kit as a pack file does, such as "bar, 2 corner".
func (k Kit) String() string {
	var names []string
	for _, slot := range k.Slots() {
		if slot.Count == 1 {
			names = append(names, slot.Shape.String())
		} else {
			names = append(names, fmt.Sprint(slot.Count, " ", slot.Shape))
		}
	}
	return strings.Join(names, ", ")
}
