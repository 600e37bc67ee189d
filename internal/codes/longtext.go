package codes

import (
	"errors"
	"io"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// This file spares a long text the readings that it clearly does not need, each of which may take seconds.

// longText is far more than a chat's message holds.
const longText = 64 << 10

var (
	errReplayNotPack = errors.New("it is a replay, and not a pack")
	errPackNotReplay = errors.New("it is a pack, and not a game")
	errNotText       = errors.New("it is not text, so it is neither a pack nor a replay")
	errHugeText      = errors.New("it is not a replay, and it is over a pack's limit of 16 MiB")
)

// recognizeLong reads a long text in the one way that its start suggests. It reports false if doubt is left.
// The text is raw, decoded.
func recognizeLong(raw, text string, report task.Report) (c Content, settled bool) {
	if len(text) <= longText || len(raw) > replay.MaxBytes {
		return c, false
	}
	start := strings.ToLower(text[:longText])
	switch {
	case strings.Contains(start, replay.Magic):
		r, err := replay.ParseReporting(text, report)
		return Content{Meaning: Game, Replay: r, NotPack: errReplayNotPack}, err == nil
	case isBinary(start):
		return Content{NotPack: errNotText, NotReplay: errNotText}, true
	case len(text) > conveyor.MaxPackBytes:
		return Content{NotPack: errHugeText, NotReplay: errHugeText}, true
	case namesPackKey(start) && !strings.Contains(text, "#"+linkPrefix) && !strings.Contains(text, replay.Magic):
		pack, warnings, err := conveyor.ReadPack(packSource{strings.NewReader(raw), report})
		return Content{Meaning: Blocks, Pack: pack, Warnings: warnings, NotReplay: errPackNotReplay}, err == nil
	}
	return c, false
}

// isBinary reports whether a text is strewn with control characters, as a picture or a film is.
// Zeros do not count, since UTF-16 without its mark has them.
func isBinary(text string) bool {
	const strays = 64
	return countAny(text, "\x01\x02\x03\x04\x05\x06\x07\x08") > strays
}

// namesPackKey reports whether a text in lower case has a line that only a pack would have.
func namesPackKey(text string) bool {
	for line := range strings.Lines(text) {
		key, _, isKey := replay.SplitKey(line)
		if isKey && (key == "title" || key == "name" || key == "codes" || key == "order") {
			return true
		}
	}
	return false
}

// A packSource is a pack's text that is told how far its reader has come.
type packSource struct {
	io.Reader
	report task.Report
}

// Scanned is called by conveyor.ReadPack.
func (s packSource) Scanned(done, all int) { s.report.Count(done, all) }
