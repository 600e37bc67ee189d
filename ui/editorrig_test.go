package ui

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/conveyor/conveyor/internal/store"
)

// The pack starts as 8FFF. Space in the editor makes that 0FFF, and Down and Space makes it 87FF.
const (
	firstVersion = "title: Mine\ncodes: 8FFF\n"
	newerVersion = "title: Mine\n// Changed by hand.\ncodes: F9BF\n"
)

// In ticks: how long a change may wait to be kept as a draft, and one made elsewhere to be noticed.
const (
	draftEvery = 20
	lookEvery  = 120
)

func writePackFile(t testing.TB, path, text string) {
	t.Helper()
	want(t, "making the folder", os.MkdirAll(filepath.Dir(path), 0o755), nil)
	want(t, "writing", os.WriteFile(path, []byte(text), 0o644), nil)
}

func readPackFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	want(t, "reading", err, nil)
	return string(text)
}

// A packPlace is a pack's file, and the options that open the editor on it.
type packPlace struct {
	t       *testing.T
	file    string
	options Options
}

func packInProfile(t *testing.T) packPlace {
	r := newRig(t, Options{})
	file := filepath.Join(r.folder, "packs", "mine.blocks")
	writePackFile(t, file, firstVersion)
	r.profile.ChoosePack("mine")
	r.settle()
	return packPlace{t, file, Options{Edit: true, DataDir: r.folder}}
}

func packOutside(t *testing.T) packPlace {
	file := filepath.Join(t.TempDir(), "mine.blocks")
	writePackFile(t, file, firstVersion)
	return packPlace{t, file, Options{EditFile: file, DataDir: t.TempDir()}}
}

func inBothPlaces(t *testing.T, test func(t *testing.T, place packPlace)) {
	t.Run("profile", func(t *testing.T) { test(t, packInProfile(t)) })
	t.Run("file", func(t *testing.T) { test(t, packOutside(t)) })
}

// open starts another copy of the game, in the editor.
func (p packPlace) open() *rig { return newRig(p.t, p.options) }

// keptVersions returns the text of every file beside the pack's.
func (p packPlace) keptVersions() string {
	files, err := filepath.Glob(filepath.Join(filepath.Dir(p.file), "*"))
	want(p.t, "listing", err, nil)
	var texts []string
	for _, file := range files {
		if file != p.file {
			texts = append(texts, readPackFile(p.t, file))
		}
	}
	return strings.Join(texts, "|")
}

// newerAsKept is what a save keeps of newerVersion. Among the player's packs, that needs a title of its own.
func (p packPlace) newerAsKept() string {
	if p.options.EditFile != "" {
		return newerVersion
	}
	return strings.Replace(newerVersion, "title: Mine", "title: Mine 2", 1)
}

func (p packPlace) draftFiles() int {
	entries, err := store.Open(p.options.DataDir).List("drafts")
	want(p.t, "listing", err, nil)
	return len(entries)
}

// refuseSaves makes saving the pack fail, until the function that it returns is called.
func (p packPlace) refuseSaves(r *rig) (allow func()) {
	r.settle()
	if p.options.EditFile != "" {
		want(p.t, "making it read-only", os.Chmod(p.file, 0o444), nil)
		return func() { want(p.t, "making it writable", os.Chmod(p.file, 0o644), nil) }
	}
	files := r.profile.Store.Files
	r.profile.Store.Files = noRoomForPack{files}
	return func() { r.settle().profile.Store.Files = files }
}

type noRoomForPack struct{ store.Files }

func (d noRoomForPack) Write(name string, data []byte) error {
	if name == "packs/mine.blocks" {
		return syscall.ENOSPC
	}
	return d.Files.Write(name, data)
}

// stallDisk holds up all saving until the channel is closed.
func (r *rig) stallDisk(until chan struct{}) {
	r.profile.Store.Go(store.Job{Unlocked: true, Run: func() error {
		<-until
		return nil
	}})
}

// paintAndDraft presses keys in the editor, and waits until the draft is on disk.
func (r *rig) paintAndDraft(keys string) *rig { return r.keys(keys).wait(draftEvery).settle() }

func (r *rig) savePack() *rig { return r.keys("ControlLeft+S").settle() }

func (r *rig) discardChanges() *rig { return r.keys("Escape").press("discard").settle() }

// catchUp leaves a copy of the game open for long enough to notice what others have done.
func (r *rig) catchUp() *rig {
	r.profile.Refresh()
	r.stage.Reenter()
	return r.wait(lookEvery).settle()
}

func (r *rig) doesNotShow(text string) *rig {
	r.t.Helper()
	return r.lacks(text)
}

func (r *rig) hasNoDraft() *rig {
	r.t.Helper()
	return r.doesNotShow("unsaved").doesNotShow(", changed")
}
