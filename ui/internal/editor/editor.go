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
	// cursorBlock is which of an order's blocks the cursor is on.
	cursorBlock int
	// laying means that a click on an order lays the part, and does not paint.
	laying bool
	part   conveyor.Part
	// dragIsSpent means that the present press on an order has done all that it will.
	dragIsSpent bool
	// brush is what the present drag paints: solid or hole.
	brush forms.Piece
	// dragHasPainted means that the present drag has changed a cell, so that its next change joins the same undo.
	dragHasPainted bool
	// browsing shows the gallery, where there is room for only one of it and the grid.
	browsing bool
	// showsTools shows an order's tools, where there is room for only one of them and its kit.
	showsTools bool
	recipe     recipe
	// complaint is the last warning about a block, a paste, an import or a save. The next try withdraws it.
	complaint string
}

func (w *Workshop) open(stored *profile.Edit, opening profile.Opening) {
	e := &Editor{stage: w.Stage, profile: w.Profile, desk: w.Desk, workshop: w}
	e.recipe = recipe{blocks: 1, orders: 1, lowestPar: 3, highestPar: 6}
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
	const narrow = 380
	status := e.name()
	// The narrowest phones have no room for two counts.
	if e.stage.Canvas.Area.W >= narrow || len(e.work.Entries()) == 0 || len(e.work.Orders()) == 0 {
		status += ", " + countContents(e.work.Entries(), e.work.Orders())
	}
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

const packIsFull = "A pack holds at most 100,000 blocks."

// add puts blocks and orders in the pack, and reports whether there was room.
func (e *Editor) add(entries []conveyor.Entry, orders []conveyor.Order) bool {
	added := e.work.Add(entries, orders)
	if !added {
		e.stage.Warn(packIsFull)
	}
	return added
}

func (e *Editor) addPasted(text string) { e.desk.Recognize([]byte(text), e.addRead) }

func (e *Editor) addRead(pasted codes.Content) {
	pack, warnings, err := pasted.AsBlocks()
	if err != nil {
		e.complain(fmt.Sprintf("Could not paste that: %v.", err))
		return
	}
	added := e.add(pack.Entries, pack.Orders)
	if added {
		e.stage.Withdraw(e.complaint)
		e.stage.Tell(fmt.Sprintf("Pasted %s.", countContents(pack.Entries, pack.Orders)))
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
	cannotCopy  = "Cannot duplicate it."
	cannotTest  = "Cannot test."
)

// checkBlocks reports whether all of the pack can be played. If not, it shows the refusal and the fault.
func (e *Editor) checkBlocks(refusal string) bool { return e.checkPlaces(refusal, 0, e.work.Len()) }

// checkPlaces is checkBlocks from one place up to another.
func (e *Editor) checkPlaces(refusal string, first, end int) bool {
	e.stage.Withdraw(e.complaint)
	err := e.work.Check(first, end)
	if err != nil {
		e.complain(fmt.Sprintf("%s %v.", refusal, err))
	}
	return err == nil
}
