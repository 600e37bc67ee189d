//go:build unix

package store_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/conveyor/conveyor/internal/store"
)

func fileWithMode(t *testing.T, mode fs.FileMode) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "pack")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	must(t, os.Chmod(path, mode))
	return path
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func infoOf(t *testing.T, path string) fs.FileInfo {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	return info
}

func TestWriteFileRefusesAReadOnlyFile(t *testing.T) {
	path := fileWithMode(t, 0o444)
	want(t, "error", fmt.Sprint(store.WriteFile(path, []byte("new"))), "the file is read-only")
	want(t, "text", textOf(t, path), "old")
}

func TestWriteFileFollowsTheUmaskOnlyForANewFile(t *testing.T) {
	usualMask := syscall.Umask(0o027)
	defer syscall.Umask(usualMask)
	old := fileWithMode(t, 0o664)
	for path, mode := range map[string]fs.FileMode{old: 0o664, old + "-new": 0o640} {
		must(t, store.WriteFile(path, []byte("new")))
		want(t, "mode of "+path, infoOf(t, path).Mode(), mode)
	}
	left, err := os.ReadDir(filepath.Dir(old))
	must(t, err)
	want(t, "files in the folder", len(left), 2)
}

func TestWriteFileWritesThroughLinks(t *testing.T) {
	folder := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(folder, "deep", "down"), 0o755))
	must(t, os.Symlink("deep/down", filepath.Join(folder, "short")))
	must(t, os.Symlink("../target", filepath.Join(folder, "deep", "down", "second")))
	link := filepath.Join(folder, "first")
	must(t, os.Symlink("short/second", link))

	// The target is missing the first time.
	for _, text := range []string{"one", "two"} {
		must(t, store.WriteFile(link, []byte(text)))
		want(t, "the link's type", infoOf(t, link).Mode().Type(), fs.ModeSymlink)
		want(t, "the target", textOf(t, filepath.Join(folder, "deep", "target")), text)
	}
}

func TestWriteFileRefusesWhatIsNoFile(t *testing.T) {
	folder := t.TempDir()
	loop := filepath.Join(folder, "loop")
	must(t, os.Symlink("loop", loop))
	pipe := filepath.Join(folder, "pipe")
	must(t, syscall.Mkfifo(pipe, 0o644))
	want(t, "a link to itself", fmt.Sprint(store.WriteFile(loop, nil)), "its links go round in a circle")
	want(t, "a pipe", fmt.Sprint(store.WriteFile(pipe, nil)), "it is not an ordinary file")
}

func TestWriteFileKeepsTheOwner(t *testing.T) {
	path := fileWithMode(t, 0o666)
	if err := os.Chown(path, 1234, 5678); err != nil {
		t.Skip("only root can give a file away: ", err)
	}
	must(t, store.WriteFile(path, []byte("new")))
	owner := infoOf(t, path).Sys().(*syscall.Stat_t)
	want(t, "owner and group", fmt.Sprint(owner.Uid, owner.Gid), "1234 5678")
	want(t, "text", textOf(t, path), "new")
}
