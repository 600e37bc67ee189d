package ui

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui/internal/host"
)

// This file takes in packs and replays, from files, pasted text and links.

const linkPrefix = "blocks="

// readDropped reads in the background, as a browser hands files over slowly.
func (a *app) readDropped(dropped fs.FS) {
	a.inBackground(func() func() {
		entries, err := fs.ReadDir(dropped, ".")
		var files []host.File
		for _, entry := range entries {
			files = append(files, readFile(dropped, entry.Name()))
		}
		return func() {
			a.report(err)
			for _, file := range files {
				a.receive(file)
			}
		}
	})
}

func readFile(folder fs.FS, name string) host.File {
	file, err := folder.Open(name)
	if err != nil {
		return host.File{Name: name, Err: err}
	}
	data, err := plaintext.ReadAll(file, replay.MaxBytes)
	return host.File{Name: name, Data: data, Err: errors.Join(err, file.Close())}
}

// receive opens a replay or imports a pack, telling them apart by what is in them.
func (a *app) receive(file host.File) {
	a.pauseAnyGame()
	err, extension := store.Cause(file.Err), strings.ToLower(path.Ext(file.Name))
	if err == nil {
		r, notReplay := replay.Read(bytes.NewReader(file.Data))
		pack, warnings, notPack := readPackOrCodes(string(file.Data))
		switch {
		// A list of share codes is also a HATETRIS code in hex, so there the name decides, or else the length.
		case notPack == nil && (notReplay != nil || extension != ".replay" && len(pack.Entries) < 16 || extension == ".blocks"):
			pack.Title = cmp.Or(pack.Title, plaintext.Name(strings.TrimSuffix(file.Name, path.Ext(file.Name))))
			a.importPack(pack, warnings)
		case notReplay == nil && extension != ".blocks":
			a.watch(r)
		case extension == ".replay" || bytes.Contains(file.Data, []byte("conveyor-replay")):
			err = notReplay
		default:
			err = notPack
		}
	}
	if err != nil {
		a.warn(fmt.Sprintf("Could not open %s: %v.", plaintext.Name(file.Name), err))
	}
}

func (a *app) pauseAnyGame() {
	if p, playing := a.top().(*play); playing && !p.game.Over() {
		p.pause()
	}
}

// readPackOrCodes also takes bare share codes, or a link that holds them.
func readPackOrCodes(text string) (conveyor.Pack, []*conveyor.PackError, error) {
	pack, warnings, err := conveyor.ReadPack(strings.NewReader(text))
	if err == nil {
		return pack, warnings, nil
	}
	if _, list, isLink := strings.Cut(text, "#"+linkPrefix); isLink {
		text = list
	}
	codes := strings.Fields(strings.NewReplacer(",", " ", ";", " ", "%2C", " ", "%2c", " ").Replace(text))
	if len(codes) == 0 || strings.ContainsAny(text, "#:.") {
		return pack, nil, err
	}
	return conveyor.ReadPack(strings.NewReader("codes: " + strings.Join(codes, " ")))
}

// shareCodes lists a pack's codes.
func shareCodes(pack conveyor.Pack, separator string) string {
	codes := make([]string, len(pack.Entries))
	for i, entry := range pack.Entries {
		codes[i] = entry.Block.Code()
	}
	return strings.Join(codes, separator)
}

// followLink plays the blocks of a link such as #blocks=8D73,F9BF.
func (a *app) followLink(link string) {
	if plain, err := url.PathUnescape(link); err == nil {
		link = plain
	}
	list, ok := strings.CutPrefix(link, linkPrefix)
	if !ok {
		return
	}
	pack, _, err := conveyor.ReadPack(strings.NewReader("codes: " + plaintext.Line(list)))
	if cause, ok := errors.AsType[*conveyor.PackError](err); ok {
		a.warn(fmt.Sprintf("This link is broken: %v.", cause.Err))
		return
	}
	a.pauseAnyGame()
	a.report(a.begin(outing{setup: replay.Setup{Game: replay.Conveyor, PackTitle: "Shared", Conveyor: conveyor.Config{Pack: pack.Blocks()}}}))
}
