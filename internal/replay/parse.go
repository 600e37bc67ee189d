package replay

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

const magic = "conveyor-replay"

var errNotReplay = fmt.Errorf(`this is not a replay, which starts with "%s %d", nor a HATETRIS code`, magic, format)

// Parse reads the replay format alone.
func Parse(text string) (*Replay, error) {
	p := parser{rest: text}
	if err := p.header(); err != nil {
		return nil, err
	}
	if err := p.input(); err != nil {
		return nil, err
	}
	// What Format wrote has no notes in it, so its seed is as it was meant.
	if p.seedDoubt != nil && strings.TrimSpace(text) != strings.TrimSpace(string(p.replay.Format())) {
		p.replay.Warnings = append(p.replay.Warnings, p.seedDoubt)
	}
	return &p.replay, nil
}

// ParseHeader reads only as far as the input, which is enough for a list of games.
func ParseHeader(text string) (*Replay, error) {
	p := parser{rest: text}
	return &p.replay, p.header()
}

type parser struct {
	rest   string
	line   int
	replay Replay
	// keyLines says where each key was given.
	keyLines    map[string]int
	undo, hints bool
	// seedDoubt is set if the seed holds more than its writer may think.
	seedDoubt *Error
}

func (p *parser) fail(err error) error {
	if err == nil {
		return nil
	}
	return &Error{max(p.line, 1), err}
}

// next returns the next line that is neither blank nor a comment.
func (p *parser) next() (string, bool) {
	for p.rest != "" {
		var line string
		line, p.rest, _ = strings.Cut(p.rest, "\n")
		p.line++
		line = strings.TrimSpace(line)
		if !isBlankOrComment(line) {
			return line, true
		}
	}
	return "", false
}

func splitKey(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), ok
}

func (p *parser) firstLine() error {
	line, _ := p.next()
	version, ok := strings.CutPrefix(strings.ToLower(line[:min(len(line), 40)]), magic)
	n, err := parseNumber[int](strings.TrimSpace(version))
	switch {
	case !ok || err != nil || n < 1:
		return p.fail(errNotReplay)
	case n > format:
		return p.fail(fmt.Errorf("%w: it has format %d, and this one reads format %d", ErrNewer, n, format))
	}
	return nil
}

// findGame looks ahead, because the game decides which other keys there are.
func (p parser) findGame() (Game, error) {
	for line, ok := p.next(); ok; line, ok = p.next() {
		key, value, _ := splitKey(line)
		if game := Game(strings.ToLower(value)); key == "game" && (game == Tetris || game == Conveyor) {
			return game, nil
		} else if key == "game" {
			return "", p.fail(fmt.Errorf("game %.40q is not valid; choose from tetris, conveyor", value))
		} else if key == "input" {
			break
		}
	}
	return "", p.fail(errors.New(`"game: tetris" or "game: conveyor" is missing above the input`))
}

func (p *parser) header() (err error) {
	if err := p.firstLine(); err != nil {
		return err
	}
	p.replay.Game, err = p.findGame()
	if err != nil {
		return err
	}
	p.keyLines = map[string]int{}
	for lastKey := ""; ; {
		line, ok := p.next()
		key, value, isKey := splitKey(line)
		switch {
		case !ok:
			return p.fail(errors.New(`the line "input:" is missing`))
		case !isKey:
			err = p.continueKey(lastKey, line)
		case key == "input" && value != "":
			err = errors.New(`input lines go under "input:", not beside it`)
		case key == "input":
			return p.finishHeader()
		case p.keyLines[key] != 0 && key != "pool":
			err = fmt.Errorf("%s was already given on line %d", key, p.keyLines[key])
		default:
			lastKey = key
			p.keyLines[key] = p.line
			err = p.key(key, value)
			if key == "seed" {
				p.seedDoubt = doubtSeed(value, p.line)
			}
		}
		if err != nil {
			return p.fail(err)
		}
	}
}

// continueKey reads a line with no key: a row of the board, or the rest of a long line that a mail has wrapped.
func (p *parser) continueKey(key, line string) error {
	switch key {
	case "board":
		return p.boardRow(line)
	case "pool", "blocks":
		if p.key(key, line) == nil {
			return nil
		}
	case "queue":
		if more, err := tetris.ParseKinds(line); err == nil {
			p.replay.Tetris.Queue = append(p.replay.Tetris.Queue, more...)
			return nil
		}
	case "result":
		if result, err := parseResult(p.replay.Result.String() + " " + line); err == nil {
			p.replay.Result = result
			return nil
		}
	}
	return fmt.Errorf(`%.40q is not "key: value"; input lines go under "input:"`, line)
}

var (
	errNoteInSeed = errors.New(`the "//" and what follows are part of the seed, and change the game; ` +
		"put a comment on a line of its own, or the seed in double quotes")
	errInvisibleInSeed = errors.New("the seed holds an invisible character, which changes the game; " +
		"type it again, or put it in double quotes")
)

// doubtSeed returns a warning, or nil. A seed is any text, so what looks like a comment cannot be taken off it.
func doubtSeed(value string, line int) *Error {
	if _, err := strconv.Unquote(value); err == nil && value[0] == '"' {
		return nil
	}
	// The slashes of a web address do not look like a comment.
	if strings.Count(value, "//") > strings.Count(value, "://") {
		return &Error{line, errNoteInSeed}
	}
	if strings.ContainsAny(value, invisible) {
		return &Error{line, errInvisibleInSeed}
	}
	return nil
}

// finishHeader checks that the options go together, by starting the game.
func (p *parser) finishHeader() error {
	if err := p.choosePack(); err != nil {
		return &Error{p.keyLines["pack"], err}
	}
	m, err := p.replay.Start()
	if err != nil {
		return &Error{cmp.Or(p.keyLines[optionAtFault(err)], p.line), err}
	}
	p.undo, p.hints = m.Aids()
	return nil
}
