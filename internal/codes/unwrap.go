package codes

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

// This file finds a replay in what a chat or a mail has made of it.
// Every step keeps each line where it was, so that an error names the line that its reader sees.

// quotationMarks may stand around a whole replay.
const quotationMarks = "\"'`“”„‘’«»「」"

var (
	errSecondReplay = errors.New("a second replay starts here; keep each in a file of its own")
	errCutUpReplay  = errors.New("the replay's input is cut in two here; take out what is not part of it")
	errTalkIgnored  = errors.New("this line is not input, so the replay ends above it")
)

// without takes those characters out of the text. Unlike strings.Map, it never makes damaged text longer.
func without(text, characters string) string {
	if !strings.ContainsAny(text, characters) {
		return text
	}
	for _, r := range characters {
		text = strings.ReplaceAll(text, string(r), "")
	}
	return text
}

// unquote takes a reply's marks, such as "> > ", off the start of a line.
func unquote(line string) (rest string, quoted bool) {
	rest = strings.TrimLeftFunc(line, func(r rune) bool { return r == '>' || unicode.IsSpace(r) })
	marks := line[:len(line)-len(rest)]
	return strings.TrimSpace(rest), strings.Contains(marks, ">")
}

// cutFirstLine splits a line that ends in a replay's first line, such as "Mine: conveyor-replay 1".
func cutFirstLine(line string) (before, first string, found bool) {
	name := strings.TrimRightFunc(line, unicode.IsDigit)
	hasNumber := len(name) < len(line)
	name = strings.TrimRightFunc(name, unicode.IsSpace)
	start := len(name) - len(replay.Magic)
	if !hasNumber || start < 0 || !strings.EqualFold(name[start:], replay.Magic) || strings.HasPrefix(line, "//") {
		return "", "", false
	}
	return line[:start], line[start:], true
}

