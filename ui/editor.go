package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// draftEvery is the most ticks that a change waits to be kept as a draft.
const draftEvery = 20

// editor is the block editor's screen. Its layout is in editorlayout.go.
type editor struct {
	*page
	work *edit.Session
	// Either id names a pack in the profile, or path is a file that is saved in place.
	id, path string
	// onDisk is what the file held when it was last read or written.
	onDisk conveyor.Pack

	cursor forms.Point
	// brush is what the present drag paints, and stroking means that it has changed something.
	brush    forms.Piece
	stroking bool
	// browsing shows the gallery, where there is room for only one of it and the grid.
	browsing bool
	par      int
	// complaint is the last warning about a block, which lapses when the pack is checked again.
	complaint string

	drafted, sinceDraft int
}

func (a *app) newEditor(id, path string, pack conveyor.Pack, exists bool) *editor {
	e := &editor{id: id, path: path, onDisk: pack, work: edit.New(pack, exists), par: 3}
	e.page = a.newPage("Block editor", e.describe)
	e.width, e.subtitle, e.hints = 1400, e.status, e.hintLine
	e.back = func() { e.whenSafe(func() { e.leave(e) }) }
	e.tick = func() {
		e.shortcuts()
		if e.sinceDraft++; e.sinceDraft >= draftEvery {
			e.keep()
		}
	}
	e.menu.Focus(gridKey)
	if draft, found := a.profile.Draft(e.draftKey()); found {
		e.work = edit.New(draft, false)
		a.tell("Your unsaved changes from last time are back.")
	}
	return e
}

func (a *app) editPack(pack *profile.Pack) *editor {
	a.lastEdited = pack.ID
	return a.newEditor(pack.ID, "", pack.Pack, true)
}

// reopenEditor edits the pack that was last open, if one was.
func (a *app) reopenEditor() {
	pack := a.profile.Pack(a.lastEdited)
	if pack == nil {
		pack = a.profile.PackToEdit()
	}
	a.push(a.editPack(pack))
}

func (e *editor) update(live bool) {
	// Under another screen there are no ticks to keep the draft by.
	if e.page.update(live); e.top() != screen(e) {
		e.keep()
	}
}

func (a *app) editFile(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return err
		}
		a.push(a.newEditor("", path, conveyor.Pack{}, false))
		return nil
	} else if err != nil {
		return err
	}
	pack, warnings, err := conveyor.ReadPack(file)
	if err = errors.Join(err, file.Close()); err == nil {
		a.warnOfPack(warnings)
		a.push(a.newEditor("", path, pack, true))
	}
	return err
}

func (a *app) warnOfPack(warnings []*conveyor.PackError) {
	for _, warning := range warnings[:min(len(warnings), 3)] {
		a.warn(fmt.Sprintf("On %v.", warning))
	}
}

func (e *editor) draftKey() string { return cmp.Or(e.path, e.id) }

func (e *editor) name() string { return cmp.Or(e.work.Title(), e.id, filepath.Base(e.path)) }

func (e *editor) status() string {
	status := e.name() + ", " + paint.Count(e.work.Len(), "block")
	if e.work.Changed() {
		status += ", changed"
	}
	return status
}

// keep writes the draft, if the work has changed since it was last written.
func (e *editor) keep() {
	if e.drafted == e.work.Version {
		return
	}
	if e.drafted, e.sinceDraft = e.work.Version, 0; e.work.Changed() {
		e.profile.SaveDraft(e.draftKey(), e.work.Snapshot())
	} else {
		e.profile.DropDraft(e.draftKey())
	}
}

func (e *editor) add(entries ...conveyor.Entry) {
	if !e.work.Add(entries...) {
		e.warn("A pack holds at most 100,000 blocks.")
	}
}

func (e *editor) addPasted(text string) {
	pack, warnings, err := readPackOrCodes(text)
	if err != nil {
		e.warn(fmt.Sprintf("Could not paste that: %v.", err))
		return
	}
	e.warnOfPack(warnings)
	e.add(pack.Entries...)
}

// playable says why not, if a block of the pack cannot be played.
func (e *editor) playable(toDo string) bool {
	e.withdraw(e.complaint)
	err := e.work.Check()
	if err != nil {
		e.complaint = fmt.Sprintf("Cannot %s. %v.", toDo, err)
		e.warn(e.complaint)
	}
	return err == nil
}

// save calls then, if it is given, once the pack is safely on disk.
func (e *editor) save(then func()) {
	if !e.playable("save") {
		return
	}
	// The draft covers the time until the disk answers.
	e.keep()
	pack, version := e.work.Snapshot(), e.work.Version
	done := func(err error) {
		if e.report(err); err != nil || version != e.work.Version {
			return
		}
		e.work.MarkSaved()
		e.profile.DropDraft(e.draftKey())
		if e.tell("Saved."); then != nil {
			then()
		}
	}
	if e.path == "" {
		e.profile.SavePack(e.id, pack, done)
		return
	}
	known := e.onDisk
	e.onDisk = pack
	e.profile.Store.Go(store.Job{What: "save " + filepath.Base(e.path), Unlocked: true, Done: done, Run: func() error {
		return e.profile.SaveInPlace(e.path, known, pack)
	}})
}

// whenSafe does something that leaves this pack, asking first if it has changes.
func (e *editor) whenSafe(then func()) {
	if !e.work.Changed() {
		e.keep()
		then()
		return
	}
	e.ask("Save your changes?", e.name()+" has changes that are not saved.",
		widget.Button{Label: "Save", Primary: true, Do: func() { e.save(then) }},
		widget.Button{Label: "Discard", Do: func() {
			e.drafted = e.work.Version
			e.profile.DropDraft(e.draftKey())
			then()
		}},
	)
}

func (e *editor) testPlay(wholePack bool) {
	config := conveyor.Config{Mode: conveyor.Zen, Pack: []conveyor.Block{e.work.Current().Block}}
	if wholePack {
		config = conveyor.Config{Pack: e.work.Snapshot().Blocks()}
	}
	if (!wholePack && config.Pack[0].Check() == nil) || e.playable("test") {
		e.report(e.begin(outing{setup: replay.Setup{Game: replay.Conveyor, PackTitle: e.name(), Conveyor: config}, trial: true}))
		e.tell(cmp.Or(e.in.Either("T or Esc goes back to the editor.", ""), "Pause and quit to go back to the editor."))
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
				Value:  e.par, Min: 1, Max: conveyor.MaxPar, Shown: fmt.Sprint(e.par), Set: func(par int) { e.par = par },
			},
			e.closing(widget.Button{Label: "Add it", Primary: true, Do: func() {
				e.add(conveyor.Entry{Block: e.work.Generate(e.par, e.freshSeed())})
			}}),
			e.cancel(),
		)
	})
}
