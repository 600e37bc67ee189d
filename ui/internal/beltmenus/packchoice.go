package beltmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// beltPacks returns the IDs of the choices for the belt.
func beltPacks(saved *profile.Profile) []string {
	ids := []string{profile.MixedPack}
	for _, pack := range saved.Packs() {
		if pack.ID != profile.PuzzlePack && pack.SuitsTheBelt() {
			ids = append(ids, pack.ID)
		}
	}
	return ids
}

func (s *options) packChoice() widget.Choice {
	pack := s.Profile.ChosenPack()
	id := pack.ID
	name := pack.Name()
	note := describePack(pack)
	if s.Profile.MixedIsChosen() {
		id = profile.MixedPack
		name = profile.MixedTitle
		note = "A new draw from Starter, Workshop and Foundry."
	}
	return widget.Choice{
		Option: widget.Option{ID: "pack", Label: "Pack", Note: note},
		Value:  name,
		Step: func(by int) {
			s.Profile.ChoosePack(widget.Cycle(s.packIDs, id, by))
			s.chooser.Load()
		},
	}
}

func describePack(pack *profile.Pack) string {
	lowest, highest := conveyor.MaxPar, 1
	for _, entry := range pack.Entries {
		lowest = min(lowest, entry.Block.Par())
		highest = max(highest, entry.Block.Par())
	}
	blocks := wording.Count(len(pack.Entries), "block")
	if lowest == highest {
		return fmt.Sprintf("%s of par %d.", blocks, lowest)
	}
	return fmt.Sprintf("%s that take from %d to %d parts.", blocks, lowest, highest)
}
