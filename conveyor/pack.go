package conveyor

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of a pack.
const (
	MaxPackBytes = 16 << 20
	// MaxPackBlocks counts the blocks of orders too.
	MaxPackBlocks = 100_000
	// MaxNameLength is in characters, for a title, an author, and the name of a block or an order.
	MaxNameLength = 80
)

// ErrNewerFormat is the cause of a PackError for a pack from a later release.
var ErrNewerFormat = errors.New("the pack needs a newer version of the game")

// A Pack is a list of named blocks, a list of orders, or both.
type Pack struct {
	Title, Author string
	Entries       []Entry
	// Orders follow the Entries in a pack file.
	Orders []Order
	// Header and Footer are the comments above the title and below the last block.
	Header, Footer []string
}

// An Entry is one block of a pack.
type Entry struct {
	Name     string
	Block    Block
	Comments []string
}

func (p Pack) isEmpty() bool { return len(p.Entries) == 0 && len(p.Orders) == 0 }

// Blocks returns the blocks of the pack's Entries, in order. Those of its Orders are not among them.
func (p Pack) Blocks() []Block {
	blocks := make([]Block, len(p.Entries))
	for i, entry := range p.Entries {
		blocks[i] = entry.Block
	}
	return blocks
}

// A PackError is an error or a warning about a line of a pack.
type PackError struct {
	// Line counts from 1.
	Line int
	Err  error
}

// Error gives the line and the cause.
func (e *PackError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *PackError) Unwrap() error { return e.Err }

// Skipped reports whether SalvagePack left something out here, such as a block.
// It is false for a mere warning, after which the pack is still whole.
func (e *PackError) Skipped() bool {
	_, skipped := errors.AsType[skippedError](e.Err)
	return skipped
}

// A skippedError is the reason why a part of the text is not in the pack.
type skippedError struct{ error }

func (e skippedError) Unwrap() error { return e.error }

var (
	errTooBig  = fmt.Errorf("the pack is over the limit of %d MiB", MaxPackBytes>>20)
	errTooMany = errors.New("the pack is over the limit of 100,000 blocks")
	errNoBlock = errors.New("the pack has no block")
)

func (p Pack) check() error {
	blocks := len(p.Entries)
	for i, order := range p.Orders {
		blocks += len(order.Blocks)
		err := errors.Join(order.Check(), checkLength("name", order.Name))
		if err != nil {
			return fmt.Errorf("order %d: %w", i+1, err)
		}
	}
	switch {
	case p.isEmpty():
		return errNoBlock
	case blocks > MaxPackBlocks:
		return errTooMany
	}
	for i, entry := range p.Entries {
		if err := errors.Join(entry.Block.Check(), checkLength("name", entry.Name)); err != nil {
			return fmt.Errorf("block %d: %w", i+1, err)
		}
	}
	return errors.Join(checkLength("title", p.Title), checkLength("author", p.Author))
}

func checkLength(what, text string) error {
	if n := utf8.RuneCountInString(text); n > MaxNameLength {
		return fmt.Errorf("the %s has %d characters, over the limit of %d", what, n, MaxNameLength)
	}
	return nil
}

// plain makes text safe to print and to keep on one line.
func plain(text string) string { return strings.TrimSpace(strings.Map(plainRune, text)) }

// plainRune returns -1 for a character to leave out, as strings.Map expects.
func plainRune(r rune) rune {
	const byteOrderMark, zeroWidthSpace = '\uFEFF', '\u200B'
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == byteOrderMark || r == zeroWidthSpace:
		return -1
	case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
		return utf8.RuneError
	}
	return r
}
