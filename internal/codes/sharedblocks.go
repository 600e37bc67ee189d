package codes

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/task"
)

// This file reads blocks in each of the ways that they are shared: a pack, a list of codes, or links.

var (
	errIsReplay           = errors.New("it looks like a replay, so paste it in Replays to watch it")
	errMisplacedChallenge = errors.New("it is a challenge, so paste it on the main menu to open it")
)

// ReadBlocks reads text where the player has asked for blocks.
func ReadBlocks(text string) (conveyor.Pack, []*conveyor.PackError, error) {
	return Recognize(text).AsBlocks()
}

// AsBlocks returns the Content as ReadBlocks does.
func (c Content) AsBlocks() (conveyor.Pack, []*conveyor.PackError, error) {
	if errors.Is(c.NotPack, errIsChallenge) {
		return conveyor.Pack{}, nil, errMisplacedChallenge
	}
	if errors.Is(c.NotPack, errIsFumen) {
		return conveyor.Pack{}, nil, errMisplacedFumen
	}
	if c.Meaning == Game {
		return conveyor.Pack{}, nil, errIsReplay
	}
	return c.Pack, c.Warnings, c.NotPack
}

// readSharedBlocks reads a pack, bare share codes, or links that hold them. The text is raw, decoded.
func readSharedBlocks(raw, text string, report task.Report) (conveyor.Pack, []*conveyor.PackError, error) {
	if isCodeList(text) {
		return readCodes(text)
	}
	pack, warnings, err := conveyor.ReadPack(packSource{strings.NewReader(raw), report})
	codes := codesOfLinks(text)
	// A link has no orders, so it never stands in for a pack that has.
	if codes == "" || err == nil && len(warnings) == 0 || len(pack.Orders) > 0 {
		return pack, warnings, err
	}
	// The wrapped end of a link can pass for a pack by itself.
	linked, _, brokenLink := readCodes(codes)
	if err != nil || extends(linked, pack) {
		return linked, nil, brokenLink
	}
	return pack, warnings, nil
}

// extends reports whether a pack has every block of another, and more.
func extends(whole, part conveyor.Pack) bool {
	has := map[conveyor.Block]bool{}
	for _, block := range whole.Blocks() {
		has[block] = true
	}
	missing := func(block conveyor.Block) bool { return !has[block] }
	return len(whole.Entries) > len(part.Entries) && !slices.ContainsFunc(part.Blocks(), missing)
}

func readCodes(list string) (conveyor.Pack, []*conveyor.PackError, error) {
	return conveyor.ReadPack(strings.NewReader("codes: " + plaintext.Line(list)))
}

// isCodeList reports whether the text is only codes, even mistyped ones, and not blocks drawn in 0 and 1.
func isCodeList(text string) bool {
	between := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }
	var words, binary int
	for word := range strings.FieldsFuncSeq(text, between) {
		if strings.Trim(word, "0123456789abcdefABCDEF") != "" {
			return false
		}
		words++
		if strings.Trim(word, "01") == "" {
			binary++
		}
	}
	oneLine := !strings.Contains(strings.TrimSpace(text), "\n")
	return words > 0 && (oneLine || 2*binary <= words)
}
