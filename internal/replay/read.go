package replay

import (
	"errors"
	"io"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// Read reads a replay or a HATETRIS code, alone or in a message: quoted, fenced, wrapped or with
// talk around it. What is wrong with the text comes as an *Error.
func Read(r io.Reader) (*Replay, error) {
	data, err := plaintext.ReadAll(r, MaxBytes)
	if limit, ok := errors.AsType[plaintext.LimitError](err); ok {
		return nil, &Error{1, limit}
	} else if err != nil {
		return nil, err
	}
	return readText(plaintext.Decode(data))
}

// readText tries the readings in order of how little they take away from the text.
func readText(text string) (*Replay, error) {
	// No code has the dash of a replay's first line, so a replay fails this at once.
	if moves, ok := decodeMoves(strings.TrimSpace(text)); ok {
		return fromMoves(moves, 1)
	}
	r, errAsItStands := Parse(text)
	if errAsItStands == nil {
		return r, nil
	}
	r, err := readReplayIn(text)
	if r != nil || err != nil {
		return r, err
	}
	// A replay with a fault must not be searched for a code, which its pool or its seed may resemble.
	if !errors.Is(errAsItStands, errNotReplay) || strings.Contains(text, magic+" ") {
		return nil, errAsItStands
	}

	visible := without(text, invisible+joiners)
	if moves, ok := decodeMoves(strings.TrimSpace(visible)); ok {
		return fromMoves(moves, 1)
	}
	r, err = readCodeIn(visible)
	if r != nil || err != nil {
		return r, err
	}
	return nil, errAsItStands
}

// readReplayIn reads the one replay in a message. It returns no replay and no error if there is none.
func readReplayIn(message string) (*Replay, error) {
	text, warnings, err := unwrap(message)
	if text == "" {
		return nil, err
	}
	r, err := Parse(text)
	if err != nil {
		return nil, err
	}
	r.Warnings = append(r.Warnings, warnings...)
	return r, nil
}
