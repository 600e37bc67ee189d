// Package sealed writes bytes as one word that survives a chat, and finds such a word in a message.
//
// A code has only letters and digits, since Markdown and link finders give a meaning to every other sign.
// It is a mark, a version, its length, a checksum and then the bytes. The length tells a code
// from the talk that follows it, so whatever a chat has put between its letters can be passed over.
package sealed

import (
	"errors"
	"fmt"
	"hash/crc32"
)

// A Kind is what a code holds.
type Kind struct {
	// mark starts the code, and linkKey comes before it in a link.
	mark, linkKey string
	// noun is what an error calls it.
	noun string
}

// The kinds.
var (
	Challenge = Kind{mark: "CVYC", linkKey: "#challenge=", noun: "the challenge"}
	Pack      = Kind{mark: "CVYP", linkKey: "#pack=", noun: "the pack's link"}
)

var kinds = []Kind{Challenge, Pack}

// version follows the mark. Raise it for any change to what either kind holds, and go on reading the old one.
const version = '1'

// The parts of a code's head end at these places.
const (
	markEnd    = 4
	versionEnd = markEnd + 1
	lengthEnd  = versionEnd + 4
	headEnd    = lengthEnd + 6
)

// maxLetters is the longest code. Its length must fit in the head.
const maxLetters = 8 << 20

// These are causes of an error, which puts the name of the code before them.
var (
	ErrCut     = errors.New("is cut short; copy all of it again")
	ErrAltered = errors.New("has been altered, or a part of it is missing; copy it again")
	ErrNewer   = errors.New("needs a newer version of the game")
	ErrTooBig  = errors.New("is too big")
)

// Blame makes a sentence of a cause.
func (k Kind) Blame(cause error) error { return fmt.Errorf("%s %w", k.noun, cause) }

// Seal returns the code for some bytes.
func (k Kind) Seal(data []byte) (string, error) {
	body := toLetters(data)
	if headEnd+len(body) > maxLetters {
		return "", k.Blame(ErrTooBig)
	}
	start := k.mark + string(version) + spell(uint64(headEnd+len(body)), lengthEnd-versionEnd)
	return start + spell(uint64(checksum(start, body)), headEnd-lengthEnd) + body, nil
}

// Link returns the address that opens a code on a page. With no page, as on a desktop, it is the bare code.
func (k Kind) Link(page, code string) string {
	if page == "" {
		return code
	}
	return page + k.linkKey + code
}

// checksum covers all of a code but itself.
func checksum(start, body string) uint32 { return crc32.ChecksumIEEE([]byte(start + body)) }

// A Code is one that has been found in a message.
type Code struct {
	Kind Kind
	// Line is where it starts, from 1.
	Line int
	// Text is the code without what a chat has added, and Data is what it holds.
	Text string
	Data []byte
	// Err says why there is neither.
	Err error
}
