// Package hatetris reads and writes the codes in which HATETRIS players share their games.
// A code is a list of moves, in one of four spellings.
package hatetris

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/tetris"
)

// A Move is one step of a game. Its number is the one that codes use.
type Move byte

const (
	left Move = iota
	right
	down
	turn
	// moveCount is how many moves there are, so a hex digit holds two.
	moveCount = 4
)

// moveLetters spells each Move.
const moveLetters = "LRDU"

// MaxMoves is a day of play. Decoding keeps few moves beyond it, so that a huge text costs little memory.
const MaxMoves = 24 * 60 * 60 * int(tetris.Second)

var moveButtons = [moveCount]tetris.Buttons{
	left: tetris.Left, right: tetris.Right, down: tetris.SoftDrop, turn: tetris.TurnRight,
}

// Input returns the tick of input that makes the move.
func (m Move) Input() tetris.Input {
	return tetris.Input{Held: moveButtons[m], Pressed: moveButtons[m]}
}

// Config returns the game that every code describes.
func Config() tetris.Config { return tetris.Config{Rules: tetris.Hatetris} }

// Decode reads text that is a code and nothing else.
func Decode(code string) (moves []Move, ok bool) {
	for _, spelling := range Spellings() {
		if moves, ok := spelling.Decode(code); ok {
			return moves, len(moves) > 0 && !IsOrdinaryWord(code)
		}
	}
	return nil, false
}

func rawMoves(code string) (moves []Move, ok bool) {
	for _, letter := range code {
		move := strings.IndexRune(moveLetters, letter)
		if move < 0 {
			return nil, false
		}
		if len(moves) <= MaxMoves {
			moves = append(moves, Move(move))
		}
	}
	return moves, true
}

func hexMoves(code string) (moves []Move, ok bool) {
	for _, digit := range code {
		if unicode.IsSpace(digit) || digit == '#' {
			continue
		}
		pair, err := strconv.ParseUint(string(digit), 16, 4)
		if err != nil {
			return nil, false
		}
		if len(moves) <= MaxMoves {
			moves = append(moves, Move(pair/moveCount), Move(pair%moveCount))
		}
	}
	return moves, true
}

// In Base2048 and Base65536, each half of a byte is a run of one move: longestRun * move + length - 1.
const longestRun = 4

// runsIn returns a decoder of moves, given one of bytes.
func runsIn(decode func(string) ([]byte, bool)) func(string) ([]Move, bool) {
	return func(code string) (moves []Move, ok bool) {
		data, ok := decode(code)
		for _, b := range data {
			if len(moves) > MaxMoves {
				break
			}
			moves = appendRun(moves, b>>4)
			moves = appendRun(moves, b&0xF)
		}
		return moves, ok
	}
}

func appendRun(moves []Move, half byte) []Move {
	for range half%longestRun + 1 {
		moves = append(moves, Move(half/longestRun))
	}
	return moves
}

// encode writes moves in Base2048.
func encode(moves []Move) string {
	var data []byte
	for halves := 0; len(moves) > 0; halves++ {
		length := 1
		for length < min(longestRun, len(moves)) && moves[length] == moves[0] {
			length++
		}
		half := longestRun*byte(moves[0]) + byte(length-1)
		if halves%2 == 0 {
			data = append(data, half<<4)
		} else {
			data[len(data)-1] |= half
		}
		moves = moves[length:]
	}
	return encodeBase2048(data)
}
