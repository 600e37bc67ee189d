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
		e.testBlock()
	case in.Nav.Has(input.Delete):
		e.work.Delete()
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
	return []paint.Hint{
		{Keys: either("Space", "A"), Does: "Solid or hole"},
		{Keys: either("Ctrl+Z", ""), Does: "Undo"},
		{Keys: either("Ctrl+S", "Start"), Does: "Save"},
		{Keys: either("Esc", "B"), Does: "Menu"},
		{Keys: either("T", "Y"), Does: "Test block"},
		{Keys: either("Shift+T", ""), Does: "Test pack"},
		{Keys: either("PgUp PgDn", "LT RT"), Does: "Block"},
		{Keys: either("Tab", "RB"), Does: "Next control"},
	}
}
