package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/tetris"
)

// This file reads the header's keys that are not plain options.

func (p *parser) key(key, value string) (err error) {
	r := &p.replay
	switch key {
	case "game":
	case "revision":
		r.revision, err = parseRevision(value)
	case "id":
		// The ID becomes a file's name.
		if r.ID = value; value != plaintext.Slug(value) {
			return fmt.Errorf("id %.60q may hold only lower-case letters, digits and dashes", value)
		}
	case "origin":
		r.origin = plaintext.Name(value)
	case "taken-over":
		if r.TakenOver, err = parseNumber[int](value); err != nil || r.TakenOver < 0 {
			return fmt.Errorf("taken-over %.40q is not a number of ticks", value)
		}
	case "date":
		if r.Date, err = time.Parse(time.RFC3339, value); err != nil {
			return fmt.Errorf("date %.40q is not like 2026-12-25T18:30:00Z", value)
		}
	case "unranked":
		r.Unranked, err = parseToggle(value)
	case "result":
		r.resultLine = p.line
		r.Result, err = parseResult(value)
	default:
		if r.Game == Conveyor {
			return p.conveyorKey(key, value)
		}
		return p.tetrisKey(key, value)
	}
	return err
}

func parseRevision(value string) (int, error) {
	n, err := parseNumber[int](value)
	switch {
	case err != nil || n < firstRevision:
		return 0, fmt.Errorf("revision %.40q is not a version number", value)
	case n > newestRevision:
		return 0, fmt.Errorf("%w: it has revision %d of the rules, and this one has %d", ErrNewer, n, newestRevision)
	}
	return n, nil
}

func parseResult(value string) (*Result, error) {
	var r Result
	for field := range strings.FieldsSeq(value) {
		var err error
		switch name, text, _ := strings.Cut(field, "="); name {
		case "ticks":
			r.Ticks, err = parseNumber[int](text)
		case "score":
			r.Score, err = strconv.ParseInt(text, 10, 64)
		case "reason":
			r.Reason = plaintext.Slug(text)
		default:
			err = errUnknownKey
		}
		if err != nil {
			return nil, fmt.Errorf("%.40q does not belong in a result, which is like ticks=600 score=40 reason=goal", field)
		}
	}
	return &r, nil
}

func (p *parser) conveyorKey(key, value string) error {
	c := &p.replay.Conveyor
	if key == "length" {
		length, err := parseNumber[int](value)
		if err != nil {
			return fmt.Errorf("length %w", err)
		}
		c.Length = length
		return nil
	}
	list, isList := map[string]*[]conveyor.Block{"blocks": &c.First, "pool": &c.Pack}[key]
	if !isList {
		return p.replay.Set(key, value)
	}
	for code := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r <= ' ' }) {
		block, err := conveyor.ParseBlock(code)
		if err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		if *list = append(*list, block); len(*list) > conveyor.MaxPackBlocks {
			return fmt.Errorf("%s is over the limit of 100,000 blocks", key)
		}
	}
	return nil
}

// choosePack gives a written replay a built-in pack. A recorded one has a pool,
// even an empty one, so it never depends on what is built in.
func (p *parser) choosePack() error {
	r := &p.replay
	r.PackTitle = plaintext.Name(r.PackTitle)
	rules := r.Conveyor.Mode.Traits()
	if r.Game != Conveyor || p.keyLines["pool"] != 0 || rules.OwnBlocks || rules.Still && len(r.Conveyor.First) > 0 && r.PackTitle == "" {
		return nil
	}
	name := "starter"
	if rules.Still {
		name = "puzzles"
	}
	file, err := assets.Files().Open("packs/" + cmp.Or(plaintext.Slug(r.PackTitle), name) + ".blocks")
	if err != nil {
		return fmt.Errorf(`pack %q is not built in, and a replay reads no other file; list its share codes after "pool:"`, r.PackTitle)
	}
	pack, _, err := conveyor.ReadPack(file)
	r.PackTitle, r.Conveyor.Pack = pack.Title, pack.Blocks()
	return err
}

