package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file takes in packs and replays, from files and pasted text.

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

// receive offers to restore a backup, opens a replay or imports a pack, telling them apart by what is in them.
func (a *app) receive(file host.File) {
	if a.offerBackup(file) {
		return
	}
	a.pauseAnyGame()
	err := store.Cause(file.Err)
	if err == nil {
		err = a.openContent(fileContent(file))
	}
	if err != nil {
		a.warn(fmt.Sprintf("Could not open %s: %v.", plaintext.Name(file.Name), err))
	}
}

// fileContent recognizes a file. Its name may raise or settle a doubt, but does not overrule what is clearly in it.
func fileContent(file host.File) content {
	c := recognize(string(file.Data))
	extension := path.Ext(file.Name)
	c.pack.Title = cmp.Or(c.pack.Title, plaintext.Name(strings.TrimSuffix(file.Name, extension)))
	named := unknownContent
	switch strings.ToLower(extension) {
	case ".blocks":
		named = packContent
	case ".replay":
		named = replayContent
	}
	switch {
	case named == unknownContent:
	case c.kind == unknownContent, c.kind == eitherContent:
		c.kind = named
	case c.kind != named && c.readsBothWays():
		c.kind = eitherContent
	case c.notReplay == nil && c.replay.HasCode():
		// Nearly any word is a HATETRIS code, so that reading says less than the name does.
		c.kind = named
	}
	return c
}

// pasteReplay watches what is on the clipboard, or imports it if it is clearly a pack.
func (a *app) pasteReplay() {
	from := a.top()
	a.paste(func(text string) {
		if a.top() != from {
			return
		}
		c := recognize(text)
		if c.kind != packContent {
			c.kind = replayContent
		}
		if err := a.openContent(c); err != nil {
			a.warn(fmt.Sprintf("Could not paste that: %v.", err))
		}
	})
}

func (a *app) openContent(c content) error {
	importIt := func() { a.importPack(c.pack, c.warnings) }
	watchIt := func() { a.watchReceived(c.replay) }
	switch {
	case c.kind == eitherContent:
		a.ask("Blocks or a game?", "These could be the share codes of a pack, or a HATETRIS game.",
			widget.Button{Label: "Import the blocks", Do: importIt},
			widget.Button{Label: "Watch the game", Do: watchIt})
	case c.kind == replayContent && c.notReplay != nil:
		return c.notReplay
	case c.kind == replayContent:
		watchIt()
	case c.notPack != nil:
		return c.notPack
	default:
		importIt()
	}
	return nil
}

// watchReceived shows a replay that someone may have written by hand, with its first few warnings.
func (a *app) watchReceived(r *replay.Replay) {
	const most = 3
	a.watch(r)
	for _, warning := range r.Warnings[:min(len(r.Warnings), most)] {
		a.warn(fmt.Sprintf("On %v.", warning))
	}
}

func (a *app) pauseAnyGame() {
	if p, playing := a.top().(*play); playing && !p.game.Over() {
		p.pause()
	}
}
