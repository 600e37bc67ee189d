package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestAnOpenedFileIsTakenForWhatItHolds(t *testing.T) {
	opened := func(name, text string) *rig {
		path := filepath.Join(t.TempDir(), name)
		want(t, "writing "+name, os.WriteFile(path, []byte(text), 0o600), nil)
		return newRig(t, Options{OpenFile: path}).settle().wait(2).settle()
	}
	var backup []byte
	from := newRig(t, Options{})
	from.profile.BackUp(func(text []byte, err error) {
		want(t, "backing up", err, nil)
		backup = text
	})
	from.settle()

	opened("a.replay", fmt.Sprintf(sprintReplay, "")).watching()
	opened("a.blocks", "title: Night shift\ncodes: 8D73 F9BF").sees("Night shift", "A pack of 2 blocks.")
	opened("a.backup", string(backup)).sees("Merge")
	opened("other.blocks", "another program's file").sees("Could not open other.blocks")
}
