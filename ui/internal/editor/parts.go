package editor

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the editor's buttons and name, which layout.go places.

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

// ofHeight makes a row of buttons.
func ofHeight(height float64, buttons ...widget.Button) (row widget.Row) {
	for _, button := range buttons {
		button.Height = height
		row = append(row, button)
	}
	return row
}

// tools returns the three rows of buttons that change the block and the pack.
func (e *Editor) tools(height float64) []widget.Row {
	solid := e.work.Current().Block.Solid()
	reshape := func(id, label string, to forms.Form) widget.Button {
		return e.tool(id, label, true, func() { e.work.Reshape(to) })
	}
	first := ofHeight(height,
		reshape("turn", "Turn", solid.Turn(1)),
		reshape("mirror", "Mirror", solid.Mirror()),
		reshape("invert", "Invert", solid.Invert()),
	)
	return append([]widget.Row{first}, e.packTools(height, e.newBlock)...)
}

// packTools returns the two rows that a block and an order both have.
func (e *Editor) packTools(height float64, addNew func()) []widget.Row {
	w := e.work
	move := func(id, label string, to int) widget.Button {
		return e.tool(id, label, w.Nearest(to) == to, func() { w.MoveTo(to) })
	}
	return []widget.Row{
		ofHeight(height,
			e.stage.Once(e.tool("new", "New", true, addNew)),
			e.stage.Once(e.tool("copy", "Copy", true, e.duplicate)),
			e.stage.Once(e.tool("delete", "Delete", w.Len() > 1, w.Delete)),
		),
		ofHeight(height,
			move("earlier", "Earlier", w.Selected()-1),
			move("later", "Later", w.Selected()+1),
			e.tool("generate", "Generate", true, e.askToGenerate),
		),
	}
}

func (e *Editor) newBlock() {
	e.add([]conveyor.Entry{{Block: edit.Fresh}}, nil)
	e.browsing = false
}

// newOrder starts one with a part in hand, ready to be laid.
func (e *Editor) newOrder() {
	e.add(nil, []conveyor.Order{edit.FreshOrder()})
	e.browsing = false
	e.showsTools = false
	e.cursorBlock = 0
	e.laying = true
	e.part = conveyor.Part{Shape: conveyor.Corner}
}

func (e *Editor) duplicate() {
	name := plaintext.Name(e.work.Name(e.work.Selected()) + " copy")
	if !e.work.OnOrder() {
		e.add([]conveyor.Entry{{Name: name, Block: e.work.Current().Block}}, nil)
		return
	}
	order := e.work.CurrentOrder()
	e.add(nil, []conveyor.Order{{Name: name, Blocks: order.Blocks, Kit: order.Kit}})
}

func (e *Editor) copyCodeButton() widget.Button {
	return e.stage.Once(e.tool("copy-code", "Copy code", true, e.copyShareCode))
}

// copyShareCode copies a block's code, or the few lines that are an order.
func (e *Editor) copyShareCode() {
	if !e.work.OnOrder() {
		e.desk.CopyText("the share code", "share-code", e.work.Current().Block.Code())
		return
	}
	playable := e.checkPlaces(cannotShare, e.work.Selected(), e.work.Selected()+1)
	if playable {
		alone := conveyor.Pack{Orders: []conveyor.Order{e.work.CurrentOrder()}}
		e.desk.CopyText("the order", "order", codes.PackAsCodes(alone))
	}
}

// nameField gives the session each letter as it is typed, so that the draft has it.
func (e *Editor) nameField(compact bool) widget.Field {
	return widget.Field{
		ID:          nameID,
		Label:       "Name",
		Value:       e.work.GivenName(e.work.Selected()),
		Placeholder: e.work.Name(e.work.Selected()),
		Compact:     compact,
		Change:      func(name string) { e.work.TypeName(plaintext.Name(name)) },
		Set:         func(name string) { e.work.Rename(plaintext.Name(name)) },
		// Enter hands the keys back to the grid, since most shortcuts are off while the name has the focus.
		Enter: func() { e.Menu.Focus(gridID) },
	}
}
