package codes

import (
	"errors"
	"net/url"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// This file recognizes challenges and the links of packs.

var (
	errIsChallenge = errors.New("it is a challenge, and not a pack")
	errIsPackLink  = errors.New("it is a pack's link, and not a game")
)

// findCode returns the challenge or the pack's link in a text, unless the text is a replay, whose seed may be anything.
func findCode(text string) (sealed.Code, bool) {
	if startsAsReplay(text) {
		return sealed.Code{}, false
	}
	code, found := sealed.Find(text)
	return code, found && !quotesReplay(text)
}

func startsAsReplay(text string) bool {
	_, err := replay.ParseHeader(text)
	return !errors.Is(err, replay.ErrNotReplay)
}

func quotesReplay(message string) bool {
	quoted, _, _ := unwrap(message)
	return quoted != ""
}

// findCodeOutsidePack is findCode for a text that may be a pack, which stays one even if it mentions a link.
func findCodeOutsidePack(text string) (sealed.Code, bool) {
	code, found := findCode(text)
	if !found {
		return code, false
	}
	// A short piece of a wrapped code can pass for a share code, so lines of one word do not count.
	var rest strings.Builder
	for line := range strings.Lines(text) {
		word, _ := unquote(line)
		if strings.ContainsFunc(word, func(r rune) bool { return !inWord(r) }) {
			rest.WriteString(line)
		}
	}
	_, _, notPack := conveyor.ReadPack(strings.NewReader(rest.String()))
	return code, notPack != nil
}

// recognizeCode opens a code. Its errors name no line.
func recognizeCode(code sealed.Code, report task.Report) Content {
	if code.Kind == sealed.Pack {
		c := Content{Meaning: Blocks, NotReplay: errIsPackLink}
		c.Pack, c.Mode, c.NotPack = openPack(code)
		return c
	}
	c := Content{Meaning: Game, NotPack: errIsChallenge}
	c.Challenge, c.NotReplay = challenge.Open(code, report)
	if c.NotReplay == nil {
		c.Replay = c.Challenge.Replay
	}
	return c
}

// RecognizeLink reads the part of an address after its '#': a challenge, a pack, a list of blocks or a fumen string.
// It reports false if that is not one of our links. Otherwise the Meaning is Game or Blocks, and Blocks have a Mode.
func RecognizeLink(fragment string) (c Content, ours bool) {
	return RecognizeLinkReporting(fragment, task.Unwatched)
}

// RecognizeLinkReporting is RecognizeLink that says how far it has come.
func RecognizeLinkReporting(fragment string, report task.Report) (c Content, ours bool) {
	pack, listsBlocks, err := ReadLink(fragment)
	if listsBlocks {
		return Content{Meaning: Blocks, Pack: pack, Mode: conveyor.Arcade, NotPack: err, NotReplay: errIsPackLink}, true
	}
	if unescaped, err := url.PathUnescape(fragment); err == nil {
		fragment = unescaped
	}
	code, found := sealed.Find("#" + fragment)
	switch {
	case found:
		return recognizeCode(code, report), true
	case fumen.IsIn(fragment):
		return recognizeFumen(fragment), true
	}
	return Content{}, false
}

// LooksLikeCode reports whether a text has a challenge, a pack's link or a fumen string, even a damaged one.
func LooksLikeCode(text string) bool {
	_, found := sealed.Find(text)
	return found || fumen.IsIn(text)
}
