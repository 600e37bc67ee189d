package ui

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
)

// atName opens the editor with the focus on Name, whose text is "Ledge".
func atName(t *testing.T) *rig {
	return newRig(t, Options{Edit: true}).click("Name").keys("Escape")
}

func TestOneLetterOfANameIsMended(t *testing.T) {
	t.Run("Enter", func(t *testing.T) {
		atName(t).keys("Enter Backspace").write("r").keys("Enter").sees("Ledgr")
	})
	t.Run("click", func(t *testing.T) {
		r := newRig(t, Options{Edit: true})
		name := r.label("Ledge")
		r.clickAt(name.Area.Corner()).keys("Delete").write("W").keys("Enter").sees("Wedge")
	})
	t.Run("tap", func(t *testing.T) {
		r := newRig(t, Options{Edit: true, Width: 390, Height: 844})
		r.byTouch = true
		r.click("Name").wait(afterATap).click("Caret left", "Erase", "b").inspect("keyboard")
		r.click("Done").sees("Ledbe")
	})
	t.Run("gamepad", func(t *testing.T) {
		r := atName(t).pad(input.PadA, input.PadLeftBumper, input.PadX, input.PadA, input.PadStart)
		r.sees("Ledqe")
	})
}

func TestSuggestedTitleIsReplacedOrMended(t *testing.T) {
	r := newRig(t, Options{Edit: true}).click("Packs", "New pack").write("Night").keys("Enter").sees("Night, 1 block")
	suggestion := r.click("Packs", "New pack").wait(afterATap).label("My pack")
	r.clickAt(suggestion.Area.Corner()).write("Oh ").keys("Enter").sees("Oh My pack, 1 block")
}

func TestNameBeingTypedIsInTheDraft(t *testing.T) {
	r := atName(t).keys("Enter End").write("r").wait(draftEvery)
	r.restart(Options{Edit: true}).sees("Ledger", "changed")
}

func TestTypedNameIsOneUndoAndEscLeavesNone(t *testing.T) {
	r := atName(t).keys("Enter End").write("r").write("s").keys("Enter").sees("Ledgers")
	r.keys("ControlLeft+Z").lacks("changed")

	r.click("Name").write("xyz").wait(draftEvery).keys("Escape").wait(draftEvery)
	r.lacks("changed")
	r.restart(Options{Edit: true}).lacks("changed")
	r.click("Redo").sees("Ledgers")
}

func TestNoShortcutButSaveFiresWhileNameHasTheFocus(t *testing.T) {
	r := newRig(t, Options{Edit: true}).keys("Space").click("Name").keys("Escape")
	r.keys("Delete").sees("60 blocks")
	r.keys("ControlLeft+Z").sees("0FFF")
	r.pad(input.PadY).sees("Block editor")
	r.keys("ControlLeft+C").wait(2).lacks("Copied")
	r.write("t").sees("Block editor").write("op").keys("ControlLeft+S").settle().sees("top", "Saved.")
}
