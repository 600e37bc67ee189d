package profile

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
)

// This file is Mixed, which is a choice for the belt and not a pack: it has no file, and cannot be edited.

// Mixed's ID has a dot in it, so that it is never that of a player's pack.
const (
	MixedPack  = "mixed.packs"
	MixedTitle = match.MixedTitle
)

var mixedFrom = match.MixedFrom()

// MixedIsChosen reports whether the belt draws on Mix, and not on ChosenPack alone.
func (p *Profile) MixedIsChosen() bool { return p.Settings.Get().Conveyor[chosenPackKey] == MixedPack }

// IsOnTheBelt reports whether the belt takes blocks from a pack.
func (p *Profile) IsOnTheBelt(id string) bool {
	if p.MixedIsChosen() {
		return slices.Contains(mixedFrom, id)
	}
	return id == p.ChosenPack().ID
}

// Mix returns the blocks of Mixed. Those that the player has changed or added are always drawn.
func (p *Profile) Mix() (mix conveyor.Mix) {
	for _, id := range mixedFrom {
		pack := p.Pack(id)
		if !pack.Own {
			mix.Blocks = append(mix.Blocks, pack.Blocks()...)
			continue
		}
		shipped := Original(id).Blocks()
		for _, block := range pack.Blocks() {
			if slices.Contains(shipped, block) {
				mix.Blocks = append(mix.Blocks, block)
			} else {
				mix.Always = append(mix.Always, block)
			}
		}
	}
	return mix
}
