package ui

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
)

// This file sends challenges from one rig to another.

func (r *rig) named(name string) *rig {
	r.profile.Settings.Update(func(s *profile.Settings) { s.Player.Name = name })
	return r
}

// send shares the game on the screen, and returns what that put on the clipboard.
func (r *rig) send() string {
	r.t.Helper()
	code, err := r.press("share", "send").wait(3).desk.Clipboard.Paste()
	if err != nil || code == "" {
		r.t.Fatalf("got %q and %v on the clipboard, want a challenge; the screen says %s", code, err, r.text())
	}
	return code
}

// follow opens a challenge's link, and waits until the player's own games have been looked through.
func (r *rig) follow(code string) *rig {
	r.followLink("challenge=" + code)
	return r.wait(2).settle().settle().wait(stampTicks)
}

// savedFiles returns all that is in the data folder, by name.
func (r *rig) savedFiles() map[string]string {
	r.t.Helper()
	r.settle()
	files := map[string]string{}
	folder := os.DirFS(r.folder)
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		files[path] = string(data)
		return err
	})
	want(r.t, "reading the data folder", err, nil)
	return files
}

func wantSameFiles(t *testing.T, got, wanted map[string]string) {
	t.Helper()
	names := func(files map[string]string) string { return fmt.Sprint(slices.Sorted(maps.Keys(files))) }
	want(t, "the saved files", names(got), names(wanted))
	for name, text := range wanted {
		want(t, name, got[name], text)
	}
}

func isAmongTheReplays(name string) bool {
	return strings.HasPrefix(name, "replays/") || strings.HasSuffix(name, "replay-order.json")
}
