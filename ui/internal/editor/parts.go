package editor

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the editor's buttons, gallery and name, which layout.go places.

const nameID = "name"

// tool is a button that hands the keys back to the grid after a click, so that Space goes on painting.
func (e *Editor) tool(id, label string, enabled bool, do func()) widget.Button {
	return widget.Button{ID: id, Label: label, Disabled: !enabled, Do: func() {
		if !e.stage.In.Nav.Has(input.Accept) {
			e.Menu.Focus(gridID)
		}
		do()
	}}
}

func (e *Editor) toolbar() widget.Row {
	return widget.Row{
		e.tool("packs", "Packs", true, func() { e.stage.Push(e.packsPage()) }),
		e.tool("undo", "Undo", e.work.CanUndo(), e.work.Undo),
		e.tool("redo", "Redo", e.work.CanRedo(), e.work.Redo),
		e.tool("test", "Test", true, e.askToTest),
	}
}

func (e *Editor) saveButton() widget.Button {
	save := e.tool("save", "Save", true, func() { e.save(nil) })
	save.Primary = e.hasChanges()
	return save
}

// tools returns the three rows of buttons that change the block and the pack.
func (e *Editor) tools(height float64) []widget.Row {
	w := e.work
	solid := w.Current().Block.Solid()
	tool := func(id, label string, enabled bool, do func()) widget.Button {
		button := e.tool(id, label, enabled, do)
		button.Height = height
		return button
	}
	reshape := func(id, label string, to forms.Form) widget.Button {
		return tool(id, label, true, func() { w.Reshape(to) })
	}
	return []widget.Row{
		{
			reshape("turn", "Turn", solid.Turn(1)),
			reshape("mirror", "Mirror", solid.Mirror()),
			reshape("invert", "Invert", solid.Invert()),
		},
		{
			e.stage.Once(tool("new", "New", true, func() { e.add(conveyor.Entry{Block: edit.Fresh}) })),
			e.stage.Once(tool("copy", "Copy", true, e.duplicateBlock)),
			e.stage.Once(tool("delete", "Delete", w.Len() > 1, w.Delete)),
		},
		{
			tool("earlier", "Earlier", w.Selected() > 0, func() { w.Move(-1) }),
			tool("later", "Later", w.Selected() < w.Len()-1, func() { w.Move(1) }),
			tool("generate", "Generate", true, e.askToGenerate),
		},
	}
}

func (e *Editor) duplicateBlock() {
	name := plaintext.Name(e.work.Name(e.work.Selected()) + " copy")
	e.add(conveyor.Entry{Name: name, Block: e.work.Current().Block})
}

func (e *Editor) copyShareCode() {
	e.desk.CopyText("the share code", "share-code", e.work.Current().Block.Code())
}

// galleryButton goes to the gallery and back, where there is no room for both it and the grid.
func (e *Editor) galleryButton() widget.Button {
	label := "Blocks"
	if e.browsing {
		label = "Edit"
	}
	return widget.Button{ID: "browse", Label: label, Primary: true, Do: func() { e.browsing = !e.browsing }}
}

// gallery lists the pack's blocks. When it is alone on the screen, one click goes back to the grid.
func (e *Editor) gallery(area paint.Rect, alone bool) widget.Panel {
	cell := min(104, max(76, area.W/4))
	list := widget.List{
		ID: "gallery", Count: e.work.Len(), Selected: e.work.Selected(), Select: e.work.Select,
		CellWidth: cell, CellHeight: cell + 20, OneClick: alone, Lasting: true,
		Open: func(int) {
			e.browsing = false
			e.Menu.Focus(gridID)
		},
		Draw: func(i int, r paint.Rect) {
			beltview.DrawThumbnail(e.stage.Canvas, r, e.work.Entry(i).Block, e.work.Name(i), i == e.work.Selected())
		},
	}
	return inCabinet(e.stage.Canvas, area, list)
}

// nameField gives the session each letter as it is typed, so that the draft has it.
func (e *Editor) nameField(compact bool) widget.Field {
	return widget.Field{
		ID:          nameID,
		Label:       "Name",
		Value:       e.work.Current().Name,
		Placeholder: e.work.Name(e.work.Selected()),
		Compact:     compact,
		Change:      func(name string) { e.work.TypeName(plaintext.Name(name)) },
		Set:         func(name string) { e.work.Rename(plaintext.Name(name)) },
		// Enter hands the keys back to the grid, since most shortcuts are off while the name has the focus.
		Enter: func() { e.Menu.Focus(gridID) },
	}
}
