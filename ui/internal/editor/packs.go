package editor

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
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

func (p *packs) drawLine(i int, r paint.Rect) {
	c := p.stage.Canvas
	pack := p.all[i]
	details := []string{countContents(pack.Entries, pack.Orders)}
	if p.isOpen(pack) {
		details = []string{countContents(p.editor.work.Entries(), p.editor.work.Orders()), "open"}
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
	if p.profile.IsOnTheBelt(pack.ID) {
		c.Write(top.CutRight(100), "On the belt", c.Caption().In(c.Good).To(paint.End))
	}
	c.Write(top, p.nameOf(pack), c.Strong(17))
	c.Write(r, strings.Join(details, ", "), c.Note(13.5))
}

func (p *packs) describe(body paint.Rect) []widget.Panel {
	pack := p.all[p.selected]
	isStored := pack.BuiltIn || pack.Own
	choose := widget.Button{
		ID: "put-on-the-belt", Label: "Put on the belt", Disabled: !isStored || !pack.SuitsTheBelt(),
		Do: func() { p.profile.ChoosePack(pack.ID) },
	}
	remove := widget.Button{ID: "remove", Label: "Delete", Disabled: pack.ID == "", Do: p.askToRemove}
	if pack.BuiltIn {
		remove.Label = "Restore"
		beingChanged := p.isOpen(pack) && p.editor.hasChanges()
		remove.Disabled = !pack.Own && !beingChanged
	}
	list := widget.Column(widget.List{
		ID: "packs", Count: len(p.all), Selected: p.selected, CellHeight: 58, Lasting: true, Draw: p.drawLine,
		Select: func(i int) { p.selected = i }, Open: func(int) { p.edit() },
	})
	actions := []widget.Row{
		{widget.Section("The selected pack")},
		{widget.Button{ID: "edit", Label: "Edit", Do: p.edit}, choose},
		{widget.Button{ID: "rename", Label: "Rename", Do: p.askToRename}, remove},
		p.shareButtons(),
		{widget.Section("Another pack")},
		{
			widget.Button{ID: "new-pack", Label: "New pack", Do: p.askForNew},
			widget.Button{ID: "import", Label: "Import", Do: p.askToImport},
		},
	}
	if body.W >= widget.TwoColumns && body.H >= 460 {
		actions = slices.Insert(actions, 1, widget.Row{widget.Picture{Draw: p.drawSample}})
	}
	return widget.Columns(body, list, actions)
}

// drawSample draws as many of the selected pack's blocks as there is room for.
func (p *packs) drawSample(r paint.Rect) {
	const side = 74
	c := p.stage.Canvas
	pack := p.all[p.selected]
	entries := pack.Entries
	orders := pack.Orders
	if p.isOpen(pack) {
		entries = p.editor.work.Entries()
		orders = p.editor.work.Orders()
	}
	c.Card(r, paint.Radius, c.Inset, c.Edge)
	r = r.Inset(10)
	across, down := int(r.W/side), int(r.H/side)
	for i, block := range firstBlocks(entries, orders, max(across*down, 0)) {
		place := r.Row(i/across, down, 0).Column(i%across, across, 0).AtMost(side, side)
		scenery.Block(c, scenery.GridIn(c, place.Inset(4)), block, nil, c.Edge)
	}
}

// firstBlocks returns at most so many of a pack's blocks: the loose ones, and then those of its orders.
func firstBlocks(entries []conveyor.Entry, orders []conveyor.Order, most int) (blocks []conveyor.Block) {
	for _, entry := range entries[:min(len(entries), most)] {
		blocks = append(blocks, entry.Block)
	}
	for _, order := range orders[:min(len(orders), most)] {
		blocks = append(blocks, order.Blocks...)
	}
	return blocks[:min(len(blocks), most)]
}
