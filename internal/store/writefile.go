//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

var (
	errReadOnly = errors.New("the file is read-only")
	errNotAFile = errors.New("it is not an ordinary file")
	errLinkLoop = errors.New("its links go round in a circle")
)

// WriteFile replaces any file atomically, and otherwise acts like a plain
// write: it goes through links, refuses a read-only file, keeps a file's mode
// and owner, and gives a new one the mode that the umask allows.
func WriteFile(path string, data []byte) error {
	path, err := followLinks(path)
	if err != nil {
		return Cause(err)
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Cause(replace(path, nil, data))
	case err != nil:
		return Cause(err)
	case !old.Mode().IsRegular():
		return errNotAFile
	case !writable(path, old):
		return errReadOnly
	}
	return Cause(replace(path, old, data))
}

// followLinks returns the file that a path leads to. Unlike with filepath.EvalSymlinks, it need not exist yet.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		if !isLink(path) {
			return path, nil
		}
		target, err := os.Readlink(path)
		switch {
		case err != nil:
			return "", err
		case filepath.IsAbs(target):
			path = target
		default:
			// Join would cancel a ".." against the name before it, which may itself be a link.
			path = folder + string(filepath.Separator) + target
		}
	}
	return "", errLinkLoop
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().Type() == fs.ModeSymlink
}

// writable has to be asked, because a rename needs no right to the file that it replaces.
func writable(path string, info fs.FileInfo) bool {
	// Root may open anything, but a file with no write bit is meant to stay as it is.
	const anyoneMayWrite = 0o222
	if info.Mode().Perm()&anyoneMayWrite == 0 {
		return false
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return !errors.Is(err, fs.ErrPermission)
	}
	return file.Close() == nil
}

// replace writes a temporary file and renames it. Old is nil if there is no file yet.
func replace(path string, old fs.FileInfo, data []byte) error {
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".conveyor-%016x.tmp", rand.Uint64()))
	// After a rename there is nothing to remove, and after a failure the first error is the one to tell.
	defer func() { _ = os.Remove(temporary) }()

	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	if err := writeAndSync(temporary, os.O_CREATE|os.O_EXCL, mode, data); err != nil {
		return err
	}
	if old != nil {
		if copyOwner(temporary, old) != nil {
			// Only a write in place keeps another person's file theirs. A crash leaves the whole text beside it.
			return writeAndSync(path, os.O_TRUNC, mode, data)
		}
		if err := copyMode(temporary, old); err != nil {
			return err
		}
	}
	// This tries again for a while on Windows, where a rename fails if anyone is reading the file.
	return robustio.Rename(temporary, path)
}

// copyMode puts back what the umask took. It asks first, as some file systems refuse any change of mode.
func copyMode(path string, old fs.FileInfo) error {
	info, err := os.Stat(path)
	if err != nil || info.Mode() == old.Mode() {
		return err
	}
	return os.Chmod(path, old.Mode())
}

func writeAndSync(path string, flags int, mode fs.FileMode, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
