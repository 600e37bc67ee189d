package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/store"
)

// EditFile starts work on a pack file anywhere, from its newest draft if it has
// one. The file need not exist yet, but its folder must. A file with a fault is
// refused with a *conveyor.PackError.
func (p *Profile) EditFile(path string) (*Edit, Opening, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, Opening{}, err
	}
	var opening Opening
	text, info, err := readInPlace(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(path))
	case err == nil:
		const anyoneMayWrite = 0o222
		opening = Opening{Saved: true, ReadOnly: info.Mode().Perm()&anyoneMayWrite == 0}
		opening.Pack, opening.Warnings, err = conveyor.ReadPack(bytes.NewReader(text))
	}
	if err != nil {
		return nil, Opening{}, err
	}
	read := versionOf(text)
	e := &Edit{Path: path, profile: p, version: read, info: info, origin: origin{read}}
	e.takeOverDraft(&opening)
	return e, opening, nil
}

// readInPlace reads one byte more than a pack may have, so that ReadPack can refuse a longer file.
func readInPlace(path string) ([]byte, fs.FileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	text, err := io.ReadAll(io.LimitReader(file, conveyor.MaxPackBytes+1))
	return text, info, errors.Join(err, file.Close())
}

// rereadFile passes over a file that is missing or faulty, as it may be halfway through somebody's editing.
func (e *Edit) rereadFile() (pack conveyor.Pack, changed bool) {
	now, err := os.Stat(e.Path)
	if err != nil || looksUnchanged(e.info, now) {
		return pack, false
	}
	e.info = now
	text, _, err := readInPlace(e.Path)
	if err != nil || versionOf(text) == e.version {
		return pack, false
	}
	pack, _, err = conveyor.ReadPack(bytes.NewReader(text))
	if err != nil {
		return pack, false
	}
	e.version = versionOf(text)
	e.origin = origin{e.version}
	return pack, true
}

func looksUnchanged(before, now fs.FileInfo) bool {
	return before != nil && now.Size() == before.Size() && now.ModTime().Equal(before.ModTime())
}

// writeInPlace saves a pack to any file. A version that it did not grow from is
// kept beside the file, and the notice says where.
func writeInPlace(path string, from origin, pack conveyor.Pack) (notice string, err error) {
	text, err := pack.Format()
	if err != nil {
		return "", err
	}
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if !from.wouldLose(old, text) {
		return "", store.WriteFile(path, text)
	}

	aside := freeNameBeside(path)
	if err := store.WriteFile(aside, old); err != nil {
		return "", err
	}
	err = store.WriteFile(path, text)
	if err != nil && fileHolds(path, old) {
		// The old version is still in place, and another try must not make a second copy.
		return "", errors.Join(err, os.Remove(aside))
	}
	return from.keptNotice(aside), err
}

func freeNameBeside(path string) string {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.changed-%d", path, n)
		if _, err := os.Lstat(aside); err != nil {
			return aside
		}
	}
}

func fileHolds(path string, text []byte) bool {
	held, err := os.ReadFile(path)
	return err == nil && bytes.Equal(held, text)
}