func (p *parser) tetrisKey(key, value string) (err error) {
	c := &p.replay.Tetris
	switch key {
	case "queue":
		c.Queue, err = tetris.ParseKinds(value)
	case "held":
		c.Held, err = parseHeld(value)
	case "piece":
		c.Piece, err = parsePiece(value)
	case "board":
		if value != "" {
			return p.boardRow(value)
		}
	case "das", "arr", "soft-drop", "keep-das", "drop-guard":
		c.Handling = cmp.Or(c.Handling, new(tetris.DefaultHandling()))
		if err := setHandling(c.Handling, key, value); err != nil {
			return fmt.Errorf("%s %w", key, err)
		}
	default:
		return p.replay.Set(key, value)
	}
	return err
}

func setHandling(h *tetris.Handling, key, value string) (err error) {
	switch {
	case key == "keep-das":
		h.KeepDAS, err = parseToggle(value)
	case key == "soft-drop" && strings.EqualFold(value, "instant"):
		h.SoftDrop = tetris.InstantSoftDrop
	case key == "soft-drop":
		h.SoftDrop, err = parseNumber[int](value)
	default:
		*map[string]*tetris.Ticks{"das": &h.DAS, "arr": &h.ARR, "drop-guard": &h.DropGuard}[key], err = parseNumber[tetris.Ticks](value)
	}
	return err
}

// boardRow puts a row under those read so far.
func (p *parser) boardRow(line string) error {
	var row [tetris.Width]tetris.Kind
	x := 0
	for _, mark := range line {
		kinds, _ := tetris.ParseKinds(string(mark))
		switch {
		case x >= len(row), mark == '.':
		case mark == '#' || mark == 'x' || mark == 'X':
			row[x] = tetris.Garbage
		case len(kinds) == 1:
			row[x] = kinds[0]
		default:
			return fmt.Errorf("stray character %q; a cell is '.', '#' or a piece's letter", mark)
		}
		x++
	}
	board := &p.replay.Tetris.Board
	switch {
	case x != len(row):
		return fmt.Errorf("the board's row has %d cells; it needs %d", x, len(row))
	case len(*board) == tetris.MaxRows:
		return fmt.Errorf("the board has more than %d rows", tetris.MaxRows)
	}
	*board = slices.Insert(*board, 0, row)
	return nil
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

const stateNames = "0R2L"

func parsePiece(value string) (*tetris.Piece, error) {
	wrong := fmt.Errorf("piece %.60q is not like \"T R 4,0 4,1 4,2 5,1\"", value)
	words := strings.Fields(strings.ToUpper(value[:min(len(value), 200)]))
	if len(words) != 6 || len(words[1]) != 1 {
		return nil, wrong
	}
	kinds, _ := tetris.ParseKinds(words[0])
	state := max(strings.Index(stateNames, words[1]), strings.Index("0123", words[1]))
	if len(kinds) != 1 || state < 0 {
		return nil, wrong
	}
	piece := tetris.Piece{Kind: kinds[0], State: state}
	for i, word := range words[2:] {
		var err error
		if piece.Cells[i].X, piece.Cells[i].Y, err = parsePair(word); err != nil {
			return nil, wrong
		}
	}
	return &piece, nil
}

func parsePair(word string) (x, y int, err error) {
	left, right, _ := strings.Cut(word, ",")
	x, errX := parseNumber[int](left)
	y, errY := parseNumber[int](right)
	if errX != nil || errY != nil {
		return 0, 0, fmt.Errorf("%.40q is not a place such as 1,0", word)
	}
	return x, y, nil
}

func optionAtFault(err error) string {
	if e, ok := errors.AsType[*tetris.ConfigError](err); ok {
		return e.Option
	}
	if e, ok := errors.AsType[*conveyor.ConfigError](err); ok {
		return e.Option
	}
	return ""
}
