package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// packs is the editor's list of packs, and what can be done with one.
type packs struct {
	*page
	editor   *editor
	all      []*profile.Pack
	selected int
	// drafted marks the packs that have unsaved work.
	drafted map[*profile.Pack]bool
}

func (e *editor) packsPage() *page {
	p := &packs{editor: e}
	p.page = e.newPage("Packs", p.describe)
	p.subtitle = func() string { return e.unlessTouch("Drop a file on the window to import it") }
	p.refresh = p.list
	p.list()
	p.selected = max(0, placeOfPack(p.all, e.stored.ID))
	return p.page
}

// list reads the packs afresh, and keeps the same one selected.
func (p *packs) list() {
	p.editor.followStoredPack()
	before := p.all
	p.all = p.profile.PacksToEdit()
	if open := p.editor.stored.ID; placeOfPack(p.all, open) < 0 {
		// It is a file from outside the profile, or a pack that was deleted elsewhere.
		p.all = slices.Insert(p.all, 0, &profile.Pack{ID: open})
	}
	p.drafted = map[*profile.Pack]bool{}
	for _, pack := range p.all {
		p.drafted[pack] = !p.isOpen(pack) && p.profile.HasDraft(pack.ID)
	}

	wanted := p.profile.ChosenPack().ID
	// If the pack on the belt is new, it has just been imported.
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

func (p *packs) drawLine(i int, r paint.Rect) {
	c := &p.canvas
	pack := p.all[i]
	details := []string{wording.Count(len(pack.Entries), "block")}
	if p.isOpen(pack) {
		details = []string{wording.Count(p.editor.work.Len(), "block"), "open"}
	}
	switch {
	case pack.BuiltIn && pack.Own:
		details = append(details, "your copy")
	case pack.BuiltIn:
		details = append(details, "built in")
	}
	if p.sharesItsName(pack) {
		details = append(details, pack.ID)
	}
	if p.drafted[pack] {
		details = append(details, "unsaved changes")
	}
	r = r.Pad(14, 7)
	top := r.CutTop(24)
	if pack.ID == p.profile.ChosenPack().ID {
		c.Write(top.CutRight(100), "On the belt", c.Caption().In(c.Good).To(paint.End))
	}
	c.Write(top, p.nameOf(pack), c.Strong(17))
	c.Write(r, strings.Join(details, ", "), c.Note(13.5))
}

func (p *packs) describe(body paint.Rect) []widget.Panel {
	pack := p.all[p.selected]
	choose := widget.Button{Label: "Put on the belt", Do: func() { p.profile.ChoosePack(pack.ID) }}
	choose.Disabled = !pack.BuiltIn && !pack.Own
	remove := widget.Button{Label: "Delete", Disabled: pack.ID == "", Do: p.askToRemove}
	if pack.BuiltIn {
		remove.Label = "Restore"
		remove.Disabled = !pack.Own && (!p.isOpen(pack) || !p.editor.hasChanges())
	}
	list := widget.Column(widget.List{
		Key: "packs", Count: len(p.all), Selected: p.selected, CellHeight: 58, Lasting: true, Draw: p.drawLine,
		Select: func(i int) { p.selected = i }, Open: func(int) { p.edit() },
	})
	actions := []widget.Row{
		{widget.Section("The selected pack")},
		{widget.Button{Label: "Edit", Do: p.edit}, choose},
		{widget.Button{Label: "Rename", Do: p.askToRename}, remove},
		p.shareButtons(),
		{widget.Section("Another pack")},
		{widget.Button{Label: "New pack", Do: p.askForNew}, widget.Button{Label: "Import", Do: p.askToImport}},
	}
	if body.W >= twoColumns && body.H >= 460 {
		actions = slices.Insert(actions, 1, widget.Row{widget.Picture{Draw: p.drawSample}})
	}
	return columns(body, list, actions)
}

func (p *packs) shareButtons() widget.Row {
	copyCodes := func(pack conveyor.Pack) { p.copyText("the codes", "codes", "codes: "+shareCodes(pack, " ")) }
	buttons := widget.Row{
		widget.Button{Label: "Export", Do: p.sharing(p.exportPack)},
		widget.Button{Label: "Copy codes", Do: p.sharing(copyCodes)},
	}
	if host.InBrowser {
		buttons = append(buttons, widget.Button{Label: "Copy link", Do: p.sharing(func(pack conveyor.Pack) {
			p.copyText("the link", "link", p.host.Address()+"#"+linkPrefix+shareCodes(pack, ","))
		})})
	}
	return buttons
}

// drawSample draws as many of the selected pack's blocks as there is room for.
func (p *packs) drawSample(r paint.Rect) {
	const side = 74
	c := &p.canvas
	pack := p.all[p.selected]
	count := len(pack.Entries)
	entry := func(i int) conveyor.Entry { return pack.Entries[i] }
	if p.isOpen(pack) {
		count = p.editor.work.Len()
		entry = p.editor.work.Entry
	}
	c.Card(r, paint.Radius, c.Inset, c.Edge)
	r = r.Inset(10)
	across, down := int(r.W/side), int(r.H/side)
	for i := range min(count, across*down) {
		place := r.Row(i/across, down, 0).Column(i%across, across, 0).AtMost(side, side)
		beltview.DrawBlock(c, beltview.GridIn(c, place.Inset(4)), entry(i).Block, nil, c.Edge)
	}
}

// sharing does something with the selected pack, if all of its blocks can be played.
func (p *packs) sharing(do func(conveyor.Pack)) func() {
	return func() {
		if pack := p.all[p.selected]; !p.isOpen(pack) || p.editor.playable("share it") {
			do(p.contents(pack))
		}
	}
}

func (p *packs) exportPack(pack conveyor.Pack) {
	text, err := pack.Format()
	if err != nil {
		p.report(err)
		return
	}
	p.export(cmp.Or(pack.Title, "blocks"), ".blocks", text)
}

func (p *packs) edit() {
	if pack := p.all[p.selected]; p.isOpen(pack) {
		p.pop()
	} else {
		p.editor.whenSafe(func() { p.editor.switchTo(pack) })
	}
}

func (e *editor) switchTo(pack *profile.Pack) {
	e.leave(e)
	e.push(e.editPack(pack))
}

func (p *packs) askToRename() {
	pack := p.all[p.selected]
	p.askForText("Rename the pack", "Title", p.nameOf(pack), "Rename", func(title string) {
		if !p.isOpen(pack) {
			p.profile.RenamePack(pack.ID, title, func(err error) {
				if err != nil {
					p.report(err)
					return
				}
				p.tell("Renamed the pack.")
			})
			return
		}
		// Other changes are not saved without being asked for.
		clean := !p.editor.hasChanges()
		p.editor.work.Retitle(title)
		if clean {
			p.editor.save(nil)
		}
		p.editor.updateDraft()
	})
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
	p.ask(question, text, widget.Button{Label: answer, Do: func() {
		p.tell(news)
		p.remove(pack)
	}}).menu.Focus("Cancel")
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
	p.askForText("New pack", "Title", "My pack", "Create", func(title string) {
		pack := conveyor.Pack{Title: cmp.Or(title, "My pack"), Entries: []conveyor.Entry{{Block: edit.Fresh}}}
		p.editor.whenSafe(func() { p.editor.switchTo(p.keepPack(pack)) })
	})
}

func (p *packs) askToImport() {
	var d *dialog
	typed := ""
	take := func(text string) {
		pack, warnings, err := readPackOrCodes(text)
		if err != nil {
			p.editor.complain(fmt.Sprintf("Could not import that: %v.", err))
			return
		}
		p.withdraw(p.editor.complaint)
		p.leave(d)
		p.importPack(pack, warnings)
	}
	d = p.showDialog("Import a pack", func() []widget.Row {
		submit := func() { take(typed) }
		ways := widget.Row{widget.Button{Label: "Paste", Do: func() { p.paste(take) }}}
		if host.InBrowser {
			ways = append(ways, p.closing(widget.Button{Label: "Choose a file", Do: p.host.PickFile}))
		}
		dropping := p.unlessTouch(" You can also drop a file on the window.")
		return []widget.Row{
			{p.note("Type share codes, or paste codes or a whole pack." + dropping)},
			{widget.Field{
				Label: "Share codes", Value: typed, Placeholder: "8D73 F9BF", Limit: 5000,
				Set: func(text string) { typed = text }, Enter: submit, Pasted: take,
			}},
			ways, {widget.Button{Label: "Import codes", Primary: true, Do: submit}, p.cancel()},
		}
	})
}

// keepPack saves a new pack of the player's.
func (a *app) keepPack(pack conveyor.Pack) *profile.Pack {
	id := a.profile.NewPackID(pack.Title)
	a.profile.SavePack(id, pack, a.report)
	return a.profile.Pack(id)
}

// importPack keeps a pack that has come from outside, and puts it on the belt.
func (a *app) importPack(pack conveyor.Pack, warnings []*conveyor.PackError) {
	pack.Title = a.profile.FreeTitle(cmp.Or(pack.Title, "Shared blocks"))
	a.profile.ChoosePack(a.keepPack(pack).ID)
	a.tell(fmt.Sprintf("Imported %s, %s. It is now on the belt.", pack.Title, wording.Count(len(pack.Entries), "block")))
	a.warnOfPack(warnings)
	a.moved = true // whichever screen is showing has a new pack to list
}
