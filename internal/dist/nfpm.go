package main

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// nfpm writes the Linux packages. It is run as a tool, so that its many modules stay out of go.mod.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

const packageDescription = `Puzzle game of blocks on a belt
Incomplete blocks ride a belt, and you drag and turn parts to fill them
before they reach the gate. The same menu has Tetris, games for two
players, and an editor for the blocks.`

// nfpmConfig is written as JSON, which nfpm reads as the YAML that it also is.
type nfpmConfig struct {
	Name          string      `json:"name"`
	Arch          string      `json:"arch"`
	Version       string      `json:"version"`
	VersionSchema string      `json:"version_schema"`
	Release       string      `json:"release"`
	Section       string      `json:"section"`
	Maintainer    string      `json:"maintainer"`
	Homepage      string      `json:"homepage"`
	Description   string      `json:"description"`
	Date          time.Time   `json:"mtime"`
	Depends       []string    `json:"depends"`
	Recommends    []string    `json:"recommends"`
	Contents      []nfpmEntry `json:"contents"`
	RPM           struct {
		// BuildHost would otherwise be the name of the machine that built the package.
		BuildHost string `json:"buildhost"`
	} `json:"rpm"`
}

type nfpmEntry struct {
	Source      string `json:"src,omitempty"`
	Destination string `json:"dst"`
	Type        string `json:"type,omitempty"`
	Info        struct {
		Mode fs.FileMode `json:"mode"`
	} `json:"file_info"`
}

func (r release) linuxPackage(format packageFormat) (download, error) {
	made := download{name: r.stem() + "." + format.name}
	files, err := r.linuxFiles(format, runGame)
	if err != nil {
		return made, err
	}
	err = files.onDisk(func(folder string) error {
		config, err := json.Marshal(r.nfpmConfig(format, files, folder))
		if err != nil {
			return err
		}
		configPath, packagePath := filepath.Join(folder, "nfpm.json"), filepath.Join(folder, made.name)
		if err := os.WriteFile(configPath, config, 0o644); err != nil {
			return err
		}
		_, err = thisMachine.goTool("run", nfpm, "package", "--config", configPath, "--target", packagePath)
		if err != nil {
			return err
		}
		made.data, err = os.ReadFile(packagePath)
		return err
	})
	return made, err
}

// nfpmConfig describes a package of some files that are in a folder.
func (r release) nfpmConfig(format packageFormat, files tree, folder string) nfpmConfig {
	config := nfpmConfig{
		Name: "conveyor", Arch: r.arch, Section: "games", Description: packageDescription,
		Version: packageVersion(r.version), VersionSchema: "none", Release: "1", Date: fileDate,
		Maintainer: "Conveyor maintainers <maintainers@users.noreply.conveyor.example>",
		Homepage:   "https://github.com/conveyor/conveyor",
		Depends:    format.depends, Recommends: format.recommends,
	}
	config.RPM.BuildHost = "localhost"
	for _, name := range format.ownFolders {
		entry := nfpmEntry{Destination: "/" + name, Type: "dir"}
		entry.Info.Mode = 0o755
		config.Contents = append(config.Contents, entry)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry := nfpmEntry{Source: filepath.Join(folder, name), Destination: "/" + name}
		entry.Info.Mode = files[name].Mode
		config.Contents = append(config.Contents, entry)
	}
	return config
}
