package protocol

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

// This file spells the values that messages hold.

// readWord returns the place of a JSON string in a list of words.
func readWord(text []byte, what string, words []string) (int, error) {
	var word string
	err := json.Unmarshal(text, &word)
	if err != nil {
		return 0, err
	}
	place := slices.Index(words, word)
	if place < 0 {
		return 0, fmt.Errorf("%.20q is not %s; choose from %s", word, what, strings.Join(words, ", "))
	}
	return place, nil
}

// A piece is written as its letter. It has a tetris.Kind's value, but is no byte, or JSON would take a queue
// for binary data.
type piece int

// letters is in the order of tetris.Kind.
var letters = []string{"I", "J", "L", "O", "S", "T", "Z"}

func (p piece) MarshalJSON() ([]byte, error) { return json.Marshal(tetris.Kind(p).String()) }

func (p *piece) UnmarshalJSON(text []byte) error {
	place, err := readWord(text, "a piece", letters)
	*p = piece(tetris.I) + piece(place)
	return err
}

// An orientation is a number of clockwise quarter turns.
type orientation int

var orientations = []string{"north", "east", "south", "west"}

func (o orientation) MarshalJSON() ([]byte, error) { return json.Marshal(orientations[o]) }

func (o *orientation) UnmarshalJSON(text []byte) error {
	place, err := readWord(text, "an orientation", orientations)
	*o = orientation(place)
	return err
}

type spin tetris.Spin

var spins = []string{tetris.NoSpin: "none", tetris.MiniSpin: "mini", tetris.FullSpin: "full"}

func (s spin) MarshalJSON() ([]byte, error) { return json.Marshal(spins[s]) }

func (s *spin) UnmarshalJSON(text []byte) error {
	place, err := readWord(text, "a spin", spins)
	*s = spin(place)
	return err
}

const boardRows = 40

// A board has its rows from the bottom up, each as tetris.Position.Row gives it.
type board [boardRows]uint16

func columnBit(x int) uint16 { return 1 << (tetris.Width - 1 - x) }

// MarshalJSON calls every filled cell garbage, since a position does not know which piece left it.
func (b board) MarshalJSON() ([]byte, error) {
	garbage := "G"
	var cells [boardRows][tetris.Width]*string
	for y, row := range b {
		for x := range tetris.Width {
			if row&columnBit(x) != 0 {
				cells[y][x] = &garbage
			}
		}
	}
	return json.Marshal(cells)
}

func (b *board) UnmarshalJSON(text []byte) error {
	var rows [][]*string
	err := json.Unmarshal(text, &rows)
	if err != nil {
		return err
	}
	if len(rows) != boardRows {
		return fmt.Errorf("the board needs %d rows, and has %d", boardRows, len(rows))
	}
	for y, cells := range rows {
		b[y], err = readRow(cells)
		if err != nil {
			return fmt.Errorf("row %d of the board %w", y, err)
		}
	}
	return nil
}

// readRow takes any capital letter as a filled cell, since games have more sorts of cell than the protocol names.
func readRow(cells []*string) (row uint16, err error) {
	if len(cells) != tetris.Width {
		return 0, fmt.Errorf("needs %d cells, and has %d", tetris.Width, len(cells))
	}
	for x, cell := range cells {
		if cell == nil {
			continue
		}
		if len(*cell) != 1 || *cell < "A" || *cell > "Z" {
			return 0, fmt.Errorf("has %.20q, but a cell is a capital letter or null", *cell)
		}
		row |= columnBit(x)
	}
	return row, nil
}
