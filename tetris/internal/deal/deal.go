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

	bag   [turning.Kinds]turning.Kind
	inBag int

	history [4]turning.Kind
	started bool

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
	d.register = uint16(2 + chance.Below(1<<16-2))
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

// History draws up to four times for a piece that is not among the last four.
func (d *Dealer) History() turning.Kind {
	var kind turning.Kind
	if d.started {
		for range 4 {
			if kind = d.Uniform(); !slices.Contains(d.history[:], kind) {
				break
			}
		}
	} else {
		// These are the pieces that never force an overhang on an empty floor.
		kind = [...]turning.Kind{turning.I, turning.J, turning.L, turning.T}[d.chance.Below(4)]
		d.started = true
	}
	copy(d.history[1:], d.history[:])
	d.history[0] = kind
	return kind
}

var nesPieces = [turning.Kinds]struct {
	kind turning.Kind
	id   uint8
}{{turning.T, 2}, {turning.J, 7}, {turning.Z, 8}, {turning.O, 10}, {turning.S, 11}, {turning.L, 14}, {turning.I, 18}}

// Tick steps the console's register, which runs whether or not a piece is picked.
func (d *Dealer) Tick() {
	d.register = d.register>>1 | (d.register>>1^d.register>>9)<<15
	d.pickedOnTick = false
}

// NES picks as the console does, so the pieces depend on when they spawn.
func (d *Dealer) NES() turning.Kind {
	if d.pickedOnTick {
		d.Tick()
	}
	d.picks++
	i := (uint8(d.register>>8) + d.picks) % 8
	if i == turning.Kinds || nesPieces[i].id == d.previousID {
		d.Tick()
		i = (uint8(d.register>>8)%8 + d.previousID) % turning.Kinds
	}
	d.previousID, d.pickedOnTick = nesPieces[i].id, true
	return nesPieces[i].kind
}
