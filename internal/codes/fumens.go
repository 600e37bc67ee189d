package codes

import (
	"errors"
	"regexp"
	"strings"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// This file recognizes fumen strings.

var (
	errIsFumen        = errors.New("it is a fumen string, and not a pack")
	errMisplacedFumen = errors.New("it is a Tetris position, so paste it on the main menu to open it")
)

// FumenIn returns the part of a file that ReadGame reads as a fumen string, if it reads the file as one.
func FumenIn(data []byte) (text string, found bool) {
	whole := plaintext.Decode(data)
	if _, hasCode := findCode(whole); hasCode {
		return "", false
	}
	text, _, found = findFumen(whole)
	return text, found
}

// findFumen returns a text from the line on which its fumen string starts, and that line's number.
// It reports false if there is none, or if the text is something else that only mentions one.
func findFumen(text string) (rest string, line int, found bool) {
	if !fumen.IsIn(text) || holdsReplay(text) {
		return "", 0, false
	}
	start := 0
	for content := range strings.Lines(text) {
		line++
		unquoted, _ := unquote(content)
		if !replay.IsBlankOrComment(unquoted) && fumen.IsIn(content) {
			above, rest := text[:start], text[start:]
			return rest, line, !isPack(above+withoutWrappedEnd(rest)) && !holdsWholeHatetris(text)
		}
		start += len(content)
	}
	return "", 0, false
}

// wrappedEnd matches a first line, and the lines under it that have only a fumen string's characters.
var wrappedEnd = regexp.MustCompile(`\A(.*\n)(?m:[> \t]*[[:alnum:]+/?]+[ \t]*$\n?)*`)

// withoutWrappedEnd is needed because a short piece of a string, such as AAAA, can pass for a share code.
func withoutWrappedEnd(text string) string { return wrappedEnd.ReplaceAllString(text, "$1") }

// holdsReplay is true of a faulty one too, whose fault must be named.
func holdsReplay(text string) bool {
	quoted, _, err := unwrap(text)
	return startsAsReplay(text) || quoted != "" || err != nil
}

func isPack(text string) bool {
	_, _, err := readSharedBlocks(text, text, task.Unwatched)
	return err == nil
}

// holdsWholeHatetris asks for a whole game, since a part of a fumen string can pass for a part of a code.
func holdsWholeHatetris(text string) bool {
	r, err := readText(text)
	return err == nil && len(r.Warnings) == 0
}

// recognizeFumen opens the first string in a text. Its errors name no line.
func recognizeFumen(text string) Content {
	c := Content{Meaning: Game, NotPack: errIsFumen, Fumen: text}
	c.Pages, c.NotReplay = fumen.Read(text)
	if c.NotReplay == nil {
		c.Replay, c.NotReplay = replay.FromInputs(match.TetrisSetupAt(c.Pages[0].Position), 0, nil)
	}
	return c
}
