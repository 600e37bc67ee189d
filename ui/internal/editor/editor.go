package editor

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
)

// An Editor is the block editor's screen. Its layout is in layout.go, and its saving in saving.go.
type Editor struct {
	*screen.Page
	stage    *screen.Stage
	profile  *profile.Profile
	desk     *transfer.Desk
	workshop *Workshop

	work *edit.Session
	storedWork

	cursor forms.Point
	// brush is what the present drag paints: solid or hole.
	brush forms.Piece
	// dragHasPainted means that the present drag has changed a cell, so that its next change joins the same undo.
	dragHasPainted bool
	// browsing shows the gallery, where there is room for only one of it and the grid.
	browsing bool
	// parToGenerate is the value of the slider in the Generate dialog.
	parToGenerate int
	// complaint is the last warning about a block, a paste, an import or a save. The next try withdraws it.
	complaint string
}

func (w *Workshop) open(stored *profile.Edit, opening profile.Opening) {
	e := &Editor{stage: w.Stage, profile: w.Profile, desk: w.Desk, workshop: w, parToGenerate: 3}
	e.Page = w.Stage.NewPage("Block editor", e.describe)
	e.Width = 1400
	e.Subtitle = e.status
	e.Hints = e.keyHints
	e.Back = func() { e.afterSaveOrDiscard(func() { e.stage.Leave(e) }) }
	e.OnEnter = e.followStoredPack
	e.OnTick = func() {
		e.takeShortcuts()
		e.watchStorage()
	}
	e.Menu.Focus(gridID)
	e.start(stored, opening)
	w.Stage.Push(e)
}

// Update is part of screen.Screen.
func (e *Editor) Update() {
	e.Page.Update()
	if e.stage.Moved() {
		e.Interrupt()
	}
}

// Interrupt writes the draft now, because the editor gets no ticks while another screen covers it.
func (e *Editor) Interrupt() { e.updateDraft() }

// Needs is part of screen.Needy.
func (*Editor) Needs() screen.Needs { return screen.Needs{Stays: true, LastingStorage: true} }

func (e *Editor) name() string {
	return cmp.Or(e.work.Title(), e.stored.ID, filepath.Base(e.stored.Path))
}

func (e *Editor) status() string {
	status := e.name() + ", " + countContents(e.work.Entries(), e.work.Orders())
	if e.hasChanges() {
		status += ", changed"
	}
	return status
}

// countContents says what a pack holds, as in "3 blocks, 1 order".
func countContents(entries []conveyor.Entry, orders []conveyor.Order) string {
	switch {
	case len(orders) == 0:
		return wording.Count(len(entries), "block")
	case len(entries) == 0:
		return wording.Count(len(orders), "order")
	}
	return wording.Count(len(entries), "block") + ", " + wording.Count(len(orders), "order")
}

// add puts blocks after the selected one, and reports whether there was room.
func (e *Editor) add(entries ...conveyor.Entry) bool {
	added := e.work.Add(entries...)
	if !added {
		e.stage.Warn("A pack holds at most 100,000 blocks.")
	}
	return added
}

func (e *Editor) addPasted(text string) {
	pack, warnings, err := codes.ReadBlocks(text)
	if err != nil {
		e.complain(fmt.Sprintf("Could not paste that: %v.", err))
		return
	}
	if len(pack.Orders) > 0 {
		e.complain("That pack has orders, which cannot be pasted here. Packs > Import keeps all of it.")
		return
	}
	added := e.add(pack.Entries...)
	if added {
		e.stage.Withdraw(e.complaint)
		e.stage.Tell(fmt.Sprintf("Pasted %s.", wording.Count(len(pack.Entries), "block")))
		screen.WarnOfLines(&e.stage.Notices, warnings)
	}
}

// complain shows a warning in the place of the editor's last one.
func (e *Editor) complain(text string) {
	e.stage.Withdraw(e.complaint)
	e.complaint = text
	e.stage.Warn(text)
}

// These begin the warning about a faulty block.
const (
	cannotSave  = "Cannot save."
	cannotShare = "Cannot share it."
	cannotTest  = "Cannot test."
)

// checkBlocks reports whether every block can be played. If one cannot, it shows the refusal and the fault.
func (e *Editor) checkBlocks(refusal string) bool {
	e.stage.Withdraw(e.complaint)
	err := e.work.Check()
	if err != nil {
		e.complain(fmt.Sprintf("%s %v.", refusal, err))
	}
	return err == nil
}
