package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
)

const (
	pageFolder = "assets/web"
	// previewPicture is what other sites and apps show beside a link to this one.
	previewPicture = "docs/pictures/conveyor.png"
)

// templates are the files that are filled in with a site.
var templates = []string{"index.html", "manifest.json", "worker.js"}

// installIcons are fetched by a browser that installs the site, so they need not add to every first visit.
var installIcons = []string{"icon-192.png", "icon.png", "icon-maskable.png", "icon-apple.png"}

// site is what the page's templates are told.
type site struct {
	// Version is a hash of every file, so any change is a new one to caches.
	Version string
	// Release is the version that people know.
	Release string
	// Address is where the site will be published, with a slash at its end, or is empty if that is not known.
	Address string
	// Path is that of Address, and is the installed app's id. Browsers read an id from the host's root, so "./" would
	// make all copies on a host one app. They take an empty id to mean the page's own folder.
	Path string
	// Game is the name of the compressed program.
	Game                 string
	Bytes, UnpackedBytes int
	// Integrity has the game's hashes, compressed and not, as fetch takes them.
	Integrity string
	// Files are what the worker keeps for offline play, besides the page and the game.
	Files []string
}

// writeSite replaces a folder with the page and the game.
func writeSite(out, version, address string) error {
	files, s, err := buildSite(version, address)
	if err != nil {
		return err
	}
	err = errors.Join(os.RemoveAll(out), os.MkdirAll(out, 0o755))
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(out, name), data, 0o644))
	}
	announce(out, s.Bytes)
	return err
}

// buildSite compiles the game, and returns every file of the site by its name.
func buildSite(version, address string) (files map[string][]byte, s site, err error) {
	home, err := parseAddress(address)
	if err != nil {
		return nil, s, err
	}
	files, err = pageFiles()
	if err != nil {
		return nil, s, err
	}
	program, err := browser.compile(version)
	if err != nil {
		return nil, s, err
	}
	program, err = joinData(program)
	if err != nil {
		return nil, s, err
	}
	game, err := compress(program)
	if err != nil {
		return nil, s, err
	}
	s = describe(files, game, home)
	s.Release = version
	s.UnpackedBytes = len(program)
	s.Integrity = integrity(game) + " " + integrity(program)
	markScripts(files, s.Version)
	for _, name := range templates {
		files[name], err = fillTemplate(files[name], s)
		if err != nil {
			return nil, s, err
		}
	}
	files[s.Game] = game
	files[licencesFile], err = browser.licences()
	if err != nil {
		return nil, s, err
	}
	files["preview.png"], err = os.ReadFile(previewPicture)
	return files, s, err
}

// parseAddress reads the address of the site's folder, which may be empty.
func parseAddress(address string) (*url.URL, error) {
	if address == "" {
		return &url.URL{}, nil
	}
	home, err := url.Parse(strings.TrimSuffix(strings.TrimSuffix(address, "/index.html"), "/") + "/")
	onTheWeb := err == nil && (home.Scheme == "https" || home.Scheme == "http") && home.Host != ""
	if !onTheWeb || home.User != nil || strings.ContainsAny(address, "?#") {
		return nil, fmt.Errorf("address %q must be that of a folder, such as https://example.com/conveyor/", address)
	}
	return home, nil
}

// pageFiles reads the page, and the script that comes with this version of Go.
func pageFiles() (map[string][]byte, error) {
	root, err := browser.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	paths, _ := filepath.Glob(filepath.Join(pageFolder, "*"))
	if len(paths) == 0 {
		return nil, errors.New("there is no " + pageFolder + " here; run this from the project's root")
	}
	files := map[string][]byte{}
	paths = append(paths, filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	for _, path := range paths {
		files[filepath.Base(path)], err = os.ReadFile(path)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// describe gives the site its version, and lists its files under the names that the page asks for.
func describe(files map[string][]byte, game []byte, home *url.URL) site {
	names := slices.Sorted(maps.Keys(files))
	all := append(slices.Clone(game), home.String()...)
	for _, name := range names {
		all = append(all, files[name]...)
	}
	const versionBytes = 6
	hash := sha256.Sum256(all)
	s := site{Version: hex.EncodeToString(hash[:versionBytes]), Bytes: len(game)}
	s.Address = home.String()
	s.Path = home.EscapedPath()
	s.Game = "conveyor-" + s.Version + ".wasm.gz"
	for _, name := range names {
		switch {
		case name == "index.html", name == "worker.js", slices.Contains(installIcons, name):
			// The worker knows of the page already, and the browser keeps the others itself.
		case filepath.Ext(name) == ".js":
			s.Files = append(s.Files, name+"?"+s.Version)
		default:
			s.Files = append(s.Files, name)
		}
	}
	return s
}

func integrity(data []byte) string {
	hash := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
}

// markScripts gives each of the page's scripts a last line, by which the page and the worker know that it is whole.
func markScripts(files map[string][]byte, version string) {
	for name, text := range files {
		if filepath.Ext(name) == ".js" && name != "worker.js" {
			files[name] = fmt.Appendf(text, "document.currentScript.dataset.ran = %q;\n", version)
		}
	}
}

func fillTemplate(text []byte, s site) ([]byte, error) {
	t, err := template.New("").Parse(string(text))
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = t.Execute(&filled, s)
	return filled.Bytes(), err
}
