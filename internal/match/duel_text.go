package match

import (
	"errors"

	"github.com/conveyor/conveyor/conveyor"
)

// This file reads and writes a Duel's part of a replay, other than its options. Most of it is the well's.

func (c duelChoices) words() Words { return c.wordsOf(BeltSeat) }

func (c duelChoices) wordsOf(seat int) Words {
	if seat == WellSeat {
		return tetrisChoices{Config: c.wellConfig("")}.words()
	}
	return conveyorChoices{Config: conveyor.Config{Mode: conveyor.Daily}}.words()
}

func (c duelChoices) headerLines() (lines []string) {
	if len(c.first) > 0 {
		lines = append(lines, blocksKey+": "+shareCodes(c.first))
	}
	return append(lines, c.wellChoices().headerLines()...)
}

// A duelHeader leaves the lines about the well's handling and position to Tetris's own reader.
type duelHeader struct {
	HeaderReader
	chosen duelChoices
}

func (c duelChoices) headerReader() HeaderReader {
	return &duelHeader{HeaderReader: c.wellChoices().headerReader(), chosen: c}
}

func (h *duelHeader) Key(key, value string) (err error) {
	if key == blocksKey {
		h.chosen.first, err = appendBlocks(h.chosen.first, key, value)
		return err
	}
	// Tetris's options are not on offer, since the well always plays by the rules of Versus.
	if _, isOption := h.chosen.wellChoices().options().find(key); !isOption {
		err = h.HeaderReader.Key(key, value)
		if !errors.Is(err, errUnknownKey) {
			return err
		}
	}
	changed, err := Setup{h.chosen}.With(key, value)
	h.chosen, _ = changed.choices.(duelChoices)
	return err
}

func (h *duelHeader) Extend(key, line string) bool {
	if key == blocksKey {
		return h.Key(key, line) == nil
	}
	return h.HeaderReader.Extend(key, line)
}

func (h *duelHeader) Finish() (Setup, error) {
	well, err := h.HeaderReader.Finish()
	if err != nil {
		return Setup{}, err
	}
	chosen := h.chosen
	chosen.well, _ = TetrisConfig(well)
	chosen.well.Seed = h.chosen.well.Seed
	return Setup{chosen}, nil
}
