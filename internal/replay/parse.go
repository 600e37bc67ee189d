package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
)

const magic = "conveyor-replay"

// Read reads a replay, or a file that holds only a HATETRIS code. What is wrong
// with the text comes as an *Error.
func Read(r io.Reader) (*Replay, error) {
	data, err := plaintext.ReadAll(r, MaxBytes)
	if limit, ok := errors.AsType[plaintext.LimitError](err); ok {
		return nil, &Error{1, limit}
	} else if err != nil {
		return nil, err
	}
	text := plaintext.Decode(data)
	// No code has the dash of a replay's first line, so a replay fails this at once.
	if moves, ok := decodeMoves(strings.TrimSpace(text)); ok {
		return fromMoves(moves)
	}
	return Parse(text)
}

// Parse reads the replay format alone.
func Parse(text string) (*Replay, error) {
	p := parser{rest: text}
	if err := p.header(); err != nil {
		return nil, err
	}
	if err := p.input(); err != nil {
		return nil, err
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
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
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
		return p.fail(fmt.Errorf("this is not a replay, which starts with \"%s %d\", nor a HATETRIS code", magic, format))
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
	if p.replay.Game, err = p.findGame(); err != nil {
		return err
	}
	p.keyLines = map[string]int{}
	for lastKey := ""; ; {
		line, ok := p.next()
		key, value, isKey := splitKey(line)
		switch {
		case !ok:
			return p.fail(errors.New(`the line "input:" is missing`))
		case !isKey && lastKey == "board":
			err = p.boardRow(line)
		case !isKey:
			err = fmt.Errorf(`%.40q is not "key: value"; input lines go under "input:"`, line)
		case key == "input" && value != "":
			err = errors.New(`input lines go under "input:", not beside it`)
		case key == "input":
			return p.finishHeader()
		case p.keyLines[key] != 0 && key != "pool":
			err = fmt.Errorf("%s was already given on line %d", key, p.keyLines[key])
		default:
			lastKey, p.keyLines[key] = key, p.line
			err = p.key(key, value)
		}
		if err != nil {
			return p.fail(err)
		}
	}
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
