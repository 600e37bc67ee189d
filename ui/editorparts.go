package ui

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the editor's buttons, gallery and details, which editorlayout.go places.

const blockNameField = "Name"

// tool is a button that hands the keys back to the grid after a click, so that Space goes on painting.
func (e *editor) tool(label string, enabled bool, do func()) widget.Button {
	return widget.Button{Label: label, Disabled: !enabled, Do: func() {
		if !e.in.Nav.Has(input.Accept) {
			e.menu.Focus(gridKey)
		}
		do()
	}}
}

func (e *editor) toolbar() widget.Row {
	return widget.Row{
		e.tool("Packs", true, func() { e.push(e.packsPage()) }),
		e.tool("Undo", e.work.CanUndo(), e.work.Undo),
		e.tool("Redo", e.work.CanRedo(), e.work.Redo),
		e.tool("Test", true, e.askToTest),
	}
}

func (e *editor) saveButton() widget.Button {
	save := e.tool("Save", true, func() { e.save(nil) })
	save.Primary = e.hasChanges()
	return save
}

// tools is three rows of buttons of a height.
func (e *editor) tools(height float64) []widget.Row {
	w := e.work
	solid := w.Current().Block.Solid()
	tool := func(label string, enabled bool, do func()) widget.Button {
		button := e.tool(label, enabled, do)
		button.Height = height
		return button
	}
	reshape := func(label string, to forms.Form) widget.Button {
		return tool(label, true, func() { w.Reshape(to) })
	}
	return []widget.Row{
		{reshape("Turn", solid.Turn(1)), reshape("Mirror", solid.Mirror()), reshape("Invert", solid.Invert())},
		{
			tool("New", true, func() { e.add(conveyor.Entry{Block: edit.Fresh}) }),
			tool("Copy", true, func() {
				e.add(conveyor.Entry{Name: plaintext.Name(w.Name(w.Selected()) + " copy"), Block: w.Current().Block})
			}),
			tool("Delete", w.Len() > 1, w.Delete),
		},
		{
			tool("Earlier", w.Selected() > 0, func() { w.Move(-1) }),
			tool("Later", w.Selected() < w.Len()-1, func() { w.Move(1) }),
			tool("Generate", true, e.askToGenerate),
		},
	}
}

// galleryButton goes to the gallery and back, where there is no room for both it and the grid.
func (e *editor) galleryButton() widget.Button {
	label := "Blocks"
	if e.browsing {
		label = "Edit"
	}
	return widget.Button{Label: label, Primary: true, Do: func() { e.browsing = !e.browsing }}
}

// gallery lists the pack's blocks. When it is alone on the screen, one click goes back to the grid.
func (e *editor) gallery(area paint.Rect, alone bool) widget.Panel {
	cell := min(104, max(76, area.W/4))
	list := widget.List{
		Key: "Gallery", Count: e.work.Len(), Selected: e.work.Selected(), Select: e.work.Select,
		CellWidth: cell, CellHeight: cell + 20, OneClick: alone, Lasting: true,
		Open: func(int) {
			e.browsing = false
			e.menu.Focus(gridKey)
		},
		Draw: func(i int, r paint.Rect) {
			e.drawThumbnail(r, e.work.Entry(i).Block, e.work.Name(i), i == e.work.Selected())
		},
	}
	return widget.Panel{Area: area, Rows: widget.Column(list), Framed: true}
}

// nameField gives the session each letter as it is typed, so that the draft has it.
func (e *editor) nameField(compact bool) widget.Field {
	return widget.Field{
		Label:       blockNameField,
		Value:       e.work.Current().Name,
		Placeholder: e.work.Name(e.work.Selected()),
		Compact:     compact,
		Change:      func(name string) { e.work.TypeName(plaintext.Name(name)) },
		Set:         func(name string) { e.work.Rename(plaintext.Name(name)) },
		// The shortcuts rest while the name has the focus.
		Enter: func() { e.menu.Focus(gridKey) },
	}
}

// measures is the block's holes, par and ways, in rows of a length.
func (e *editor) measures(across int, size float64) []widget.Row {
	block := e.work.Current().Block
	par := paint.Figure{Caption: "Par", Value: "–", Color: e.canvas.Accent}
	ways := figure("Ways", "–")
	if block.Check() == nil {
		par.Value = fmt.Sprint(block.Par())
		ways.Value = fmt.Sprint(block.Ways())
	}
	return figures(across, size, figure("Holes", fmt.Sprint(block.Holes().Count())), par, ways)
}

// details is a picture of a best way, of a height, and then the share code and the verdict.
func (e *editor) details(height float64) []widget.Row {
	c := &e.canvas
	block := e.work.Current().Block
	bestWay := widget.Picture{Height: height, Draw: func(r paint.Rect) {
		beltview.DrawBlock(c, beltview.GridIn(c, r.CutLeft(r.H)), block, block.BestWay(), c.Edge)
	}}
	copyCode := e.tool("Copy code", true, func() { e.copyText("the share code", "share-code", block.Code()) })
	return []widget.Row{
		{widget.Section("A best way")},
		{bestWay},
		{space(1)},
		{widget.Figure{Figure: figure("Share code", block.Code()), Size: 22}, copyCode},
		{e.verdict()},
	}
}

func (e *editor) verdict() widget.Text {
	c := &e.canvas
	if err := e.work.Current().Block.Check(); err != nil {
		return widget.Text{Text: fmt.Sprintf("It cannot be saved: %v.", err), Style: c.Note(14).In(c.Bad)}
	}
	if twin := e.work.Twin(); twin >= 0 {
		text := fmt.Sprintf("Same shape as %s, up to turning and mirroring.", e.work.Name(twin))
		return widget.Text{Text: text, Style: c.Note(14).In(c.Accent)}
	}
	return widget.Text{Text: "No other block has this shape.", Style: c.Note(14).In(c.Good)}
}

// detailsButton shows the details in a dialog, where they have no column of their own.
func (e *editor) detailsButton() widget.Button {
	return e.tool("Details", true, func() {
		e.showDialog(e.work.Name(e.work.Selected()), func() []widget.Row {
			rows := e.details(min(140, max(70, e.canvas.Area.H-250)))
			// Close shares the verdict's row, so that the dialog fits a phone on its side.
			last := len(rows) - 1
			rows[last] = append(rows[last], widget.Button{Label: "Close", Do: e.pop})
			return rows
		})
	})
}
