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

func writeArchives(out, version string, targets []target) error {
	old, _ := filepath.Glob(filepath.Join(out, "conveyor_*_*_*.*"))
	err := os.MkdirAll(out, 0o755)
	for _, name := range old {
		err = errors.Join(err, os.Remove(name))
	}
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range targets {
		name, archive, err := t.archive(version)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s, %.1f MB\n", filepath.Join(out, name), float64(len(archive))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), sums.Bytes(), 0o644)
}

func (t target) archive(version string) (name string, data []byte, err error) {
	program, errProgram := t.compile(version)
	licences, errLicences := t.licences()
	readme, errReadme := os.ReadFile("README.md")
	if err := errors.Join(errProgram, errLicences, errReadme); err != nil {
		return "", nil, err
	}
	stem, programName, extension, pack := fmt.Sprintf("conveyor_%s_%s_%s", version, t.os, t.arch), "conveyor", ".tar.gz", tarGz
	if t.os == "windows" {
		programName, extension, pack = "conveyor.exe", ".zip", zipped
	}
	// A fixed date makes the same source give the same checksums.
	date := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	data, err = pack(fstest.MapFS{
		stem:                      {Mode: fs.ModeDir | 0o755, ModTime: date},
		stem + "/" + programName:  {Data: program, Mode: 0o755, ModTime: date},
		stem + "/README.md":       {Data: readme, Mode: 0o644, ModTime: date},
		stem + "/" + licencesFile: {Data: licences, Mode: 0o644, ModTime: date},
	})
	return stem + extension, data, err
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
