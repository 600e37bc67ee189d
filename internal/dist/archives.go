package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"
	"time"
)

// writeArchives replaces the archives in a folder, and their list of checksums.
func writeArchives(out, version string, targets []target) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	if err := removeOldArchives(out); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range targets {
		name, archive, err := t.archive(version)
		if err != nil {
			return err
		}
		path := filepath.Join(out, name)
		if err := os.WriteFile(path, archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		announce(path, len(archive))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), sums.Bytes(), 0o644)
}

func removeOldArchives(out string) (err error) {
	// The only error is a bad pattern, which finds nothing to remove.
	old, _ := filepath.Glob(filepath.Join(out, "conveyor_*_*_*.*"))
	for _, path := range old {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// archive builds the program, and packs it with its README and licences.
func (t target) archive(version string) (name string, data []byte, err error) {
	program, errProgram := t.compile(version)
	licences, errLicences := t.licences()
	readme, errReadme := os.ReadFile("README.md")
	if err := errors.Join(errProgram, errLicences, errReadme); err != nil {
		return "", nil, err
	}
	stem := fmt.Sprintf("conveyor_%s_%s_%s", version, t.os, t.arch)
	programName := "conveyor"
	if t.os == "windows" {
		programName += ".exe"
	}
	// A fixed date makes the same source give the same checksums.
	date := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	files := fstest.MapFS{
		stem:                      {Mode: fs.ModeDir | 0o755, ModTime: date},
		stem + "/" + programName:  {Data: program, Mode: 0o755, ModTime: date},
		stem + "/README.md":       {Data: readme, Mode: 0o644, ModTime: date},
		stem + "/" + licencesFile: {Data: licences, Mode: 0o644, ModTime: date},
	}
	if t.os == "windows" {
		data, err = zipped(files)
		return stem + ".zip", data, err
	}
	data, err = tarGz(files)
	return stem + ".tar.gz", data, err
}

func zipped(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := errors.Join(w.AddFS(files), w.Close())
	return archive.Bytes(), err
}

func tarGz(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	if err := errors.Join(w.AddFS(files), w.Close()); err != nil {
		return nil, err
	}
	return compress(archive.Bytes())
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}
