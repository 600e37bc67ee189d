package editor

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file lays out and draws the list of packs.

const packLineHeight = 62

func (p *packs) drawLine(i int, r paint.Rect) {
	c := p.stage.Canvas
	pack := p.all[i]
	entries, orders := p.blocksOf(pack)
	details := []string{countContents(entries, orders)}
	if p.isOpen(pack) {
		details = append(details, "open")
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
	r = r.Pad(9, 9)
	if r.W >= 300 {
		scenery.Crate(c, r.CutLeft(r.H), pack.Own)
	}
	r = r.Pad(8, 0)
	top := r.CutTop(24)
	if p.profile.IsOnTheBelt(pack.ID) {
		c.Write(top.CutRight(100), "On the belt", c.Caption().In(c.Good).To(paint.End))
	}
	c.Write(top, p.nameOf(pack), c.Strong(17))
	c.Write(r, strings.Join(details, ", "), c.Note(13.5))
}

// blocksOf returns what a pack holds, with the editor's changes if it is the open one. It makes no copy.
func (p *packs) blocksOf(pack *profile.Pack) ([]conveyor.Entry, []conveyor.Order) {
	if p.isOpen(pack) {
		return p.editor.work.Entries(), p.editor.work.Orders()
	}
	return pack.Entries, pack.Orders
}

func (p *packs) describe(body paint.Rect) []widget.Panel {
	const gap, leastSample, leastStrip = 14, 140, 50
	c := p.stage.Canvas
	actions := p.actions()
	height := benchHeight(widget.Height(c, actions, body.W))
	var bench, column paint.Rect
	if body.W >= 520 && body.W > body.H {
		column = body.CutRight(body.W / 2)
		body.CutRight(min(28, body.W/20))
		bench = column.CutBottom(min(height, column.H))
		column.CutBottom(gap)
	} else {
		bench = body.CutBottom(min(height, body.H*0.6))
		body.CutBottom(gap)
	}
	panels := append(p.shelves(body), onBench(c, bench, actions))
	if column.H >= leastSample {
		panels = append(panels, onPaper(c, column, func() []widget.Row {
			return widget.Column(widget.Picture{Height: column.H - 3*paperPadding, Draw: p.drawSample})
		}))
	} else if column.H >= leastStrip {
		strip := widget.Picture{Height: column.H, Draw: func(r paint.Rect) {
			scenery.Blueprint(c, r)
			p.drawBlocks(r.Pad(20, 6))
		}}
		panels = append(panels, widget.Panel{Area: column, Rows: widget.Column(strip)})
	}
	return panels
}

// shelves is the list and, if it leaves room and has no pack of the player's, a word on how to get one.
func (p *packs) shelves(area paint.Rect) []widget.Panel {
	const advice = "You have no pack of your own yet. New pack starts one, and Import brings one in."
	const adviceHeight = 96
	c := p.stage.Canvas
	cabinet := inCabinet(c, area, widget.List{
		ID: "packs", Count: len(p.all), Selected: p.selected, CellHeight: packLineHeight, Lasting: true,
		Draw: p.drawLine, Select: func(i int) { p.selected = i }, Open: func(int) { p.edit() },
	})
	spare := cabinet.Area.H - float64(len(p.all))*(packLineHeight+widget.Gap)
	hasOwn := slices.ContainsFunc(p.all, func(pack *profile.Pack) bool { return !pack.BuiltIn })
	if hasOwn || spare < adviceHeight+widget.Gap {
		return []widget.Panel{cabinet}
	}
	note := widget.Picture{Height: adviceHeight, Draw: func(r paint.Rect) {
		r.CutBottom(widget.Gap)
		defer scenery.Sheet(c, r, 8)()
		scenery.Face{}.Say(c, r.Pad(14, 0), advice, c.Note(14.5))
	}}
	notice := widget.Panel{Area: cabinet.Area.CutBottom(adviceHeight), Rows: widget.Column(note)}
	return []widget.Panel{cabinet, notice}
}

// actions is what can be done with the selected pack and, in the last row, the ways to another.
func (p *packs) actions() []widget.Row {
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
	return []widget.Row{
		{widget.Button{ID: "edit", Label: "Edit", Do: p.edit}, choose},
		{
			widget.Button{ID: "rename", Label: "Rename", Do: p.askToRename},
			p.wholePackButton("copy-pack", "Duplicate", cannotCopy, p.copyPack),
			remove,
		},
		p.shareButtons(),
		{
			widget.Button{ID: "new-pack", Label: "New pack", Do: p.askForNew},
			widget.Button{ID: "import", Label: "Import", Do: p.askToImport},
		},
	}
}

func (p *packs) drawSample(r paint.Rect) {
	c := p.stage.Canvas
	c.Write(r.CutTop(28), "Blocks of the selected pack", c.Caption())
	p.drawBlocks(r)
}

// drawBlocks draws as many of the selected pack's blocks as there is room for.
func (p *packs) drawBlocks(r paint.Rect) {
	const largest = 70
	c := p.stage.Canvas
	pack := p.all[p.selected]
	side := min(largest, r.H)
	across, down := int(r.W/side), int(r.H/side)
	entries, orders := p.blocksOf(pack)
	for i, block := range firstBlocks(entries, orders, max(across*down, 0)) {
		place := r.Row(i/across, down, 0).Column(i%across, across, 0).AtMost(side, side)
		scenery.Thumbnail(c, scenery.GridIn(c, place.Inset(4)), block, nil, scenery.NoEdge)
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
