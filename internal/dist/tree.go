package main

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"testing/fstest"
	"time"
)

// fileDate is on every file, so that the same source gives the same checksums.
var fileDate = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// A tree is the files of a download, by their paths.
type tree map[string]*fstest.MapFile

func (t tree) add(name string, data []byte) {
	t[name] = &fstest.MapFile{Data: data, Mode: 0o644, ModTime: fileDate}
}

func (t tree) addProgram(name string, data []byte) {
	t[name] = &fstest.MapFile{Data: data, Mode: 0o755, ModTime: fileDate}
}

// asFS adds the folders. Those that a MapFS makes up are read-only, and could not be moved once unpacked.
func (t tree) asFS() fs.FS {
	files := fstest.MapFS{}
	for name, file := range t {
		files[name] = file
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			files[folder] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: fileDate}
		}
	}
	return files
}

// onDisk keeps the files in a temporary folder while another program uses them.
func (t tree) onDisk(use func(folder string) error) (err error) {
	folder, err := os.MkdirTemp("", "dist")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if err := os.CopyFS(folder, t.asFS()); err != nil {
		return err
	}
	return use(folder)
}
