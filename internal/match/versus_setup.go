package match

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

// This file has what Versus adds to the choices of Tetris: an opponent, and a second seat's handling.

var errOpponentAlone = &optionError{OpponentKey, errors.New("an opponent needs the mode versus")}

func (c tetrisChoices) isVersus() bool { return c.Mode == tetris.Versus }

// configOf returns the Config of one seat's well.
func (c tetrisChoices) configOf(seat int) tetris.Config {
	config := c.Config
	if seat > 0 {
		config.Handling = c.secondHandling
	}
	return config
}

// fitted leaves out what the game's revision does not have, since a race against an older game is played by its rules.
// A game that has no revision yet will get the newest.
func (c tetrisChoices) fitted(h tetris.Handling) tetris.Handling {
	if c.Revision == 0 {
		return h
	}
	return h.ForRevision(c.Revision)
}

func (c tetrisChoices) withSeatHandling(seat int, h tetris.Handling) choices {
	h = c.fitted(h)
	switch {
	case seat == 0:
		c.Handling = &h
	case c.isVersus():
		c.secondHandling = &h
	}
	return c
}

// versusHandlingLines gives both seats' values where they differ, as in "das: 10 | 8".
func (c tetrisChoices) versusHandlingLines() []string {
	lines := c.handlingLines()
	second := tetrisChoices{Config: c.configOf(1)}
	for i, line := range second.handlingLines() {
		if line != lines[i] {
			_, value, _ := strings.Cut(line, ": ")
			lines[i] += " " + SeatSeparator + " " + value
		}
	}
	return lines
}

// setSeatsHandling reads a value for both seats, or one for each.
func (h *tetrisHeader) setSeatsHandling(key, value string) error {
	values := strings.SplitN(value, SeatSeparator, MostSeats+1)
	if len(values) > MostSeats {
		return fmt.Errorf("%s has more than %d values; give one, or one for each seat", key, MostSeats)
	}
	if len(values) > 1 {
		h.keyForTwo = key
	}
	second := tetrisHeader{tetrisChoices: tetrisChoices{Config: h.configOf(1)}}
	firstFault := h.setHandling(key, strings.TrimSpace(values[0]))
	secondFault := second.setHandling(key, strings.TrimSpace(values[len(values)-1]))
	h.secondHandling = second.Handling
	return cmp.Or(firstFault, secondFault)
}

// Finish is the first to know how many seats there are, since the mode may stand on any line.
func (h *tetrisHeader) Finish() (Setup, error) {
	if err := h.takeFumen(); err != nil {
		return Setup{}, err
	}
	if h.isVersus() {
		return Setup{h.tetrisChoices}, nil
	}
	if h.keyForTwo != "" {
		cause := fmt.Errorf("%s has two values, but this game has one well", h.keyForTwo)
		return Setup{}, &optionError{h.keyForTwo, cause}
	}
	h.secondHandling = nil
	return Setup{h.tetrisChoices}, nil
}
