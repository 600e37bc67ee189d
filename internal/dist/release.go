package main

import (
	"errors"
	"fmt"
	"os"
)

// A release is the program for one target, with the texts that go into each of its downloads.
type release struct {
	target
	version                   string
	program, readme, licences []byte
}

// A download is a file for players to fetch.
type download struct {
	name string
	data []byte
}

func (t target) release(version string) (release, error) {
	program, errProgram := t.compile(version)
	licences, errLicences := t.licences()
	readme, errReadme := os.ReadFile("README.md")
	err := errors.Join(errProgram, errLicences, errReadme)
	if err == nil && t.os == "windows" {
		program, err = withResources(program, version)
	}
	return release{t, version, program, readme, licences}, err
}

// stem starts the name of each download.
func (r release) stem() string {
	return fmt.Sprintf("conveyor_%s_%s_%s", r.version, r.os, r.arch)
}

// downloads returns the archive, and then whatever else fits the system.
func (r release) downloads(withPackages bool) ([]download, error) {
	archive, err := r.archive()
	if err != nil {
		return nil, err
	}
	all := []download{archive}
	if r.os == "darwin" {
		app, err := r.macApp()
		return append(all, app), err
	}
	if r.os == "linux" && withPackages {
		for _, format := range packageFormats {
			made, err := r.linuxPackage(format)
			if err != nil {
				return nil, err
			}
			all = append(all, made)
		}
	}
	return all, nil
}
