package editor

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
)

// packs is the editor's list of packs, and what can be done with one.
type packs struct {
	*screen.Page
	stage    *screen.Stage
	profile  *profile.Profile
	desk     *transfer.Desk
	editor   *Editor
	all      []*profile.Pack
	selected int
	// drafted marks the packs that have unsaved work.
	drafted map[*profile.Pack]bool
}

func (e *Editor) packsPage() screen.Screen {
	p := &packs{stage: e.stage, profile: e.profile, desk: e.desk, editor: e}
	p.Page = e.stage.NewPage("Packs", p.describe)
	p.Subtitle = func() string { return e.stage.UnlessTouch("Drop a file on the window to import it") }
	p.OnEnter = p.list
	p.list()
	p.selected = max(0, placeOfPack(p.all, e.stored.ID))
	return p
}

// list reads the packs afresh, and keeps the same one selected.
func (p *packs) list() {
	p.editor.followStoredPack()
	before := p.all
	p.all = p.profile.PacksToEdit()
	open := p.editor.stored.ID
	if placeOfPack(p.all, open) < 0 {
		// It is a file from outside the profile, or a pack that was deleted elsewhere.
		p.all = slices.Insert(p.all, 0, &profile.Pack{ID: open})
	}
	p.drafted = map[*profile.Pack]bool{}
	for _, pack := range p.all {
		p.drafted[pack] = !p.isOpen(pack) && p.profile.HasDraft(pack.ID)
	}

	wanted := p.profile.ChosenPack().ID
	// The selection stays, unless the pack on the belt is new to the list because it has just been imported.
	if placeOfPack(before, wanted) >= 0 {
		wanted = before[p.selected].ID
	}
	if place := placeOfPack(p.all, wanted); place >= 0 {
		p.selected = place
	}
	p.selected = min(p.selected, len(p.all)-1)
}

// placeOfPack returns -1 if no pack has the ID.
func placeOfPack(all []*profile.Pack, id string) int {
	return slices.IndexFunc(all, func(pack *profile.Pack) bool { return pack.ID == id })
}

func (p *packs) isOpen(pack *profile.Pack) bool { return pack.ID == p.editor.stored.ID }

// contents returns a pack as it stands, with the editor's changes if it is the open one.
func (p *packs) contents(pack *profile.Pack) conveyor.Pack {
	if p.isOpen(pack) {
		return p.editor.work.Snapshot()
	}
	return pack.Pack
}

func (p *packs) nameOf(pack *profile.Pack) string {
	if p.isOpen(pack) {
		return p.editor.name()
	}
	return pack.Name()
}

// sharesItsName is true of the two versions of a pack that was changed in two places.
func (p *packs) sharesItsName(pack *profile.Pack) bool {
	return pack.Own && !pack.BuiltIn && slices.ContainsFunc(p.all, func(other *profile.Pack) bool {
		return other != pack && other.Name() == pack.Name()
	})
}
