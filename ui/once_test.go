package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestDoubleClickAddsOrDeletesOneBlock(t *testing.T) {
	skipIfShort(t)
	byMouseAndByTouch(t, func(t *testing.T, start func() *rig) {
		for _, tool := range []string{"Delete", "New", "Copy"} {
			once := start().click("Block editor", tool).wait(10)
			twice := start().click("Block editor").doubleClick(tool)
			want(t, "after a double click on "+tool, twice.text(), once.text())
		}
	})
}

func TestDoubleClickWritesOneFile(t *testing.T) {
	for _, c := range []struct {
		button string
		screen *rig
	}{
		{"Back up", newRig(t, Options{}).click("Settings")},
		{"Export", newRig(t, Options{Edit: true}).click("Packs")},
		{"Export", newRig(t, keptSprint(t)).settle()},
		{"Copy codes", newRig(t, Options{Edit: true}).click("Packs")},
		{"Copy code", newRig(t, Options{Edit: true})},
	} {
		r := c.screen
		r.desk.Clipboard = &notepad{broken: os.ErrNotExist}
		// The notice of the first file would catch the second click, so the disk is slow.
		at := r.reach(c.button)
		slow := make(chan struct{})
		r.stallDisk(slow)
		r.doubleClickAt(at)
		close(slow)
		r.settle().settle()
		files, _ := os.ReadDir(filepath.Join(r.folder, "exports"))
		want(t, "files after a double click on "+c.button, len(files), 1)
	}
}
