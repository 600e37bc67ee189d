package match

import (
	"slices"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
)

// mixKey is the option that names the Mix from which a game's blocks were drawn.
const mixKey = "mix"

// MixedTitle names the Mix of the built-in packs.
const MixedTitle = "Mixed"

// MixedFrom returns the IDs of those packs.
func MixedFrom() []string { return []string{"starter", "workshop", "foundry"} }

// builtInMix is Mixed as it is shipped, without a player's edits.
func builtInMix() (mix conveyor.Mix, err error) {
	for _, id := range MixedFrom() {
		file, err := assets.Files().Open("packs/" + id + ".blocks")
		if err != nil {
			return conveyor.Mix{}, err
		}
		pack, _, err := conveyor.ReadPack(file)
		if err != nil {
			return conveyor.Mix{}, err
		}
		mix.Blocks = append(mix.Blocks, pack.Blocks()...)
	}
	return mix, nil
}

// MixedSetup returns the Setup for a game whose blocks the Config's seed draws from a Mix. It holds only those
// blocks, which keeps a replay small, and a name for the Mix, so that all its draws share one score table.
func MixedSetup(c conveyor.Config, mix conveyor.Mix, title string) Setup {
	c.Pack = mix.Draw(c.Seed)
	c.Early = mix.Always
	// The blocks that come early count twice, since the same blocks make another game when they do not.
	name := fingerprint(slices.Concat(mix.Blocks, mix.Always, mix.Always))
	return Setup{conveyorChoices{Config: c, packTitle: title, mix: name}}
}

// undrawn leaves only the title of a Mix, so that the next game draws from it afresh.
func (c conveyorChoices) undrawn() conveyorChoices {
	if c.mix != "" {
		c.mix = ""
		c.Pack = nil
		c.Early = nil
	}
	return c
}
