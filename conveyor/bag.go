package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// The bin of a Contract starts with binPlaces, and a tool can add one.
const (
	binPlaces     = 3
	mostBinPlaces = 4
)

// A bag deals the parts of a Contract. It deals each that the player owns once, in a random order, and starts again.
type bag struct {
	owned   Kit
	undrawn Kit
	chance  rng.Source
	// staged are drawn first, in order, and drawn counts every part so far.
	staged []Shape
	drawn  int

	// A part goes from the bag to the end of next, and from the front of that into bin[:places].
	next   [2]Shape
	bin    [mostBinPlaces]Shape
	places int
}

func newBag(owned Kit, staged []Shape, seed string) bag {
	b := bag{owned: owned, undrawn: owned, staged: slices.Clone(staged), chance: rng.New("contract parts " + seed)}
	for i := range b.next {
		b.next[i] = b.draw()
	}
	for range binPlaces {
		b.widenBin()
	}
	return b
}

func (b *bag) inBin() []Shape { return b.bin[:b.places] }

func (b *bag) draw() Shape {
	b.drawn++
	if b.drawn <= len(b.staged) {
		return b.staged[b.drawn-1]
	}
	if b.undrawn.Parts() == 0 {
		b.undrawn = b.owned
	}
	shape := Single
	for skip := b.chance.Below(b.undrawn.Parts()); skip >= b.undrawn[shape]; shape++ {
		skip -= b.undrawn[shape]
	}
	b.undrawn[shape]--
	return shape
}

// deal takes the first of the next parts, and draws another to follow.
func (b *bag) deal() Shape {
	dealt := b.next[0]
	b.next[0] = b.next[1]
	b.next[1] = b.draw()
	return dealt
}

// replace deals a part into the place of one that was used.
func (b *bag) replace(used Shape) { b.swap(used, b.deal()) }

// swap puts a part in the place of the first one of some shape.
func (b *bag) swap(used, with Shape) { b.bin[slices.Index(b.inBin(), used)] = with }

func (b *bag) widenBin() {
	b.bin[b.places] = b.deal()
	b.places++
}

// change adds parts, or removes those whose count is below zero. It does not wait for the next shuffle.
func (b *bag) change(by Kit) {
	for shape, count := range by {
		b.owned[shape] += count
		b.undrawn[shape] = max(0, b.undrawn[shape]+count)
	}
}
