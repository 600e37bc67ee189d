package ui

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file takes in packs, replays and fumen strings, from files, pasted text and links.

// readDropped reads in the background, as a browser hands files over slowly.
func (a *app) readDropped(dropped fs.FS) {
	a.stage.InBackground(func() func() {
		entries, err := fs.ReadDir(dropped, ".")
		var files []host.File
		for _, entry := range entries {
			files = append(files, readFile(dropped, entry.Name()))
		}
		return func() {
			a.stage.Report(err)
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
	if a.menus.OfferBackup(file) {
		return
	}
	a.stage.Interrupt()
	report := func(err error) {
		if err != nil {
			a.stage.Warn(fmt.Sprintf("Could not open %s: %v.", plaintext.Name(file.Name), err))
		}
	}
	if file.Err != nil {
		report(store.Cause(file.Err))
		return
	}
	a.desk.Recognize(file.Data, func(c codes.Content) { report(a.openContent(c.Named(file.Name))) })
}

// pasteReplay watches what is on the clipboard, or imports it if it is clearly a pack.
func (a *app) pasteReplay() {
	from := a.stage.Top()
	a.desk.Paste(func(text string) {
		if a.stage.Top() != from {
			return
		}
		a.desk.Recognize([]byte(text), func(c codes.Content) { a.openPasted(text, c) })
	})
}

// isTypedBoard reports whether a text is a picture of a well, and can be nothing else.
func isTypedBoard(text string, c codes.Content) bool {
	// A long text is no board, and trying it would hold up a frame.
	const longest = 64 << 10
	if c.Meaning != codes.Unknown || len(text) > longest {
		return false
	}
	_, err := match.ParseBoard(text)
	return err == nil
}

func (a *app) openPasted(text string, c codes.Content) {
	if isTypedBoard(text, c) {
		a.studio.OpenPasted(text)
		return
	}
	if c.Meaning != codes.Blocks {
		c.Meaning = codes.Game
	}
	err := a.openContent(c)
	if err != nil {
		a.stage.Warn(fmt.Sprintf("Could not paste that: %v.", err))
	}
}

func (a *app) openContent(c codes.Content) error {
	importIt := func() { a.workshop.Import(c.Pack, c.Warnings) }
	watchIt := func() { a.launcher.Watch(c.Replay) }
	switch {
	case c.Meaning == codes.Either:
		a.stage.Ask("Blocks or a game?", "These could be the share codes of a pack, or a HATETRIS game.",
			widget.Button{ID: "import-the-blocks", Label: "Import the blocks", Do: importIt},
			widget.Button{ID: "watch-the-game", Label: "Watch the game", Do: watchIt})
	case c.Meaning == codes.Game && c.NotReplay != nil:
		return c.NotReplay
	case c.Pages != nil:
		return a.studio.OpenText(c.Fumen)
	case c.Challenge != nil:
		a.invite(c.Challenge)
	case c.Meaning == codes.Game:
		watchIt()
	case c.NotPack != nil:
		return c.NotPack
	default:
		a.receivePack(c)
	}
	return nil
}

// followLink plays the blocks of the link in the page's address.
func (a *app) followLink(fragment string) {
	// A game has room for one notice, and what this link has to say must not wait behind the last one's.
	a.stage.Withdraw(linkWelcome)
	if transfer.HoldsChallenge("#" + fragment) {
		a.followChallenge(fragment)
		return
	}
	if fumen.IsIn(fragment) {
		a.followFumen(fragment)
		return
	}
	pack, ours, err := codes.ReadLink(fragment)
	switch {
	case err != nil:
		a.stage.Warn(fmt.Sprintf("This link is broken: %v.", err))
	case ours:
		a.stage.Interrupt()
		a.playLinkedBlocks(pack)
	default:
		a.followPackLink(fragment)
	}
}

func (a *app) followFumen(fragment string) {
	err := a.studio.OpenText(fragment)
	if err != nil {
		a.stage.Warn(fmt.Sprintf("This link is broken: %v.", err))
	}
}
