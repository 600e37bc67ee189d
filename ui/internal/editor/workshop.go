// Package editor is the block editor's screens. The pack being edited, with its undo, is in package edit.
package editor

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
)

// A Workshop opens editors, and remembers which pack was open last.
type Workshop struct {
	Stage   *screen.Stage
	Profile *profile.Profile
	Desk    *transfer.Desk
	// NewSeed returns a seed for a generated block.
	NewSeed func() string
	// Test plays a game that leaves no record, and comes back to the editor. The pack has the names for it.
	Test func(match.Setup, conveyor.Pack)

	lastEdited string
}

// Open edits the pack that was last open, or else one with unsaved work, or else the one on the belt.
func (w *Workshop) Open() {
	pack := w.Profile.Pack(w.lastEdited)
	if pack == nil {
		pack = w.Profile.PackToEdit()
	}
	w.openPack(pack)
}

func (w *Workshop) openPack(pack *profile.Pack) { w.open(w.Profile.EditPack(pack.ID)) }

// OpenFile edits a file that is saved in place. It need not exist yet.
func (w *Workshop) OpenFile(path string) error {
	stored, opening, err := w.Profile.EditFile(path)
	if err != nil {
		return err
	}
	w.open(stored, opening)
	return nil
}

// freeTitle numbers a title if it is in use, unless by the pack that is being renamed, which may be nil.
func (w *Workshop) freeTitle(title string, renamed *profile.Pack) string {
	isOther := func(id string) bool { return id != "" && (renamed == nil || id != renamed.ID) }
	var taken []string
	for _, pack := range w.Profile.PacksToEdit() {
		if isOther(pack.ID) {
			taken = append(taken, pack.Name())
		}
		if isOther(pack.ID) && pack.BuiltIn && pack.Own {
			// Restore would bring this one back.
			taken = append(taken, profile.Original(pack.ID).Title)
		}
	}
	for _, open := range w.Stage.Screens() {
		// An editor may hold a new title that is not saved yet.
		if e, ok := open.(*Editor); ok && isOther(e.stored.ID) {
			taken = append(taken, e.name())
		}
	}
	return profile.TitleUnlike(title, append(taken, profile.MixedTitle))
}

// KeepPack saves a new pack of the player's, under a title that is not in use.
func (w *Workshop) KeepPack(pack conveyor.Pack) *profile.Pack {
	pack.Title = w.freeTitle(pack.Title, nil)
	id := w.Profile.NewPackID(pack.Title)
	w.Profile.SavePack(id, pack, w.Stage.Report)
	return w.Profile.Pack(id)
}

// Import keeps a pack that has come from outside, and puts it on the belt unless it has only orders.
func (w *Workshop) Import(pack conveyor.Pack, warnings []*conveyor.PackError) {
	pack.Title = cmp.Or(pack.Title, "Shared blocks")
	kept := w.KeepPack(pack)
	contents := countContents(pack.Entries, pack.Orders)
	if kept.SuitsTheBelt() {
		w.Profile.ChoosePack(kept.ID)
		w.Stage.Tell(fmt.Sprintf("Imported %s, %s. It is now on the belt.", kept.Title, contents))
	} else {
		// The editor opens on it next, as it would on a pack that had gone on the belt.
		w.lastEdited = kept.ID
		w.Stage.Tell(fmt.Sprintf("Imported %s, %s. It is in Orders, under Packs.", kept.Title, contents))
	}
	screen.WarnOfLines(&w.Stage.Notices, warnings)
	// Whichever screen is showing may have a new pack to list.
	w.Stage.Reenter()
}
