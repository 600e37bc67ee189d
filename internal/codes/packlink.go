package codes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/task"
)

// This file writes and reads the links that hold a whole pack. One holds a line with the mode, and then the pack file.

var packSqueezer = sealed.Squeezer{Kind: sealed.Pack, Limit: conveyor.MaxPackBytes, Phrases: "" +
	"shift\nzen\norders\nformat: 2\ntitle: \n\norder: Order \n" +
	"kit: single, bar, corner, tee, pair, square, rod, ess, zed, ell, jay\n####  ####  ####\n" +
	"arcade\npuzzles\nformat: 1\ntitle: \nauthor: \n\nname: Block \n",
}

// PackModes lists the modes for one that can play a pack, with the usual one first.
func PackModes(pack conveyor.Pack) (modes []conveyor.Mode) {
	for _, mode := range conveyor.AllModes() {
		has := mode.Traits()
		suits := has.Kit && len(pack.Orders) > 0 || !has.Kit && len(pack.Entries) > 0
		if suits && !has.OwnBlocks && !has.ForTwo {
			modes = append(modes, mode)
		}
	}
	return modes
}

// PackLink returns the address that opens a pack on a page, to be played in one of its PackModes.
// With no page, as on a desktop, it is the bare code. It holds all of the pack but its comments.
func PackLink(page string, pack conveyor.Pack, mode conveyor.Mode) (string, error) {
	file, err := withoutComments(pack).Format()
	if err != nil {
		return "", err
	}
	if !slices.Contains(PackModes(pack), mode) {
		return "", fmt.Errorf("the mode %.40q cannot play this pack", mode)
	}
	data, err := packSqueezer.Squeeze(append([]byte(mode+"\n"), file...))
	if err != nil {
		return "", err
	}
	code, err := sealed.Pack.Seal(data)
	if err != nil {
		return "", err
	}
	return sealed.Pack.Link(page, code), nil
}

func withoutComments(pack conveyor.Pack) conveyor.Pack {
	bare := conveyor.Pack{Title: pack.Title, Author: pack.Author}
	for _, entry := range pack.Entries {
		entry.Comments = nil
		bare.Entries = append(bare.Entries, entry)
	}
	for _, order := range pack.Orders {
		order.Comments = nil
		bare.Orders = append(bare.Orders, order)
	}
	return bare
}

// openPack is the inverse of PackLink.
func openPack(code sealed.Code) (conveyor.Pack, conveyor.Mode, error) {
	if code.Err != nil {
		return conveyor.Pack{}, "", code.Err
	}
	text, _, err := packSqueezer.Expand(code.Data)
	if err != nil {
		return conveyor.Pack{}, "", err
	}
	name, file, _ := strings.Cut(text, "\n")
	pack, _, err := conveyor.ReadPack(strings.NewReader(file))
	if fault, ok := errors.AsType[*conveyor.PackError](err); ok {
		// A link has no lines to name.
		err = fault.Err
	}
	if err != nil {
		return conveyor.Pack{}, "", err
	}
	mode := conveyor.Mode(name)
	switch {
	case !slices.Contains(conveyor.AllModes(), mode):
		return conveyor.Pack{}, "", sealed.Pack.Blame(sealed.ErrNewer)
	case !slices.Contains(PackModes(pack), mode):
		return conveyor.Pack{}, "", sealed.Pack.Blame(sealed.ErrAltered)
	}
	return withoutComments(pack), mode, nil
}

// Unlink returns the pack file that a text stands for, if it holds a pack's link, and otherwise the text itself.
// It is for a caller with a reader of its own. What is wrong with a link comes as a *conveyor.PackError.
func Unlink(data []byte) ([]byte, error) {
	code, found := findCodeOutsidePack(plaintext.Decode(data))
	if !found {
		return data, nil
	}
	c := recognizeCode(code, task.Unwatched)
	if c.NotPack != nil {
		return nil, &conveyor.PackError{Line: code.Line, Err: c.NotPack}
	}
	return c.Pack.Format()
}
