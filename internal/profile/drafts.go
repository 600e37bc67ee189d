package profile

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/store"
)

// readDrafts returns the named drafts that have not been given up, the newest first.
func (p *Profile) readDrafts(names []string) (drafts []draft) {
	for _, name := range names {
		d, found := p.draftFile(name).Peek(p.Store)
		dropped := p.droppedDrafts[d.Stamp] || p.droppedDrafts[d.Writer]
		if found && !dropped && !d.isEmpty() {
			drafts = append(drafts, d)
		}
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return b.Time.Compare(a.Time) })
	return drafts
}

// savedAs reports whether a draft's work is in a version of the file already.
// A crash just after a save leaves such a draft, and so does a save in another copy of the game.
func (d *draft) savedAs(v version) bool {
	text, err := d.pack().Format()
	return err == nil && len(d.Origin) > 0 && versionOf(text) == v
}

// HasDraft reports whether there is unsaved work on a pack.
func (p *Profile) HasDraft(id string) bool {
	return slices.ContainsFunc(p.readDrafts(p.draftNames(draftStem(id))), func(d draft) bool {
		return !d.savedAs(p.cachedPack(id).version())
	})
}

// PacksToEdit returns all packs, and then those of which only a draft is left.
func (p *Profile) PacksToEdit() []*Pack {
	packs := p.Packs()
	return append(packs, p.packsLeftAsDrafts()...)
}

// packsLeftAsDrafts returns the work on packs that were deleted elsewhere, or could never be saved.
func (p *Profile) packsLeftAsDrafts() (packs []*Pack) {
	names := p.draftNames(draftFolder)
	for id, known := range p.cache.packs {
		if known.pack != nil {
			// Its drafts need not be read.
			names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, draftStem(id)) })
		}
	}
	for _, d := range p.readDrafts(names) {
		listed := slices.ContainsFunc(packs, func(pack *Pack) bool { return pack.ID == d.PackID })
		if validPackID(d.PackID) && !listed && p.Pack(d.PackID) == nil {
			packs = append(packs, &Pack{Pack: d.pack(), ID: d.PackID})
		}
	}
	return packs
}

// PackToEdit returns a pack with unsaved work, the one on the belt before any other, or else the one on the belt.
func (p *Profile) PackToEdit() *Pack {
	chosen := p.ChosenPack()
	chosenFirst := slices.Insert(p.packIDs(), 0, chosen.ID)
	for _, id := range chosenFirst {
		if p.HasDraft(id) && p.Pack(id) != nil {
			return p.Pack(id)
		}
	}
	if left := p.packsLeftAsDrafts(); len(left) > 0 {
		return left[0]
	}
	return chosen
}

// retitleDrafts follows a pack's renaming. Work that grew from the pack as it was may replace the renamed one too.
func (p *Profile) retitleDrafts(id, title string, before, after version) {
	p.Store.Go(store.Job{What: "rename the editor's draft", Run: func() error {
		defer p.removeUnusedBases()
		for _, name := range p.draftNames(draftStem(id)) {
			file := p.draftFile(name)
			d, found, err := file.Load(p.Store)
			if err != nil || !found {
				continue
			}
			d.Title = title
			if slices.Contains(d.Origin, before) {
				d.Origin = d.Origin.with(after)
			}
			if err := file.Write(p.Store, d); err != nil {
				return err
			}
		}
		return nil
	}})
}
