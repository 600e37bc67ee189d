package match

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/tetris"
)

// This file reads a board as players post it.

const (
	emptyMarks  = "._-0"
	filledMarks = "#XxGg1"
	wall        = "|"
)

// ParseBoard reads a pasted picture of a well, which may be quoted or fenced. It returns the floor's row first.
func ParseBoard(text string) ([][tetris.Width]tetris.Kind, error) {
	var board boardReader
	number := 0
	for line := range strings.Lines(plaintext.Decode([]byte(text))) {
		number++
		line = strings.TrimSpace(strings.TrimLeft(withoutInvisible(line), "> \t"))
		if notARow.MatchString(line) {
			continue
		}
		if err := board.add(strings.Trim(line, "`")); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if len(board.rows) == 0 {
		return nil, errors.New("there is no board here; a row is like XXXX____XX")
	}
	return board.rows, nil
}

// notARow matches a blank line, a comment, a fence and a replay's label for a board.
var notARow = regexp.MustCompile("^(?i:|//.*|(?:```|~~~)[a-z]*|board:)$")

func withoutInvisible(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, line)
}

// A boardReader takes a picture line by line, from the top.
type boardReader struct {
	// rows has the lowest first.
	rows [][tetris.Width]tetris.Kind
	// walled says that the last row stood between walls.
	walled bool
}

// add puts a row under those read so far. The line has no space around it.
func (b *boardReader) add(line string) error {
	if b.isBorder(line) {
		return nil
	}
	row, err := parseRow(line)
	if err != nil {
		return err
	}
	if len(b.rows) == tetris.MaxRows {
		return fmt.Errorf("the board has more than %d rows", tetris.MaxRows)
	}
	b.rows = slices.Insert(b.rows, 0, row)
	b.walled = strings.HasPrefix(line, wall)
	return nil
}

// isBorder reports whether a line is the lid or the floor that is drawn with walls, and not a row of empty cells.
func (b *boardReader) isBorder(line string) bool {
	if len(line) < tetris.Width || strings.Trim(line, "+-=_") != "" {
		return false
	}
	isLid := len(b.rows) == 0 && len(line) > tetris.Width
	return isLid || b.walled || strings.ContainsAny(line, "+=")
}

func parseRow(line string) (row [tetris.Width]tetris.Kind, err error) {
	// Marks are counted only in a line that could be a row, so that a huge one is not split up.
	const longest = 200
	if len(line) > longest {
		return row, fmt.Errorf("the board's row is far too long; it needs %d cells", tetris.Width)
	}
	marks, err := marksOf(line)
	if err != nil {
		return row, err
	}
	var cells []tetris.Kind
	for _, mark := range marks {
		cell, err := parseCell(mark)
		if err != nil {
			return row, err
		}
		cells = append(cells, cell)
	}
	if len(cells) != len(row) {
		return row, fmt.Errorf("the board's row has %d cells; it needs %d", len(cells), len(row))
	}
	copy(row[:], cells)
	return row, nil
}

// marksOf returns one character for each cell of a row.
func marksOf(line string) (string, error) {
	inside, hasLeft := strings.CutPrefix(line, wall)
	inside, hasRight := strings.CutSuffix(inside, wall)
	grid, isGrid := joinGrid(strings.Fields(inside))
	switch {
	case hasLeft != hasRight:
		return "", errors.New("the board's row has a wall on one side only")
	case hasLeft:
		return marksBetweenWalls(inside), nil
	case isGrid:
		return grid, nil
	case strings.ContainsFunc(line, unicode.IsSpace):
		// The spaces at the ends of such rows are lost, so their cells could land in the wrong columns.
		return "", errors.New("a space is an empty cell only in a row between walls, such as |XXXX    XX|")
	}
	return line, nil
}

func marksBetweenWalls(inside string) string {
	if grid, ok := joinGrid(strings.Fields(inside)); ok && utf8.RuneCountInString(grid) == tetris.Width {
		return grid
	}
	// A table has a wall between every two cells.
	if grid, ok := joinGrid(strings.Split(inside, wall)); ok && strings.Contains(inside, wall) {
		return grid
	}
	// In a grid whose empty cells are spaces too, only its place says which cell a mark is.
	characters := []rune(inside)
	const tight, padded = 2*tetris.Width - 1, 2*tetris.Width + 1
	if len(characters) == padded && unicode.IsSpace(characters[0]) && unicode.IsSpace(characters[padded-1]) {
		characters = characters[1 : padded-1]
	}
	if len(characters) != tight {
		return inside
	}
	var marks []rune
	for i, character := range characters {
		if i%2 == 0 {
			marks = append(marks, character)
		} else if !unicode.IsSpace(character) {
			return inside
		}
	}
	return string(marks)
}

// joinGrid joins cells that stood apart. It reports false if one of them has several marks.
func joinGrid(cells []string) (marks string, ok bool) {
	for _, cell := range cells {
		mark := strings.TrimSpace(cell)
		if utf8.RuneCountInString(mark) > 1 {
			return "", false
		}
		marks += cmp.Or(mark, " ")
	}
	return marks, true
}

func parseCell(mark rune) (tetris.Kind, error) {
	kinds, _ := tetris.ParseKinds(string(mark))
	switch {
	case unicode.IsSpace(mark) || strings.ContainsRune(emptyMarks, mark):
		return tetris.None, nil
	case strings.ContainsRune(filledMarks, mark):
		return tetris.Garbage, nil
	case len(kinds) == 1:
		return kinds[0], nil
	}
	const cells = "an empty cell is one of . _ - 0, and a filled one is # X G 1 or a piece's letter"
	return tetris.None, fmt.Errorf("stray character %q; %s", mark, cells)
}
