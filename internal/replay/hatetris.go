package replay

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/tetris"
)

// HATETRIS players share games as codes. A move is its place in moveLetters.
const moveLetters = "LRDU"

const (
	moveLeft byte = iota
	moveRight
	moveDown
	moveTurn
)

// HasCode reports whether the game is plain HATETRIS, which a code can describe.
func (s Setup) HasCode() bool {
	return s.Game == Tetris && s.Tetris.Rules == tetris.Hatetris && !s.Staged() && len(s.Changes()) == 0
}

// fromMoves makes a replay of the moves of the code on that line.
func fromMoves(moves []byte, line int) (*Replay, error) {
	if len(moves) > MaxTicks {
		return nil, &Error{line, errTooLong}
	}
	setup := Setup{Game: Tetris, Tetris: tetris.Config{Rules: tetris.Hatetris}}
	r := &Replay{Setup: setup, runs: make([]run, len(moves))}
	for i, m := range moves {
		button := [...]Buttons{tetris.Left, tetris.Right, tetris.SoftDrop, tetris.TurnRight}[m]
		r.runs[i] = run{1, Input{Held: button, Pressed: button}}
	}
	return r, nil
}

// decodeMoves reads text that is a code and nothing else.
func decodeMoves(code string) (moves []byte, ok bool) {
	for _, s := range &spellings {
		if moves, ok := s.decode(code); ok {
			return moves, len(moves) > 0 && !isOrdinaryWord(code)
		}
	}
	return nil, false
}

func rawMoves(code string) (moves []byte, ok bool) {
	for _, letter := range code {
		m := strings.IndexRune(moveLetters, letter)
		if m < 0 {
			return nil, false
		}
		if len(moves) <= MaxTicks {
			moves = append(moves, byte(m))
		}
	}
	return moves, true
}

func hexMoves(code string) (moves []byte, ok bool) {
	for _, digit := range code {
		if unicode.IsSpace(digit) || digit == '#' {
			continue
		}
		pair, err := strconv.ParseUint(string(digit), 16, 4)
		if err != nil {
			return nil, false
		}
		if len(moves) <= MaxTicks {
			moves = append(moves, byte(pair/4), byte(pair%4))
		}
	}
	return moves, true
}

// runsIn reads bytes of two nibbles, each 4 x move + (run length - 1).
func runsIn(decode func(string) ([]byte, bool)) func(string) ([]byte, bool) {
	return func(code string) (moves []byte, ok bool) {
		data, ok := decode(code)
		for i := 0; i < len(data) && len(moves) <= MaxTicks; i++ {
			for _, nibble := range [...]byte{data[i] >> 4, data[i] & 0xF} {
				for range nibble%4 + 1 {
					moves = append(moves, nibble/4)
				}
			}
		}
		return moves, ok
	}
}

func encodeMoves(moves []byte) string {
	var data []byte
	for nibbles := 0; len(moves) > 0; nibbles++ {
		length := 1
		for length < min(4, len(moves)) && moves[length] == moves[0] {
			length++
		}
		nibble := 4*moves[0] + byte(length-1)
		if nibbles%2 == 0 {
			data = append(data, nibble<<4)
		} else {
			data[len(data)-1] |= nibble
		}
		moves = moves[length:]
	}
	return encodeBase2048(data)
}

// moveLog turns a game's events into moves, leaving out what was undone.
type moveLog struct {
	moves []byte
	// marks is where each tick that moved began, which is what one undo takes back.
	marks []int
}

func (l *moveLog) note(events []tetris.Event) {
	before := len(l.moves)
	for _, e := range events {
		switch {
		case e.Kind == tetris.Undone:
			last := len(l.marks) - 1
			l.moves = l.moves[:l.marks[last]]
			l.marks = l.marks[:last]
		case e.Kind == tetris.Shifted && e.Steps < 0:
			l.moves = append(l.moves, bytes.Repeat([]byte{moveLeft}, -e.Steps)...)
		case e.Kind == tetris.Shifted:
			l.moves = append(l.moves, bytes.Repeat([]byte{moveRight}, e.Steps)...)
		case e.Kind == tetris.Fell, e.Kind == tetris.Locked:
			l.moves = append(l.moves, moveDown)
		case e.Kind == tetris.Turned:
			l.moves = append(l.moves, moveTurn)
		}
	}
	if len(l.moves) > before {
		l.marks = append(l.marks, before)
	}
}
