package editor

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the gallery of the pack's blocks and orders.

const galleryID = "gallery"

// galleryButton goes to the gallery and back, where there is no room for both it and the grid.
func (e *Editor) galleryButton() widget.Button {
	label := "Blocks"
	if e.browsing {
		label = "Edit"
	}
	return widget.Button{ID: "browse", Label: label, Primary: true, Do: func() { e.browsing = !e.browsing }}
}

// gallery is the list, and the buttons under it. When it is alone on the screen, one click goes back to the grid.
func (e *Editor) gallery(area paint.Rect, alone bool) []widget.Panel {
	buttons := area.CutBottom(widget.ButtonHeight)
	area.CutBottom(widget.Gap)
	cell := min(104, max(80, area.W/4))
	list := widget.List{
		ID: galleryID, Count: e.work.Len(), Selected: e.work.Selected(), Select: e.work.Select, Move: e.work.MoveTo,
		CellWidth: cell, CellHeight: cell + 30, OneClick: alone, Lasting: true, Draw: e.drawDrawer,
		Open: func(int) {
			e.browsing = false
			e.Menu.Focus(gridID)
		},
	}
	return []widget.Panel{
		inCabinet(e.stage.Canvas, area, list),
		{Area: buttons, Rows: []widget.Row{{
			e.stage.Once(e.tool("new-block", "+ Block", true, e.newBlock)),
			e.stage.Once(e.tool("new-order", "+ Order", true, e.newOrder)),
			widget.Button{ID: "sort", Label: "Sort", Disabled: e.work.Len() < 2, Do: e.askToSort},
		}}},
	}
}

// drawDrawer draws one place of the gallery: its blocks, its name and its figures.
func (e *Editor) drawDrawer(i int, r paint.Rect) {
	c := e.stage.Canvas
	name := c.Strong(13).In(c.Quiet).To(paint.Centre)
	if i == e.work.Selected() {
		name.Color = c.Text
	}
	edge := scenery.NoEdge
	figures, sound := e.figuresOf(i)
	if !sound {
		name.Color = c.Bad
		edge = c.Bad
	}
	r = r.Pad(4, 7)
	c.Write(r.CutBottom(15), figures, c.Note(12).To(paint.Centre))
	c.Write(r.CutBottom(20), e.work.Name(i), name)
	r = r.Pad(4, 1)
	if !e.work.IsOrder(i) {
		scenery.Thumbnail(c, scenery.GridIn(c, r), e.work.Entry(i).Block, nil, edge)
		return
	}
	if sound {
		// At this size a block's own frame is lost against the drawer.
		edge = c.Quiet.Fade(0.6)
	}
	blocks := e.work.Order(i).Blocks
	for n, place := range stacked(r, len(blocks)) {
		scenery.Thumbnail(c, scenery.GridIn(c, place.Inset(2)), blocks[n], nil, edge)
	}
}

// stacked places an order's blocks in a square: one or two below, and a third on top of them.
func stacked(r paint.Rect, count int) []paint.Rect {
	side := min(r.W, r.H) / 2
	if count < conveyor.MaxOrderBlocks {
		row := r.AtMost(r.W, r.W/2)
		return []paint.Rect{row.Column(0, count, 0), row.Column(1, count, 0)}[:count]
	}
	r = r.AtMost(2*side, 2*side)
	top := r.CutTop(side).AtMost(side, side)
	return []paint.Rect{top, r.Column(0, 2, 0), r.Column(1, 2, 0)}
}

// figuresOf gives a block's par and difficulty or an order's parts. It solves nothing, so scrolling stays quick.
func (e *Editor) figuresOf(i int) (figures string, sound bool) {
	if e.work.Fault(i) != nil {
		return "Unfinished", false
	}
	if !e.work.IsOrder(i) {
		block := e.work.Entry(i).Block
		return fmt.Sprintf("Par %d, %d%%", block.Par(), block.Difficulty()), true
	}
	order := e.work.Order(i)
	if holes, squares := edit.Squares(order); holes != squares {
		return "No solution", false
	}
	return wording.Count(order.Kit.Parts(), "part"), true
}

func (e *Editor) askToSort() {
	const about = "The easiest come first. Difficulty is how often taking the biggest part first misses par."
	choice := func(id, label string, by edit.Sorting) widget.Button {
		return widget.Button{ID: id, Label: label, Do: func() {
			moved := e.work.Sort(by)
			if moved {
				e.stage.Tell("Sorted. Undo puts them back.")
			} else {
				e.stage.Tell("They are in that order already.")
			}
		}}
	}
	var choices []widget.Button
	if len(e.work.Entries()) > 0 {
		choices = append(choices,
			choice("by-par", "By par", edit.ByPar), choice("by-difficulty", "By difficulty", edit.ByDifficulty))
	}
	if len(e.work.Orders()) > 0 {
		choices = append(choices, choice("by-parts", "Orders by parts", edit.ByParts))
	}
	askInPairs(e.stage, "Sort the pack", about, choices)
}
