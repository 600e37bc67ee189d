// Package codes reads games in the forms that people pass them around in: inside a message, as a challenge or
// a link, or as another program's code.
package codes

import (
	"errors"
	"io"
	"strings"

	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes/hatetris"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// ReadReplay reads a replay, a challenge, a fumen string or a HATETRIS code, alone or in a message: quoted, fenced,
// wrapped or with talk around it. What is wrong with the text comes as an *replay.Error.
func ReadReplay(r io.Reader) (*replay.Replay, error) {
	game, _, err := ReadGame(r)
	return game, err
}

// ReadGame is ReadReplay that also returns the challenge that the replay came in, or nil if it came in none.
func ReadGame(r io.Reader) (*replay.Replay, *challenge.Challenge, error) {
	data, err := plaintext.ReadAll(r, replay.MaxBytes)
	if limit, ok := errors.AsType[plaintext.LimitError](err); ok {
		return nil, nil, &replay.Error{Line: 1, Err: limit}
	}
	if err != nil {
		return nil, nil, err
	}
	text := plaintext.Decode(data)
	if code, found := findCode(text); found {
		return gameOf(recognizeCode(code, task.Unwatched), code.Line)
	}
	if rest, line, found := findFumen(text); found {
		return gameOf(recognizeFumen(rest), line)
	}
	game, err := readText(text)
	return game, nil, err
}

// gameOf returns the game in a code that starts on a line.
func gameOf(c Content, line int) (*replay.Replay, *challenge.Challenge, error) {
	if c.NotReplay != nil {
		return nil, nil, &replay.Error{Line: line, Err: c.NotReplay}
	}
	return c.Replay, c.Challenge, nil
}

// readText tries the readings in order of how little they take away from the text.
func readText(text string) (*replay.Replay, error) {
	// No code has the dash of a replay's first line, so a replay fails this at once.
	if moves, ok := hatetris.Decode(strings.TrimSpace(text)); ok {
		return fromMoves(moves, 1)
	}
	r, errAsItStands := replay.Parse(text)
	if errAsItStands == nil {
		return r, nil
	}
	r, err := readReplayIn(text)
	if r != nil || err != nil {
		return r, err
	}
	// A replay with a fault must not be searched for a code, which its pool or its seed may resemble.
	if !errors.Is(errAsItStands, replay.ErrNotReplay) || strings.Contains(text, replay.Magic+" ") {
		return nil, errAsItStands
	}

	visible := without(text, replay.Invisible+joiners)
	if moves, ok := hatetris.Decode(strings.TrimSpace(visible)); ok {
		return fromMoves(moves, 1)
	}
	r, err = readCodeIn(visible)
	if r != nil || err != nil {
		return r, err
	}
	return nil, errAsItStands
}

// readReplayIn reads the one replay in a message. It returns no replay and no error if there is none.
func readReplayIn(message string) (*replay.Replay, error) {
	text, warnings, err := unwrap(message)
	if text == "" {
		return nil, err
	}
	r, err := replay.Parse(text)
	if err != nil {
		return nil, err
	}
	r.Warnings = append(r.Warnings, warnings...)
	return r, nil
}

// fromMoves makes a replay of the moves of the code on that line.
func fromMoves(moves []hatetris.Move, line int) (*replay.Replay, error) {
	inputAt := func(tick int) match.Input { return match.TetrisInput(moves[tick].Input(), false) }
	r, err := replay.FromInputs(match.TetrisSetup(hatetris.Config()), len(moves), inputAt)
	if err != nil {
		return nil, &replay.Error{Line: line, Err: err}
	}
	return r, nil
}
