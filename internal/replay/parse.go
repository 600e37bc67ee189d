package replay

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/task"
)

// firstRevision is that of a replay that names none.
const firstRevision = 1

var errNoInput = errors.New(`the line "input:" is missing`)

// Parse reads text that is a replay and nothing else. What is wrong with it comes as an *Error.
func Parse(text string) (*Replay, error) { return ParseReporting(text, task.Unwatched) }

// ParseReporting is Parse that says how far it has come.
func ParseReporting(text string, report task.Report) (*Replay, error) {
	p := newParser(text)
	if err := p.readHeader(); err != nil {
		return nil, err
	}
	if err := p.readInput(report); err != nil {
		return nil, err
	}
	r := &p.replay
	// What Format wrote has no notes in it, so its seed is as it was meant.
	if p.seedWarning != nil && strings.TrimSpace(text) != strings.TrimSpace(string(r.Format())) {
		r.Warnings = append(r.Warnings, p.seedWarning)
	}
	return r, nil
}

// ParseHeader reads only as far as the input, which is enough for a list of games.
func ParseHeader(text string) (*Replay, error) {
	p := newParser(text)
	if err := p.readHeader(); err != nil {
		return nil, err
	}
	return &p.replay, nil
}

// IsBlankOrComment reports whether the parser passes over a line, given without the space around it.
func IsBlankOrComment(line string) bool { return line == "" || strings.HasPrefix(line, "//") }

// SplitKey splits a line that is "key: value", and gives the key in lower case.
func SplitKey(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), ok
}

// A lineReader hands out a text's lines. A copy reads on from the same place.
type lineReader struct {
	rest string
	// line is the number of the last line that was read.
	line int
}

// next returns the next line that is neither blank nor a comment.
func (l *lineReader) next() (string, bool) {
	for l.rest != "" {
		var line string
		line, l.rest, _ = strings.Cut(l.rest, "\n")
		l.line++
		line = strings.TrimSpace(line)
		if !IsBlankOrComment(line) {
			return line, true
		}
	}
	return "", false
}

// fail blames the last line that was read.
func (l *lineReader) fail(err error) error { return &Error{max(l.line, 1), err} }

type parser struct {
	lineReader
	replay Replay
	// setup takes the keys that belong to the game.
	setup    match.HeaderReader
	revision int
	// keyLines says where each key was given.
	keyLines map[string]int
	// seedWarning is set if the seed holds more than its writer may think.
	seedWarning *Error
}

func newParser(text string) *parser {
	return &parser{lineReader: lineReader{rest: text}, revision: firstRevision, keyLines: map[string]int{}}
}

func (p *parser) readHeader() error {
	if err := p.readFirstLine(); err != nil {
		return err
	}
	usual, err := findGame(p.lineReader)
	if err != nil {
		return err
	}
	p.replay.Setup = usual
	p.setup = usual.NewHeaderReader()

	lastKey := ""
	for line, ok := p.next(); ok; line, ok = p.next() {
		key, value, isKey := SplitKey(line)
		switch {
		case !isKey:
			err = p.readLineUnder(lastKey, line)
		case key == "input" && value != "":
			err = errors.New(`input lines go under "input:", not beside it`)
		case key == "input":
			return p.finishHeader()
		case p.keyLines[key] != 0 && !p.setup.Repeats(key):
			err = fmt.Errorf("%s was already given on line %d", key, p.keyLines[key])
		default:
			lastKey = key
			p.keyLines[key] = p.line
			err = p.readKey(key, value)
		}
		if err != nil {
			return p.fail(err)
		}
	}
	return p.fail(errNoInput)
}

func (p *parser) readFirstLine() error {
	// The line is cut short first, since a text that is no replay may be one huge line.
	const longest = 40
	line, _ := p.next()
	line = strings.ToLower(line[:min(len(line), longest)])
	version, hasMagic := strings.CutPrefix(line, Magic)
	n, err := match.ParseNumber[int](strings.TrimSpace(version))
	switch {
	case !hasMagic || err != nil || n < 1:
		return p.fail(ErrNotReplay)
	case n > format:
		return p.fail(fmt.Errorf("%w: it has format %d, and this one reads format %d", ErrNewer, n, format))
	}
	return nil
}

// findGame looks ahead, because the kind of game decides which other keys there are.
func findGame(ahead lineReader) (match.Setup, error) {
	for line, ok := ahead.next(); ok; line, ok = ahead.next() {
		key, value, _ := SplitKey(line)
		if key == "input" {
			break
		}
		if key != "game" {
			continue
		}
		usual, known := match.Usual(match.Kind(strings.ToLower(value)))
		if !known {
			choices := listKinds("%s", ", ")
			return match.Setup{}, ahead.fail(fmt.Errorf("game %.40q is not valid; choose from %s", value, choices))
		}
		return usual, nil
	}
	return match.Setup{}, ahead.fail(fmt.Errorf("%s is missing above the input", listKinds(`"game: %s"`, " or ")))
}

func listKinds(pattern, separator string) string {
	var list []string
	for _, kind := range match.Kinds() {
		list = append(list, fmt.Sprintf(pattern, kind))
	}
	return strings.Join(list, separator)
}

// readLineUnder reads a line with no key: a row of a picture, or the rest of a long line that a mail has wrapped.
func (p *parser) readLineUnder(key, line string) error {
	if p.setup.HasRows(key) {
		return p.setup.Row(line)
	}
	if key == "result" {
		if result, err := parseResult(p.replay.Result.String() + " " + line); err == nil {
			p.replay.Result = result
			return nil
		}
	}
	if p.setup.Extend(key, line) {
		return nil
	}
	return fmt.Errorf(`%.40q is not "key: value"; input lines go under "input:"`, line)
}

// finishHeader checks that the options go together, by starting the game.
func (p *parser) finishHeader() error {
	setup, err := p.setup.Finish()
	if err == nil {
		p.replay.Setup = setup.WithRevision(p.revision)
		_, err = p.replay.Setup.Start()
	}
	if err != nil {
		return &Error{cmp.Or(p.keyLines[match.KeyAtFault(err)], p.line), err}
	}
	return nil
}
