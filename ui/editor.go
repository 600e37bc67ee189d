package ui

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// editor is the block editor's screen. Its layout is in editorlayout.go, and its saving in editorsaving.go.
type editor struct {
	*page
	work *edit.Session
	storedWork

	cursor forms.Point
	// brush is what the present drag paints, and stroking means that it has changed something.
	brush    forms.Piece
	stroking bool
	// browsing shows the gallery, where there is room for only one of it and the grid.
	browsing bool
	par      int
	// complaint is the last warning about a block, a paste, an import or a save. It lapses at the next try.
	complaint string
}

func (a *app) newEditor(stored *profile.Edit, opening profile.Opening) *editor {
	e := &editor{par: 3}
	e.page = a.newPage("Block editor", e.describe)
	e.width = 1400
	e.subtitle = e.status
	e.hints = e.hintLine
	e.back = func() { e.whenSafe(func() { e.leave(e) }) }
	e.refresh = e.followStoredPack
	e.tick = func() {
		e.shortcuts()
		e.watchStorage()
	}
	e.menu.Focus(gridKey)
	e.start(stored, opening)
	return e
}

func (a *app) editPack(pack *profile.Pack) *editor { return a.newEditor(a.profile.EditPack(pack.ID)) }

// reopenEditor edits the pack that was last open, if one was.
func (a *app) reopenEditor() {
	pack := a.profile.Pack(a.lastEdited)
	if pack == nil {
		pack = a.profile.PackToEdit()
	}
	a.push(a.editPack(pack))
}

func (a *app) editFile(path string) error {
	stored, opening, err := a.profile.EditFile(path)
	if err != nil {
		return err
	}
	a.push(a.newEditor(stored, opening))
	return nil
}

func (e *editor) update(live bool) {
	e.page.update(live)
	if e.top() != screen(e) {
		// Under another screen there are no ticks to keep the draft by.
		e.updateDraft()
	}
}

func (a *app) warnOfPack(warnings []*conveyor.PackError) {
	for _, warning := range warnings[:min(len(warnings), 3)] {
		a.warn(fmt.Sprintf("On %v.", warning))
	}
}

func (e *editor) name() string {
	return cmp.Or(e.work.Title(), e.stored.ID, filepath.Base(e.stored.Path))
}

func (e *editor) status() string {
	status := e.name() + ", " + wording.Count(e.work.Len(), "block")
	if e.hasChanges() {
		status += ", changed"
	}
	return status
}

// add puts blocks after the selected one, and reports whether there was room.
func (e *editor) add(entries ...conveyor.Entry) bool {
	added := e.work.Add(entries...)
	if !added {
		e.warn("A pack holds at most 100,000 blocks.")
	}
	return added
}

func (e *editor) addPasted(text string) {
	pack, warnings, err := readPackOrCodes(text)
	if err != nil {
		e.complain(fmt.Sprintf("Could not paste that: %v.", err))
		return
	}
	if e.add(pack.Entries...) {
		e.withdraw(e.complaint)
		e.tell(fmt.Sprintf("Pasted %s.", wording.Count(len(pack.Entries), "block")))
		e.warnOfPack(warnings)
	}
}

// complain shows a warning in the place of the editor's last one.
func (e *editor) complain(text string) {
	e.withdraw(e.complaint)
	e.complaint = text
	e.warn(text)
}

// playable says why not, if a block of the pack cannot be played.
func (e *editor) playable(toDo string) bool {
	e.withdraw(e.complaint)
	err := e.work.Check()
	if err != nil {
		e.complain(fmt.Sprintf("Cannot %s. %v.", toDo, err))
	}
	return err == nil
}

func (e *editor) testPlay(wholePack bool) {
	config := conveyor.Config{Mode: conveyor.Zen, Pack: []conveyor.Block{e.work.Current().Block}}
	if wholePack {
		config = conveyor.Config{Pack: e.work.Snapshot().Blocks()}
	}
	if (!wholePack && config.Pack[0].Check() == nil) || e.playable("test") {
		e.tell(e.wayBack())
		setup := replay.Setup{Game: replay.Conveyor, PackTitle: e.name(), Conveyor: config}
		e.report(e.begin(outing{setup: setup, trial: true}))
	}
}

func (e *editor) askToTest() {
	e.ask("Test play", "A test leaves no score, and comes back here.",
		widget.Button{Label: "This block", Do: func() { e.testPlay(false) }},
		widget.Button{Label: "The whole pack", Do: func() { e.testPlay(true) }},
	)
}

func (e *editor) askToGenerate() {
	e.showDialog("Generate a block", func() []widget.Row {
		return widget.Column(
			widget.Slider{
				Option: widget.Option{Label: "Par", Note: "How many parts are taken out of a full square."},
				Value:  e.par, Min: 1, Max: conveyor.MaxPar, Shown: fmt.Sprint(e.par),
				Set: func(par int) { e.par = par },
			},
			e.closing(widget.Button{Label: "Add it", Primary: true, Do: func() {
				e.add(conveyor.Entry{Block: e.work.Generate(e.par, e.freshSeed())})
			}}),
			e.cancel(),
		)
	})
}

func (e *editor) wayBack() string {
	switch {
	case e.in.Device != input.Keyboard:
		return "Pause and quit to go back to the editor."
	case e.leavesByT():
		return "T or Esc goes back to the editor."
	}
	return "Esc goes back to the editor."
}
