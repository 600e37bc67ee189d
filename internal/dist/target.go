package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A target is a platform to build for.
type target struct{ os, arch string }

var (
	browser  = target{"js", "wasm"}
	desktops = []target{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
	}
)

const (
	mainPackage  = "./cmd/conveyor"
	crashPackage = "github.com/conveyor/conveyor/internal/crash"
	licencesFile = "THIRD_PARTY_LICENSES.txt"
)

// goTool runs the go command for the target, and returns what it printed.
func (t target) goTool(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", arguments[0], t.os, t.arch, err)
	}
	return strings.TrimSpace(string(out)), nil
}

func (t target) compile(version string) (program []byte, err error) {
	folder, err := os.MkdirTemp("", "dist")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "program")
	// -s and -w leave out the symbols and the debugger's tables.
	linkFlags := fmt.Sprintf("-s -w -X main.version=%s -X %s.version=%[1]s", version, crashPackage)
	if t.os == "windows" {
		// Without this, a console opens beside the game.
		linkFlags += " -H windowsgui"
	}
	arguments := []string{"build", "-trimpath", "-ldflags", linkFlags, "-o", path}
	if t == browser {
		arguments = append(arguments, smallerDownload()...)
	}
	if _, err := t.goTool(append(arguments, mainPackage)...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// smallerDownload returns the flags that turn inlining off where speed does not matter, since it makes WebAssembly
// much larger. For each package the last flag that matches it counts.
func smallerDownload() (flags []string) {
	const module = "github.com/conveyor/conveyor/"
	// Ebitengine brings in most of the libraries here, to compile its shaders.
	quiet := []string{
		module + "...", "github.com/BurntSushi/...", "github.com/hajimehoshi/ebiten/v2/internal/shader...",
		"archive/...", "encoding/gob", "encoding/json", "go/...", "log/...", "math/big", "net/...", "os/...",
		"reflect", "regexp/...", "text/...", "time",
	}
	// These have the inner loops of drawing, sound and searching.
	busy := []string{
		"forms", "tetris/...", "internal/rng", "internal/bot/...",
		"ui/internal/paint", "ui/internal/sound", "ui/internal/theme",
	}
	for _, pattern := range quiet {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range busy {
		flags = append(flags, "-gcflags="+module+pattern+"=")
	}
	return flags
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// licences gathers those of Go, of the font, and of every module in the program.
func (t target) licences() ([]byte, error) {
	const nameAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	modules, err := t.goTool("list", "-deps", "-f", nameAndFolder, mainPackage)
	if err != nil {
		return nil, err
	}
	root, err := t.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	font, err := os.ReadFile("assets/fonts/OFL.txt")
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("==== Manrope ====\n\n" + string(font))
	// There is a line for each package, so a module may be listed many times.
	lines := append(strings.Split(modules, "\n"), "Go\t"+root)
	slices.Sort(lines)
	for _, line := range slices.Compact(lines) {
		name, folder, _ := strings.Cut(line, "\t")
		if err := appendLicences(text, name, folder); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

func appendLicences(text *bytes.Buffer, name, folder string) error {
	files, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool {
		return file.IsDir() || !licenceName.MatchString(file.Name())
	})
	if len(files) == 0 {
		return fmt.Errorf("%s has no licence file, so it cannot be shipped", name)
	}
	for _, file := range files {
		licence, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(text, "\n==== %s: %s ====\n\n%s", name, file.Name(), licence)
	}
	return nil
}
