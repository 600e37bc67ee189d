package editor

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file ties the editor's work to what is stored: opening, drafts and saving.

const (
	// draftEvery is the most ticks that a change waits to be kept as a draft.
	draftEvery = 20
	// checkEvery is the ticks between checks of what other programs have done to the pack and its draft.
	checkEvery = 120
	// notDrafted is a Version that no work has.
	notDrafted = -1
)

// storedWork is the pack on disk and its draft, and how far they are behind the editor's work.
type storedWork struct {
	stored *profile.Edit
	// drafted is the work's Version when the draft was last brought up to date.
	drafted int
	// These count the ticks since the draft was written, and since the disk was checked.
	sinceDraft, sinceCheck int
	// changedDuringSave means that a save wrote an earlier version, so undoing no longer leads to what is stored.
	changedDuringSave bool
}

// start begins the work on a pack, and tells the player of any draft or trouble that came with it.
func (e *Editor) start(stored *profile.Edit, opening profile.Opening) {
	e.storedWork = storedWork{stored: stored}
	e.work = edit.New(opening.Pack, opening.Saved)
	if stored.ID != "" {
		e.workshop.lastEdited = stored.ID
	}
	if opening.Restored {
		e.stage.Tell("Your unsaved changes from last time are back.")
	} else {
		// A draft can outlive the save that made it needless.
		stored.DropDraft()
	}
	if opening.Outdated {
		e.stage.Warn("The pack has been changed elsewhere since. Saving will keep that version too.")
	}
	if opening.OtherDrafts > 0 {
		e.stage.Warn("This pack has other unsaved changes too. Save or discard these, and open it again to see them.")
	}
	if opening.ReadOnly {
		e.stage.Warn("This file is read-only. Packs > Export saves your changes as a new file.")
	}
	screen.WarnOfLines(&e.stage.Notices, opening.Warnings)
}

func (e *Editor) hasChanges() bool { return e.work.Changed() || e.changedDuringSave }

// watchStorage keeps the draft up to date, and notices changes made elsewhere. It runs on every tick.
func (e *Editor) watchStorage() {
	e.sinceDraft++
	if e.sinceDraft >= draftEvery {
		e.updateDraft()
	}
	e.sinceCheck++
	if e.sinceCheck >= checkEvery {
		e.sinceCheck = 0
		e.stored.KeepAgain()
		e.followStoredPack()
	}
}

// updateDraft writes or drops the draft, if the work has changed since it last did.
func (e *Editor) updateDraft() {
	if e.drafted == e.work.Version {
		return
	}
	e.drafted = e.work.Version
	e.sinceDraft = 0
	if e.hasChanges() {
		e.stored.Keep(e.work.Snapshot())
	} else {
		e.stored.DropDraft()
	}
}

// Keep makes sure that any unsaved work is on disk.
func (e *Editor) Keep() {
	e.updateDraft()
	e.stored.KeepAgain()
}

func (e *Editor) dropDraft() {
	e.drafted = e.work.Version
	e.stored.DropDraft()
}

// followStoredPack shows what another program has made of the pack, unless there are changes here.
func (e *Editor) followStoredPack() {
	if e.hasChanges() || e.stage.In.Typing {
		return
	}
	pack, changed := e.stored.Reread()
	if !changed {
		return
	}
	e.dropDraft()
	if len(pack.Entries) == 0 && len(pack.Orders) == 0 {
		gone := e.name()
		e.start(e.profile.EditPack(e.profile.ChosenPack().ID))
		e.stage.Warn(fmt.Sprintf("%s has been deleted elsewhere, or no longer opens.", gone))
		return
	}
	selected := e.work.Selected()
	e.start(e.stored, profile.Opening{Pack: pack, Saved: true})
	e.work.Select(selected)
	e.stage.Tell("The pack has been changed elsewhere, and this is the new version.")
}

// save calls then, if it is given, once the pack is safely on disk.
func (e *Editor) save(then func()) {
	playable := e.checkBlocks(cannotSave)
	if !playable {
		return
	}
	// The draft covers the time until the disk answers.
	e.updateDraft()
	work := e.work
	version := work.Version
	e.stored.Save(work.Snapshot(), func(notice string, err error) {
		switch {
		case err != nil:
			e.complain(fmt.Sprintf("The editor %v. Your changes are still here, and Packs > Export saves them.", err))
		case work == e.work && version == work.Version:
			e.markSaved()
			e.stage.Tell("Saved.")
			if then != nil {
				then()
			}
		case work == e.work:
			e.changedDuringSave = true
			e.drafted = notDrafted
		}
		if notice != "" {
			e.stage.Alert(notice)
		}
	})
}

func (e *Editor) markSaved() {
	e.work.MarkSaved()
	e.changedDuringSave = false
	e.dropDraft()
	e.stage.Withdraw(e.complaint)
}

// afterSaveOrDiscard does something that leaves this pack. If there are changes, it first asks what to do with them.
func (e *Editor) afterSaveOrDiscard(then func()) {
	discard := func() {
		e.dropDraft()
		then()
	}
	if !e.hasChanges() {
		discard()
		return
	}
	e.stage.Ask("Save your changes?", e.name()+" has changes that are not saved.",
		widget.Button{ID: "save", Label: "Save", Primary: true, Do: func() { e.save(then) }},
		widget.Button{ID: "discard", Label: "Discard", Do: discard},
	)
}
