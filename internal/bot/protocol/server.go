package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/tetris"
)

// A Server is our bot, for a game in another program.
type Server struct {
	// Level is from bot.LowestLevel to bot.TopLevel.
	Level int
	// Version is what the bot gives as its own.
	Version string
	// Complain is told of each line that is malformed, illegal or out of order. Such a line changes nothing.
	Complain func(line int, cause error)

	// table is nil outside a start and its stop.
	table *table
}

// Serve answers a game's messages until it quits or its input ends. An error is from reading or writing.
func (s *Server) Serve(in io.Reader, out io.Writer) error {
	err := send(out, s.info())
	if err != nil {
		return err
	}
	lines := newLineReader(in)
	for number := 1; ; number++ {
		line, err := lines.next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			s.Complain(number, err)
			continue
		case err != nil:
			return err
		}
		answers, fault := s.heed(line)
		if errors.Is(fault, errQuit) {
			return nil
		}
		if fault != nil {
			s.Complain(number, fault)
		}
		err = send(out, answers...)
		if err != nil {
			return err
		}
	}
}

func (s *Server) info() message {
	return message{
		Type: typeInfo, Name: fmt.Sprint("Conveyor level ", s.Level), Version: s.Version, Author: "Conveyor",
		Features: []string{},
	}
}

var errQuit = errors.New("the game has quit")

// heed acts on a line, and returns any answer.
func (s *Server) heed(line []byte) ([]message, error) {
	if len(bytes.TrimSpace(line)) == 0 {
		return nil, nil
	}
	m, err := parse(line)
	if err != nil {
		return nil, err
	}
	switch m.Type {
	case typeRules:
		return []message{{Type: typeReady}}, nil
	case typeStart:
		s.table = new(tableOf(m))
	case typeSuggest, typePlay, typeNewPiece, typeStop:
		return s.heedInGame(m)
	case typeQuit:
		return nil, errQuit
	}
	return nil, nil
}

func (s *Server) heedInGame(m message) ([]message, error) {
	if s.table == nil {
		return nil, fmt.Errorf("%s needs a start before it", m.Type)
	}
	switch m.Type {
	case typeSuggest:
		return []message{s.suggestion()}, nil
	case typePlay:
		played, err := s.table.try(m.Move)
		if err != nil {
			return nil, fmt.Errorf("the move is illegal: %w", err)
		}
		s.table = &played.after
	case typeNewPiece:
		s.table.queue = append(s.table.queue, tetris.Kind(m.Piece))
	case typeStop:
		s.table = nil
	}
	return nil, nil
}

// suggestion has no moves if there is no piece, or no room for it.
func (s *Server) suggestion() message {
	answer := message{Type: typeSuggestion, Moves: []move{}}
	if len(s.table.queue) == 0 {
		return answer
	}
	situation := bot.Situation{Position: s.table.position, Queue: s.table.queue}
	for _, m := range bot.BestMoves(situation, s.Level) {
		answer.Moves = append(answer.Moves, moveOf(m))
	}
	return answer
}
