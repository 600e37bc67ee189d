package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/tetris"
)

// This file starts a game from a page of a fumen string.

const (
	fumenKey = "fumen"
	pageKey  = "page"
)

// TetrisSetupAt returns the Setup for a game of Zen from a position, under the newest rules.
func TetrisSetupAt(p fumen.Position) Setup {
	return TetrisSetup(tetris.Config{Mode: tetris.Zen, Board: p.Board, Held: p.Held, Queue: p.Queue}).Current()
}

// fumenKeys are what a header says of its fumen string. They wait for its end, since keys come in any order.
type fumenKeys struct {
	text []byte
	// page counts from 1.
	page int
}

func parsePage(value string) (int, error) {
	page, err := ParseNumber[int](value)
	if err != nil || page < 1 {
		return 0, fmt.Errorf("page %.40q is not a page's number; the first page is 1", value)
	}
	return page, nil
}

// extend takes more of a wrapped string. A line of several words is more likely a key that lacks its colon.
func (k *fumenKeys) extend(line string) bool {
	if strings.ContainsFunc(line, unicode.IsSpace) {
		return false
	}
	k.text = append(k.text, line...)
	return true
}

func (k *fumenKeys) position() (fumen.Position, error) {
	pages, err := fumen.Read(string(k.text))
	if err != nil {
		return fumen.Position{}, &optionError{fumenKey, err}
	}
	if k.page > len(pages) {
		cause := fmt.Errorf("there is no page %d; the fumen string ends at page %d", k.page, len(pages))
		return fumen.Position{}, &optionError{pageKey, cause}
	}
	return pages[max(k.page, 1)-1].Position, nil
}

// takeFumen sets the board from the header's fumen string, and the pieces that the header does not give itself.
func (h *tetrisHeader) takeFumen() error {
	switch {
	case !h.given[fumenKey] && h.given[pageKey]:
		return &optionError{pageKey, errors.New(`a page needs a line "fumen:" with the string that it is a page of`)}
	case !h.given[fumenKey]:
		return nil
	case h.given["board"]:
		return &optionError{fumenKey, errors.New("fumen and board both set the board; keep one of them")}
	}
	position, err := h.fumen.position()
	if err != nil {
		return err
	}
	h.Board = position.Board
	if !h.given["queue"] {
		h.Queue = position.Queue
	}
	if !h.given["held"] {
		h.Held = position.Held
	}
	// If a board or held piece from the string breaks the rules, the error points at the string's line.
	err = h.check()
	if key := KeyAtFault(err); slices.Contains([]string{"board", "held"}, key) && !h.given[key] {
		return &optionError{fumenKey, fmt.Errorf("the fumen string does not suit these rules: %w", err)}
	}
	return nil
}
