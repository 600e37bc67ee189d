package ui

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
)

// This file tells a pack from a replay by what is in it.

type contentKind int

const (
	unknownContent contentKind = iota
	packContent
	replayContent
	// eitherContent is hex that makes as much sense as share codes as it does as a HATETRIS code.
	eitherContent
)

// A content is some text, read both ways. Its kind says which was meant, even if that reading failed.
type content struct {
	kind contentKind

	pack     conveyor.Pack
	warnings []*conveyor.PackError
	notPack  error

	replay    *replay.Replay
	notReplay error
}

func recognize(raw string) content {
	var c content
	text := plaintext.Decode([]byte(raw))
	c.pack, c.warnings, c.notPack = readSharedBlocks(raw, text)
	c.replay, c.notReplay = replay.Read(strings.NewReader(raw))
	hexKind := kindOfHex(text)
	lower := strings.ToLower(text)
	switch {
	case strings.Contains(lower, "conveyor-replay") && (c.notReplay == nil || c.notPack != nil):
		c.kind = replayContent
	case c.notReplay != nil && c.notPack != nil:
		c.kind = unknownContent
	case c.notReplay != nil, hexKind == packContent, strings.Contains(lower, "codes:"):
		c.kind = packContent
	case c.notPack != nil:
		c.kind = replayContent
	case hexKind == unknownContent:
		c.kind = packContent
	default:
		c.kind = hexKind
	}
	return c
}

func (c content) readsBothWays() bool { return c.notPack == nil && c.notReplay == nil }

// kindOfHex weighs text that is mostly groups of four hex digits. As a HATETRIS code, each digit is
// two moves. Pieces have far to fall, so most of a game's moves are down, but only a quarter of a pack's.
func kindOfHex(text string) contentKind {
	const (
		// A piece takes about this many moves to reach the floor.
		oneFall = 17
		// A list with fewer groups than this may be full of As by chance.
		longList = 16
	)
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	var words, groups, downs, longFalls int
	for word := range strings.FieldsFuncSeq(strings.ToUpper(text), between) {
		words++
		if isCode(word) {
			groups++
			downs += countAny(word, "89AB") + countAny(word, "26AE")
			longFalls += strings.Count(word, "AAAA")
		}
	}
	if 2*groups <= words {
		return unknownContent
	}
	share := float64(downs) / float64(2*forms.Size*groups)
	switch {
	case downs < oneFall, share < 0.45 && longFalls < 2+groups/100:
		return packContent
	case share >= 0.5 && groups >= longList:
		return replayContent
	}
	return eitherContent
}

func countAny(text, chars string) (count int) {
	for _, r := range text {
		if strings.ContainsRune(chars, r) {
			count++
		}
	}
	return count
}

func isCode(word string) bool {
	_, err := forms.ParseCode(word)
	return err == nil
}

var errIsReplay = errors.New("it looks like a replay, so paste it in Replays to watch it")

// readPackOrCodes reads text where the player has asked for blocks.
func readPackOrCodes(text string) (conveyor.Pack, []*conveyor.PackError, error) {
	c := recognize(text)
	if c.kind == replayContent {
		return conveyor.Pack{}, nil, errIsReplay
	}
	return c.pack, c.warnings, c.notPack
}

// readSharedBlocks reads a pack, bare share codes, or links that hold them. The text is raw, decoded.
func readSharedBlocks(raw, text string) (conveyor.Pack, []*conveyor.PackError, error) {
	if isCodeList(text) {
		return readCodes(text)
	}
	pack, warnings, err := conveyor.ReadPack(strings.NewReader(raw))
	codes := codesOfLinks(text)
	if codes == "" || err == nil && len(warnings) == 0 {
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
