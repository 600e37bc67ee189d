package editor

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the list of packs can do with one.

func (p *packs) shareButtons() widget.Row {
	return widget.Row{
		p.wholePackButton("share", "Share", cannotShare, p.askToShare),
		p.wholePackButton("export", "Export", cannotShare, p.exportPack),
		p.wholePackButton("copy-codes", "Copy codes", cannotShare, p.copyCodes),
	}
}

// wholePackButton acts on the selected pack, if all of it can be played.
func (p *packs) wholePackButton(id, label, refusal string, act func(conveyor.Pack)) widget.Button {
	return p.stage.Once(widget.Button{ID: id, Label: label, Do: func() {
		pack := p.all[p.selected]
		if p.isOpen(pack) {
			playable := p.editor.checkBlocks(refusal)
			if !playable {
				return
			}
		}
		act(p.contents(pack))
	}})
}

func (p *packs) copyCodes(pack conveyor.Pack) {
	p.desk.CopyText("the codes", "codes", codes.PackAsCodes(pack))
}

func (p *packs) exportPack(pack conveyor.Pack) {
	text, err := pack.Format()
	if err != nil {
		p.stage.Report(err)
		return
	}
	p.desk.Export(cmp.Or(pack.Title, "blocks"), ".blocks", text)
}

func (p *packs) edit() {
	pack := p.all[p.selected]
	if p.isOpen(pack) {
		p.stage.Pop()
	} else {
		p.editor.afterSaveOrDiscard(func() { p.editor.switchTo(pack) })
	}
}

func (e *Editor) switchTo(pack *profile.Pack) {
	e.stage.Leave(e)
	e.workshop.openPack(pack)
}

func (p *packs) askToRename() {
	pack := p.all[p.selected]
	p.stage.AskForText("Rename the pack", "Title", p.nameOf(pack), "Rename", func(title string) {
		title = p.editor.workshop.freeTitle(cmp.Or(title, p.nameOf(pack)), pack)
		if p.isOpen(pack) {
			p.editor.retitle(title)
		} else {
			p.profile.RenamePack(pack.ID, title, p.reportRenaming)
		}
	})
}

func (p *packs) reportRenaming(err error) {
	if err != nil {
		p.stage.Report(err)
		return
	}
	p.stage.Tell("Renamed the pack.")
}

// retitle saves the new title at once, unless that would also save changes that the player has not asked to.
func (e *Editor) retitle(title string) {
	hadChanges := e.hasChanges()
	e.work.Retitle(title)
	if !hadChanges {
		e.save(nil)
	}
	e.updateDraft()
}

func (p *packs) askToRemove() {
	pack := p.all[p.selected]
	name := p.nameOf(pack)
	question := fmt.Sprintf("Delete %s?", name)
	text := "Its blocks are gone for good, unless you have exported it."
	answer := "Delete"
	news := fmt.Sprintf("Deleted %s.", name)
	if pack.BuiltIn {
		question = fmt.Sprintf("Restore %s?", name)
		text = "The original comes back, and your changes to it are gone for good."
		answer = "Restore"
		news = fmt.Sprintf("Restored %s.", name)
	}
	dialog := p.stage.Ask(question, text, widget.Button{ID: "confirm", Label: answer, Do: func() {
		p.stage.Tell(news)
		p.remove(pack)
	}})
	dialog.Menu.Focus("cancel")
}

// remove deletes a pack with the unsaved changes that the player was shown. Any others are offered later.
func (p *packs) remove(pack *profile.Pack) {
	if p.drafted[pack] {
		stored, _ := p.profile.EditPack(pack.ID)
		stored.DropDraft()
	}
	p.profile.DeletePack(pack.ID)
	if p.isOpen(pack) {
		p.editor.dropDraft()
		p.editor.switchTo(cmp.Or(p.profile.Pack(pack.ID), p.profile.ChosenPack()))
	}
}

func (p *packs) askForNew() {
	suggested := p.editor.workshop.freeTitle("My pack", nil)
	p.stage.AskForText("New pack", "Title", suggested, "Create", func(title string) {
		p.create(conveyor.Pack{Title: cmp.Or(title, suggested), Entries: []conveyor.Entry{{Block: edit.Fresh}}})
	})
}

// copyPack opens a copy of the selected pack as it stands.
func (p *packs) copyPack(pack conveyor.Pack) {
	pack.Title = p.nameOf(p.all[p.selected])
	p.create(pack)
}

func (p *packs) create(pack conveyor.Pack) {
	p.editor.afterSaveOrDiscard(func() { p.editor.switchTo(p.editor.workshop.KeepPack(pack)) })
}
