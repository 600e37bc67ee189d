package conveyor

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of a pack.
const (
	MaxPackBytes  = 16 << 20
	MaxPackBlocks = 100_000
	// MaxNameLength is in characters, for a title, an author and a block's name.
	MaxNameLength = 80
)

// packFormat is the version that this release writes, and the newest that it reads.
const packFormat = 1

// ErrNewerFormat is the cause of a PackError for a pack from a later release.
var ErrNewerFormat = errors.New("the pack needs a newer version of the game")

// A Pack is a list of named blocks.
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

// Blocks returns the pack's blocks, in order.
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

// Format returns the pack as text that ReadPack reads back. It refuses a pack
// that ReadPack would refuse, so that nothing is saved that cannot be opened.
func (p Pack) Format() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	var w packWriter
	w.comments(p.Header)
	w.key("format", fmt.Sprint(packFormat))
	w.key("title", p.Title)
	w.key("author", p.Author)
	for _, entry := range p.Entries {
		w.line("")
		w.comments(entry.Comments)
		w.key("name", entry.Name)
		w.line(entry.Block.Solid().String())
	}
	if len(p.Footer) > 0 {
		w.line("")
		w.comments(p.Footer)
	}
	if w.Len() > MaxPackBytes {
		return nil, errTooBig
	}
	return w.Bytes(), nil
}

var (
	errTooBig  = fmt.Errorf("the pack is over the limit of %d MiB", MaxPackBytes>>20)
	errTooMany = errors.New("the pack is over the limit of 100,000 blocks")
	errNoBlock = errors.New("the pack has no block")
)

func (p Pack) check() error {
	switch {
	case len(p.Entries) == 0:
		return errNoBlock
	case len(p.Entries) > MaxPackBlocks:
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

type packWriter struct{ bytes.Buffer }

func (w *packWriter) line(text string) {
	// A reader takes a last comma for a spreadsheet's empty cell, unless it is quoted as one would.
	if strings.HasSuffix(text, ",") || strings.HasSuffix(text, ";") {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	w.WriteString(text)
	w.WriteByte('\n')
}

func (w *packWriter) key(key, value string) {
	value = plain(value)
	if value != "" {
		w.line(key + ": " + value)
	}
}

func (w *packWriter) comments(lines []string) {
	for _, comment := range lines {
		w.line(strings.TrimSpace("// " + plain(comment)))
	}
}
