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
)

// writeDownloads replaces the downloads in a folder, and their list of checksums.
func writeDownloads(out, version string, targets []target, withPackages bool) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	if err := removeOldArchives(out); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range targets {
		r, err := t.release(version)
		if err != nil {
			return err
		}
		downloads, err := r.downloads(withPackages)
		if err != nil {
			return err
		}
		for _, d := range downloads {
			path := filepath.Join(out, d.name)
			if err := os.WriteFile(path, d.data, 0o644); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(d.data), d.name)
			announce(path, len(d.data))
		}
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

// archive packs the program with its README and licences.
func (r release) archive() (download, error) {
	folder := r.stem() + "/"
	files := tree{}
	files.add(folder+"README.md", r.readme)
	files.add(folder+licencesFile, r.licences)
	if r.os == "windows" {
		files.addProgram(folder+"conveyor.exe", r.program)
		data, err := zipped(files.asFS())
		return download{r.stem() + ".zip", data}, err
	}
	files.addProgram(folder+"conveyor", r.program)
	data, err := tarGz(files.asFS())
	return download{r.stem() + ".tar.gz", data}, err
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
