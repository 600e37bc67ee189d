//go:build !js

package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// Open returns the Files in a folder, or in the platform's usual one for "".
// Nothing is made until something is written.
func Open(folder string) Files {
	if folder == "" {
		folder = filepath.Join(xdg.DataHome, "conveyor")
	}
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return disk(folder)
}

// A disk is the Files in the folder with this path.
type disk string

// folderMode is that of a new folder, before the umask.
const folderMode = 0o755

func (d disk) Where(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

func (d disk) SmallQuota() bool { return false }

func (d disk) open(name string) (*os.File, error) {
	file, err := os.Open(d.Where(name))
	if errors.Is(err, syscall.ENOTDIR) {
		err = fs.ErrNotExist
	}
	return file, err
}

func (d disk) Head(name string, length int) ([]byte, error) {
	file, err := d.open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(length)))
	return data, errors.Join(err, file.Close())
}

func (d disk) Read(name string, limit int64) ([]byte, error) {
	file, err := d.open(name)
	if err != nil {
		return nil, err
	}
	data, err := plaintext.ReadAll(file, limit)
	return data, errors.Join(err, file.Close())
}

func (d disk) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(d.Where(name)), folderMode); err != nil {
		return err
	}
	if strings.HasPrefix(name, SpareOf("")) && hasOtherNames(d.Where(name)) {
		// WriteFile writes another person's file in place, which would change it under its other names too.
		return Cause(replace(d.Where(name), nil, data))
	}
	return WriteFile(d.Where(name), data)
}

func (d disk) Link(spare, name string) error {
	if isLink(d.Where(spare)) {
		// What it leads to is not the game's alone.
		return errNotAFile
	}
	if err := os.MkdirAll(filepath.Dir(d.Where(name)), folderMode); err != nil {
		return err
	}
	return os.Link(d.Where(spare), d.Where(name))
}

func (d disk) Rename(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(d.Where(to)), folderMode); err != nil {
		return err
	}
	return robustio.Rename(d.Where(from), d.Where(to))
}

func (d disk) Remove(name string) error {
	err := os.Remove(d.Where(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case robustio.IsEphemeralError(err):
		// On Windows a file cannot be removed while anyone is reading it, so this waits a little.
		return robustio.RemoveAll(d.Where(name))
	}
	return err
}

func (d disk) List(folder string) (entries []Entry, err error) {
	listed, err := os.ReadDir(d.Where(folder))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	for _, file := range listed {
		if info, err := file.Info(); err == nil && !info.IsDir() {
			entries = append(entries, Entry{file.Name(), info.Size()})
		}
	}
	return entries, err
}

func (d disk) Lock() (func(), error) {
	if err := os.MkdirAll(string(d), folderMode); err != nil {
		return nil, err
	}
	lock := flock.New(d.Where(".lock"))
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	// The system drops the lock with the process, so a failed unlock cannot last.
	return func() { _ = lock.Unlock() }, nil
}
