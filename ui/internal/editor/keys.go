package editor

import (
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func (e *Editor) takeShortcuts() {
	in := e.stage.In
	asksToTest := in.Typed('t') || in.Pressed[input.PadY]
	switch {
	case in.Shortcut == 's', in.Pressed[input.PadStart]:
		e.save(nil)
	case in.Typing:
		// With the focus on a field, the player means every other key for the text.
	case in.Shortcut == 'y', in.Shortcut == 'z' && in.Shift:
		e.work.Redo()
	case in.Shortcut == 'z':
		e.work.Undo()
	case in.Shortcut == 'c':
		e.copyShareCode()
	case in.Shortcut == 'v':
		e.desk.Paste(e.addPasted)
	case asksToTest && in.Shift:
		e.testPack()
	case asksToTest:
		e.testSelected()
	case in.Nav.Has(input.Delete):
		e.work.Delete()
	case in.Typed('['):
		e.work.MoveTo(e.work.Selected() - 1)
	case in.Typed(']'):
		e.work.MoveTo(e.work.Selected() + 1)
	case e.work.OnOrder():
		e.takeKitShortcuts()
	}
}

func (e *Editor) keyHints() []paint.Hint {
	either := e.stage.In.Either
	if e.Menu.Focused() == nameID {
		return []paint.Hint{
			{Keys: either("Enter", "A"), Does: "Edit or finish the name"},
			{Keys: either("Ctrl+S", "Start"), Does: "Save"},
			{Keys: either("Esc", "B"), Does: "Back"},
			{Keys: either("Tab", "RB"), Does: "Next control"},
		}
	}
	if e.work.OnOrder() {
		return e.orderHints()
	}
	return []paint.Hint{
		{Keys: either("Space", "A"), Does: "Solid or hole"},
		{Keys: either("Ctrl+Z", ""), Does: "Undo"},
		{Keys: either("Ctrl+S", "Start"), Does: "Save"},
		{Keys: either("Esc", "B"), Does: "Menu"},
		{Keys: either("T", "Y"), Does: "Test block"},
		{Keys: either("Shift+T", ""), Does: "Test pack"},
		{Keys: either("PgUp PgDn", "LT RT"), Does: "Block"},
		{Keys: either("[ ]", ""), Does: "Move it"},
		{Keys: either("Tab", "RB"), Does: "Next control"},
	}
}

func (e *Editor) orderHints() []paint.Hint {
	either := e.stage.In.Either
	accept := "Solid or hole"
	if e.laying {
		accept = "Lay or lift"
	}
	return []paint.Hint{
		{Keys: either("Space", "A"), Does: accept},
		{Keys: either("Q E", "LS RS"), Does: "Part"},
		{Keys: either("R", "X"), Does: "Turn it"},
		{Keys: either("- +", ""), Does: "Count"},
		{Keys: either("Ctrl+Z", ""), Does: "Undo"},
		{Keys: either("Ctrl+S", "Start"), Does: "Save"},
		{Keys: either("Esc", "B"), Does: "Menu"},
		{Keys: either("T", "Y"), Does: "Test order"},
		{Keys: either("Tab", "RB"), Does: "Next control"},
	}
}
