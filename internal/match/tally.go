package match

import (
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// This file has the running figures that every kind of game keeps in the same way.

// A digest folds numbers into a state hash.
type digest uint64

func newDigest(result Result) digest {
	d := digest(result.Score)
	d.add(result.Ticks)
	return d
}

func (d *digest) add(values ...int) {
	for _, v := range values {
		*d = digest(rng.Mix(uint64(*d) + uint64(v) + 1))
	}
}

// addHash folds another game's hash in by halves, since an int may have only 32 bits.
func (d *digest) addHash(hash uint32) { d.add(int(hash>>16), int(hash&0xFFFF)) }

// A paceLog has a running total for the end of each whole second.
type paceLog []int32

func endsASecond(ticks int) bool { return ticks%Second == 0 }

// upTo adds the second that has begun, if one has.
func (p paceLog) upTo(ticks, total int) []int32 {
	if endsASecond(ticks) {
		return p
	}
	return append(slices.Clip(p), int32(total))
}

// BlankCounts lists the numbers that a kind of game adds to the lifetime statistics, all at zero.
func BlankCounts(kind Kind) []Count {
	usual, known := Usual(kind)
	if !known {
		return nil
	}
	return usual.choices.blankCounts()
}
