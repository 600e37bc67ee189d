package profile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
)

// This file remembers the last packs that were played without being kept, for their names and their lists.

var borrowedFile = jsonFile[borrowedPacks]("borrowed.json")

// borrowedPacks is borrowed.json.
type borrowedPacks struct {
	// Texts has each as a pack file, the latest first.
	Texts []string `json:"packs"`
}

// A browser has only a few megabytes, and the player's own data comes first.
const (
	mostBorrowed      = 8
	mostBorrowedBytes = 512 << 10
)

// Borrow remembers a pack that is not among the player's, and returns it with no ID.
// One that is too big for the file is remembered only until the game is closed.
func (p *Profile) Borrow(pack conveyor.Pack) *Pack {
	borrowed := &Pack{Pack: pack}
	others := slices.DeleteFunc(slices.Clone(p.Borrowed()), func(other *Pack) bool { return other.PlaysAs(pack) })
	p.borrowed = slices.Insert(others[:min(len(others), mostBorrowed-1)], 0, borrowed)

	text, err := pack.Format()
	if err == nil && len(text) <= mostBorrowedBytes {
		p.borrowedTexts.Update(func(saved *borrowedPacks) { saved.add(string(text)) })
	}
	return borrowed
}

func (b *borrowedPacks) add(latest string) {
	kept := []string{latest}
	size := len(latest)
	for _, text := range b.Texts {
		if text != latest && len(kept) < mostBorrowed && size+len(text) <= mostBorrowedBytes {
			kept = append(kept, text)
			size += len(text)
		}
	}
	b.Texts = kept
}

// Borrowed returns the packs that Borrow remembers, the latest first. The list must not be changed.
func (p *Profile) Borrowed() []*Pack {
	if p.borrowed != nil {
		return p.borrowed
	}
	for _, text := range p.borrowedTexts.Get().Texts {
		// Only names are lost with a text that does not read.
		pack, _, err := conveyor.ReadPack(strings.NewReader(text))
		if err == nil {
			p.borrowed = append(p.borrowed, &Pack{Pack: pack})
		}
	}
	return p.borrowed
}

// PlaysAs reports whether a pack has the same title, and the same blocks and orders under the same names.
func (p *Pack) PlaysAs(other conveyor.Pack) bool {
	sameEntry := func(a, b conveyor.Entry) bool { return a.Name == b.Name && a.Block == b.Block }
	sameOrder := func(a, b conveyor.Order) bool {
		return a.Name == b.Name && a.Kit == b.Kit && slices.Equal(a.Blocks, b.Blocks)
	}
	return p.Title == other.Title &&
		slices.EqualFunc(p.Entries, other.Entries, sameEntry) && slices.EqualFunc(p.Orders, other.Orders, sameOrder)
}

// Holding returns the built-in pack or the player's own that PlaysAs a pack, or nil.
// Failing that, it returns one that differs only by the number that its title got when it was kept.
func (p *Profile) Holding(pack conveyor.Pack) *Pack {
	var numbered *Pack
	for _, held := range p.Packs() {
		if held.PlaysAs(pack) {
			return held
		}
		retitled := pack
		retitled.Title = held.Title
		if isNumbered(held.Title, pack.Title) && held.PlaysAs(retitled) {
			numbered = held
		}
	}
	return numbered
}

// isNumbered reports whether TitleUnlike can make a title from a plain one.
func isNumbered(title, plain string) bool {
	lastWord := title[strings.LastIndex(title, " ")+1:]
	number, err := strconv.Atoi(lastWord)
	return err == nil && title == withNumber(plain, number)
}