func isFence(line string) bool {
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

// isInputWord reports whether a word in lower case means something on an input line.
func isInputWord(word string) bool {
	word = strings.TrimSuffix(word, "!")
	return word == replay.HashWord || match.IsInputWord(word)
}

func startsWithDigit(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

// withoutSeats makes a line for two seats read like a line for one, which is enough to tell it from talk.
func withoutSeats(line string) match.Line {
	return match.Line(strings.ReplaceAll(line, match.SeatSeparator, " "))
}

// resemblesInput reports whether a line is input, or so near to it that it must be a slip and not talk.
func resemblesInput(line string) bool {
	line, _, _ = strings.Cut(line, "//")
	rest := withoutSeats(line)
	first := strings.TrimLeft(rest.Next(), "+-")
	second := rest.Next()
	switch {
	case second == "":
		return startsWithDigit(first) || isInputWord(first)
	case first == replay.HashWord || match.StartsMove(first) || match.IsWholeMove(match.Line(line)):
		return true
	case isInputWord(second):
		// The count may be mistyped, as in "l hard".
		mistypedCount := utf8.RuneCountInString(first) <= 2 && rest.Next() == ""
		return startsWithDigit(first) || isInputWord(first) || mistypedCount
	}
	// A count and one word is a mistyped button, but "40 lines at last" is talk.
	return startsWithDigit(first) && rest.Next() == ""
}

// A place is how far through a message its reader is.
type place int

const (
	aboveReplay place = iota
	inHeader
	inInput
	belowReplay
)

// An unwrapper copies a replay out of a message, line by line.
type unwrapper struct {
	text  strings.Builder
	place place
	// quoted says that the first line came after "> ", and enclosed that a fence or a quotation mark opened it.
	quoted, enclosed bool
	sawInvisible     bool
	// end is the first line below the replay.
	end      int
	warnings []*replay.Error
}

// unwrap returns the replay in a message with the lines above it made blank, or "" if there is none.
func unwrap(message string) (text string, warnings []*replay.Error, err error) {
	var u unwrapper
	u.text.Grow(len(message))
	number := 0
	for line := range strings.Lines(message) {
		number++
		if err := u.take(line, number); err != nil {
			return "", nil, err
		}
	}
	if u.place == aboveReplay {
		return "", nil, nil
	}
	return u.text.String(), u.warnings, nil
}

func (u *unwrapper) take(line string, number int) error {
	line, quoted := unquote(u.clean(line))
	switch u.place {
	case aboveReplay:
		u.takeAbove(line, quoted)
	case inHeader:
		u.takeHeader(line)
	case inInput:
		return u.takeInput(line, number, quoted)
	case belowReplay:
		return u.checkBelow(line, number)
	}
	return nil
}

// clean takes the invisible characters out of a line. Any text is a seed, so a seed
// keeps its own, unless the lines above it show that a chat has been adding them.
func (u *unwrapper) clean(line string) string {
	visible := without(line, replay.Invisible)
	if visible == line {
		return line
	}
	unquoted, _ := unquote(line)
	if key, _, _ := replay.SplitKey(unquoted); key == match.SeedKey && !u.sawInvisible {
		return line
	}
	u.sawInvisible = true
	return visible
}

func (u *unwrapper) keep(line string) {
	u.text.WriteString(line)
	u.text.WriteByte('\n')
}

func (u *unwrapper) takeAbove(line string, quoted bool) {
	before, first, found := cutFirstLine(line)
	u.keep(first)
	switch {
	case found:
		u.place = inHeader
		u.quoted = quoted
		u.enclosed = u.enclosed || strings.ContainsAny(before, quotationMarks)
	case line != "":
		u.enclosed = isFence(line) || strings.TrimRight(line, quotationMarks) != line
	}
}

func (u *unwrapper) takeHeader(line string) {
	key, value, _ := replay.SplitKey(line)
	if key != "input" {
		u.keep(line)
		return
	}
	u.place = inInput
	if u.enclosed && strings.IndexAny(value, quotationMarks) == 0 {
		// The replay has no input, and its closing mark stands here.
		line = "input:"
	}
	u.keep(line)
}

func (u *unwrapper) takeInput(line string, number int, quoted bool) error {
	last, closed := u.cutClosingMark(line)
	switch {
	case closed:
		u.keep(last)
	case replay.IsBlankOrComment(line) || resemblesInput(line):
		u.keep(line)
		return nil
	case u.quoted && !quoted:
		// The quotation has ended, and the reply begins.
	case startsWithDigit(line) && !u.afterBlankLine():
		// This is a fault in the input, which the parser will name.
		u.keep(line)
		return nil
	default:
		u.warnings = append(u.warnings, &replay.Error{Line: number, Err: errTalkIgnored})
	}
	u.place = belowReplay
	u.end = number
	return refuseSecondReplay(line, number)
}

func (u *unwrapper) afterBlankLine() bool { return strings.HasSuffix(u.text.String(), "\n\n") }

// cutClosingMark returns what is left of the input on a line that closes the fence or the quotation.
func (u *unwrapper) cutClosingMark(line string) (input string, closed bool) {
	if isFence(line) {
		return "", true
	}
	beforeComment, _, _ := strings.Cut(line, "//")
	mark := strings.IndexAny(beforeComment, quotationMarks)
	if !u.enclosed || mark < 0 {
		return "", false
	}
	input = line[:mark]
	if input != "" && !resemblesInput(input) {
		return "", false
	}
	return input, true
}

// checkBelow refuses to pass over more input, since the game without it would be another game.
func (u *unwrapper) checkBelow(line string, number int) error {
	const hashDigits = 8
	rest := withoutSeats(line)
	first := rest.Next()
	second := rest.Next()
	_, err := match.ParseNumber[int](first)
	isRun := err == nil && (second == "" || isInputWord(second))
	isHash := first == replay.HashWord && len(second) == hashDigits
	if isRun || isHash {
		return &replay.Error{Line: u.end, Err: errCutUpReplay}
	}
	return refuseSecondReplay(line, number)
}

func refuseSecondReplay(line string, number int) error {
	if _, _, found := cutFirstLine(line); found {
		return &replay.Error{Line: number, Err: errSecondReplay}
	}
	return nil
}
