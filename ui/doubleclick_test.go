package ui

import (
	"strings"
	"testing"
)

// byMouseAndByTouch runs a test in a desktop's window and on a phone.
func byMouseAndByTouch(t *testing.T, test func(t *testing.T, start func() *rig)) {
	t.Run("mouse", func(t *testing.T) {
		test(t, func() *rig { return newRig(t, Options{}) })
	})
	t.Run("touch", func(t *testing.T) {
		test(t, func() *rig {
			r := newRig(t, Options{Width: 390, Height: 844})
			r.byTouch = true
			return r
		})
	})
}

// textAboveTheFolder leaves out the data folder's name, which differs from rig to rig.
func (r *rig) textAboveTheFolder() string {
	text, _, _ := strings.Cut(r.text(), "Your data")
	return text
}

func TestDoubleClickDoesNotActOnTheNextScreen(t *testing.T) {
	skipIfShort(t)
	byMouseAndByTouch(t, func(t *testing.T, start func() *rig) {
		for _, path := range [][]string{
			{"Conveyor"},
			{"Tetris"},
			{"Settings"},
			{"Controls"},
			{"Block editor"},
			{"Block editor", "Generate", "Add it"},
			{"Block editor", "Packs"},
			{"Block editor", "New", "Packs", "Restore", "Restore"},
			{"Settings", "Tetris handling", "Back"},
		} {
			before, last := path[:len(path)-1], path[len(path)-1]
			once := start().click(before...).click(last).wait(10)
			twice := start().click(before...).doubleClick(last)
			want(t, "after a double click on "+last, twice.textAboveTheFolder(), once.textAboveTheFolder())
		}
	})
}

func TestDoubleClickOnCreateOrDeletePaintsNothing(t *testing.T) {
	skipIfShort(t)
	naming := func() *rig { return newRig(t, Options{Edit: true}).click("Packs", "New pack").write("Night") }
	want(t, "after Create", naming().doubleClick("Create").text(), naming().click("Create").wait(10).text())

	asking := func() *rig { return naming().click("Create", "Packs", "Delete") }
	want(t, "after Delete", asking().doubleClick("Delete").text(), asking().click("Delete").wait(10).text())
}

func TestDoubleClickWithinAScreenIsTwoClicks(t *testing.T) {
	skipIfShort(t)
	byMouseAndByTouch(t, func(t *testing.T, start func() *rig) {
		slowly := start().click("Tetris", "Mode").wait(60).click("Mode")
		quickly := start().click("Tetris").doubleClick("Mode")
		want(t, "the screen", quickly.text(), slowly.text())
	})
}
