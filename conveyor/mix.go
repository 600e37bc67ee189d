package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// A Mix is more blocks than one game needs, from which each game draws its own.
type Mix struct {
	// Blocks are drawn by chance. Always are in every game, and are meant for Config.Early.
	Blocks, Always []Block
}

// mixRamp is how many blocks of each par are drawn, from par 1. It is fixed so that all draws are about as hard.
var mixRamp = [MaxPar]int{3, 5, 10, 20, 16, 6}

// mixSize is the sum of mixRamp.
const mixSize = 60

// Draw returns the Config.Pack for a seed: sixty different blocks if the Mix has so many, and those of Always.
func (m Mix) Draw(seed string) []Block {
	candidates := without(distinct(m.Blocks), m.Always)
	chance := rng.New("mix " + seed)
	rng.Shuffle(&chance, candidates)

	var drawn, spare []Block
	wanted := mixRamp
	for _, block := range candidates {
		if wanted[block.Par()-1] > 0 {
			wanted[block.Par()-1]--
			drawn = append(drawn, block)
		} else {
			spare = append(spare, block)
		}
	}
	// If a par has too few blocks, others take their places.
	shortfall := min(mixSize-len(drawn), len(spare))
	return distinct(slices.Concat(drawn, spare[:shortfall], m.Always))
}

// distinct returns a sorted copy that has each block once.
func distinct(blocks []Block) []Block { return slices.Compact(slices.Sorted(slices.Values(blocks))) }

// without returns a copy that has none of the unwanted blocks.
func without(blocks, unwanted []Block) []Block {
	unwanted = distinct(unwanted)
	return slices.DeleteFunc(slices.Clone(blocks), func(b Block) bool {
		_, found := slices.BinarySearch(unwanted, b)
		return found
	})
}
