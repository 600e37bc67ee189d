// Package deal holds the randomizers that need nothing but chance.
package deal

import (
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// A Dealer is the memory of every randomizer in one plain value, so that
// copying a game copies it. Each method that returns a Kind is one randomizer.
type Dealer struct {
	chance rng.Source

	// These belong to Bag.
	bag   [turning.Kinds]turning.Kind
	inBag int

	// These belong to History.
	history [4]turning.Kind
	started bool

	// These belong to NES.
	register     uint16
	picks        uint8
	previousID   uint8
	pickedOnTick bool
}

// New returns a Dealer that draws from chance.
func New(chance rng.Source) Dealer {
	d := Dealer{chance: chance, history: [...]turning.Kind{turning.Z, turning.Z, turning.Z, turning.Z}}
	// The console's register cycles through 32,767 values. Every other nonzero
	// value joins that cycle after a step, except 1, which falls to 0 and sticks.
	const lowest, values = 2, 1 << 16
	d.register = uint16(lowest + chance.Below(values-lowest))
	return d
}

// Uniform deals each of the seven equally.
func (d *Dealer) Uniform() turning.Kind { return turning.Kind(d.chance.Below(turning.Kinds)) }

// Bag deals all seven, shuffled, and then the next seven.
func (d *Dealer) Bag() turning.Kind {
	if d.inBag == 0 {
		for i := range d.bag {
			d.bag[i] = turning.Kind(i)
		}
		rng.Shuffle(&d.chance, d.bag[:])
		d.inBag = len(d.bag)
	}
	d.inBag--
	return d.bag[d.inBag]
}

// openers are the pieces that never force an overhang on an empty floor.
var openers = [...]turning.Kind{turning.I, turning.J, turning.L, turning.T}

// History draws up to four times for a piece that is not among the last four.
func (d *Dealer) History() turning.Kind {
	const draws = 4
	var kind turning.Kind
	if d.started {
		for range draws {
			kind = d.Uniform()
			if !slices.Contains(d.history[:], kind) {
				break
			}
		}
	} else {
		kind = openers[d.chance.Below(len(openers))]
		d.started = true
	}
	copy(d.history[1:], d.history[:])
	d.history[0] = kind
	return kind
}

// nesPieces is in the console's order, with the number that it gives to each piece as it spawns.
var nesPieces = [turning.Kinds]struct {
	kind turning.Kind
	id   uint8
}{
	{turning.T, 2}, {turning.J, 7}, {turning.Z, 8}, {turning.O, 10}, {turning.S, 11}, {turning.L, 14}, {turning.I, 18},
}

// Tick steps the console's register, which runs whether or not a piece is picked.
func (d *Dealer) Tick() {
	// It shifts right, and bits 1 and 9 decide the new top bit.
	feedback := (d.register>>1 ^ d.register>>9) & 1
	d.register = d.register>>1 | feedback<<15
	d.pickedOnTick = false
}

// NES picks as the console does, so the pieces depend on when they spawn.
func (d *Dealer) NES() turning.Kind {
	if d.pickedOnTick {
		d.Tick()
	}
	d.picks++
	// The first draw has eight outcomes. The eighth, or a repeat, leads to a second draw, which stands.
	const outcomes = turning.Kinds + 1
	i := (d.highByte() + d.picks) % outcomes
	if i == turning.Kinds || nesPieces[i].id == d.previousID {
		d.Tick()
		i = (d.highByte()%outcomes + d.previousID) % turning.Kinds
	}
	d.previousID = nesPieces[i].id
	d.pickedOnTick = true
	return nesPieces[i].kind
}

func (d *Dealer) highByte() uint8 { return uint8(d.register >> 8) }
