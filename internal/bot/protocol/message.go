// Package protocol speaks the Tetris Bot Protocol, which is one JSON object a line on a bot's standard input and
// output. [Server] is our bot for other people's games, and [Client] is other people's bots for our game.
package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// The types of message that a bot sends.
const (
	typeInfo       = "info"
	typeReady      = "ready"
	typeError      = "error"
	typeSuggestion = "suggestion"
)

// The types of message that a game sends.
const (
	typeRules    = "rules"
	typeStart    = "start"
	typeSuggest  = "suggest"
	typePlay     = "play"
	typeNewPiece = "new_piece"
	typeStop     = "stop"
	typeQuit     = "quit"
)

// A message is one line, in either direction. Its type says which of the other fields it has.
type message struct {
	Type string

	Name, Version, Author string
	Features              []string
	Reason                string
	Moves                 []move

	Hold       *piece
	Queue      []piece
	Combo      uint16
	BackToBack bool
	Board      board
	Move       move
	Piece      piece
}

// fields lists those that the message's type has. A type that we do not know has none.
func (m *message) fields() []field {
	switch m.Type {
	case typeInfo:
		return []field{
			optional("name", "text", &m.Name),
			optional("version", "text", &m.Version),
			optional("author", "text", &m.Author),
			optional("features", "a list of names", &m.Features),
		}
	case typeError:
		return []field{optional("reason", "text", &m.Reason)}
	case typeSuggestion:
		return []field{required("moves", "a list of moves", &m.Moves)}
	case typeStart:
		return []field{
			optional("hold", "a letter or null", &m.Hold),
			required("queue", "a list of letters", &m.Queue),
			optional("combo", "a whole number from 0 to 65535", &m.Combo),
			optional("back_to_back", "true or false", &m.BackToBack),
			required("board", "a list of rows, each a list of letters and nulls", &m.Board),
		}
	case typePlay:
		return []field{required("move", "an object", &m.Move)}
	case typeNewPiece:
		return []field{required("piece", "a letter", &m.Piece)}
	}
	return nil
}

func (m *message) typeField() field { return required("type", "text", &m.Type) }

// errNotAnObject is about a line that is no message at all.
var errNotAnObject = errors.New("it is not a JSON object")

// parse reads one line. It passes over the fields that the line's type does not have, whatever they hold.
func parse(line []byte) (message, error) {
	var m message
	err := readObject(line, m.typeField())
	if err != nil {
		return message{}, err
	}
	err = readObject(line, m.fields()...)
	if err != nil {
		return message{}, fmt.Errorf("in %s, %w", m.Type, err)
	}
	return m, nil
}

// send writes messages, a line each, in one go.
func send(w io.Writer, messages ...message) error {
	if len(messages) == 0 {
		return nil
	}
	var lines bytes.Buffer
	for _, m := range messages {
		line, err := writeObject(append([]field{m.typeField()}, m.fields()...)...)
		if err != nil {
			return err
		}
		lines.Write(line)
		lines.WriteByte('\n')
	}
	_, err := w.Write(lines.Bytes())
	return err
}
