package match

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

// This file reads and writes Tetris's part of a replay, other than its options.

var tetrisButtons = []buttonWord{
	{word: "left", button: Buttons(tetris.Left)},
	{word: "right", button: Buttons(tetris.Right)},
	{word: "soft", button: Buttons(tetris.SoftDrop)},
	{word: "hard", button: Buttons(tetris.HardDrop)},
	{word: "cw", button: Buttons(tetris.TurnRight)},
	{word: "ccw", button: Buttons(tetris.TurnLeft)},
	{word: "flip", button: Buttons(tetris.HalfTurn)},
	{word: "hold", button: Buttons(tetris.Hold)},
	{word: undoWord, button: tetrisUndo, once: true},
	{word: hintWord, button: tetrisHint, once: true},
	{word: "charged", button: tetrisCharged, once: true},
}

func (c tetrisChoices) words() Words {
	unknown := func(word string, _ *Line) (move, error) {
		const known = "left, right, soft, hard, cw, ccw, flip, hold, undo, hint and charged"
		return move{}, fmt.Errorf("unknown button %.40q; the buttons are %s", word, known)
	}
	return Words{buttons: tetrisButtons, lacks: lackedWords(c.traits()), readOther: unknown}
}

// stateNames spells a piece's four states.
const stateNames = "0R2L"

func (c tetrisChoices) headerLines() []string {
	if c.isVersus() {
		return append(c.versusHandlingLines(), c.positionLines()...)
	}
	return append(c.handlingLines(), c.positionLines()...)
}

func (c tetrisChoices) positionLines() (lines []string) {
	if len(c.Queue) > 0 {
		lines = append(lines, "queue: "+letters(c.Queue))
	}
	if c.Held != tetris.None {
		lines = append(lines, "held: "+c.Held.String())
	}
	if p := c.Piece; p != nil {
		line := fmt.Sprintf("piece: %v %c", p.Kind, stateNames[p.State])
		for _, cell := range p.Cells {
			line += fmt.Sprintf(" %d,%d", cell.X, cell.Y)
		}
		lines = append(lines, line)
	}
	if len(c.Board) > 0 {
		lines = append(lines, "board:")
	}
	for _, row := range slices.Backward(c.Board) {
		lines = append(lines, letters(row[:]))
	}
	return lines
}

func letters(kinds []tetris.Kind) string {
	var text strings.Builder
	for _, kind := range kinds {
		text.WriteString(kind.String())
	}
	return text.String()
}

type tetrisHeader struct {
	tetrisChoices
	// keyForTwo is a key that was given a value for each of two seats, if any was.
	keyForTwo string
	picture   boardReader
	fumen     fumenKeys
	// given has the keys that have been read.
	given map[string]bool
}

func (c tetrisChoices) headerReader() HeaderReader {
	return &tetrisHeader{tetrisChoices: c, given: map[string]bool{}}
}

func (*tetrisHeader) Repeats(string) bool     { return false }
func (*tetrisHeader) HasRows(key string) bool { return key == "board" }

func (h *tetrisHeader) Key(key, value string) (err error) {
	h.given[key] = true
	switch key {
	case fumenKey:
		h.fumen.text = []byte(value)
	case pageKey:
		h.fumen.page, err = parsePage(value)
	case "queue":
		h.Queue, err = tetris.ParseKinds(value)
	case "held":
		h.Held, err = parseHeld(value)
	case "piece":
		h.Piece, err = parsePiece(value)
	case "board":
		if value != "" {
			err = h.Row(value)
		}
	case "das", "arr", "soft-drop", "keep-das", "drop-guard", "das-cut", "soft-guard":
		err = h.setSeatsHandling(key, value)
	default:
		var changed Setup
		changed, err = Setup{h.tetrisChoices}.With(key, value)
		h.tetrisChoices, _ = changed.choices.(tetrisChoices)
	}
	return err
}

func (h *tetrisHeader) Extend(key, line string) bool {
	if key == fumenKey {
		return h.fumen.extend(line)
	}
	more, err := tetris.ParseKinds(line)
	if key != "queue" || err != nil {
		return false
	}
	h.Queue = append(h.Queue, more...)
	return true
}

// Row puts a row of the board under those read so far.
func (h *tetrisHeader) Row(line string) error {
	err := h.picture.add(line)
	h.Board = h.picture.rows
	return err
}

func parseHeld(value string) (tetris.Kind, error) {
	kinds, err := tetris.ParseKinds(value)
	switch {
	case err != nil || len(kinds) == 0:
		return tetris.None, err
	case len(kinds) > 1:
		return tetris.None, fmt.Errorf("held %.40q is more than one piece", value)
	}
	return kinds[0], nil
}

func parsePiece(value string) (*tetris.Piece, error) {
	wrong := fmt.Errorf("piece %.60q is not like \"T R 4,0 4,1 4,2 5,1\"", value)
	// The value is cut short first, so that a huge line is not split into words.
	const longest, wordCount = 200, 6
	words := strings.Fields(strings.ToUpper(value[:min(len(value), longest)]))
	if len(words) != wordCount {
		return nil, wrong
	}
	letter, stateName, places := words[0], words[1], words[2:]
	kinds, _ := tetris.ParseKinds(letter)
	state := max(strings.Index(stateNames, stateName), strings.Index("0123", stateName))
	if len(kinds) != 1 || len(stateName) != 1 || state < 0 {
		return nil, wrong
	}
	piece := tetris.Piece{Kind: kinds[0], State: state}
	for i, place := range places {
		x, y, err := parsePair(place)
		if err != nil {
			return nil, wrong
		}
		piece.Cells[i] = tetris.Cell{X: x, Y: y}
	}
	return &piece, nil
}
