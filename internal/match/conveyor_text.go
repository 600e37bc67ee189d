package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/plaintext"
)

// This file reads and writes Conveyor's part of a replay, other than its options.

func (c conveyorChoices) words() Words {
	return Words{
		buttons: []buttonWord{{word: "rush", button: rush}}, lacks: lackedWords(c.traits()),
		moveWords: []string{"place", "lift", hintWord}, readOther: readConveyorMove, appendMove: appendConveyorMove,
	}
}

func readConveyorMove(word string, line *Line) (move, error) {
	var m conveyor.Move
	var err error
	switch word {
	case undoWord:
		m.Action = conveyor.Undo
	case hintWord:
		m = readHint(line)
	case "lift":
		m, err = readLift(line)
	case "place":
		m, err = readPlace(line)
	default:
		return move{}, fmt.Errorf("unknown button %.40q; a line may say rush, place, lift, undo and hint", word)
	}
	if err != nil {
		return move{}, fmt.Errorf(`%w; a move is "place BLOCK PART TURNS X,Y" or "lift BLOCK X,Y"`, err)
	}
	return packMove(m), nil
}

// readHint takes a block's number only if one follows.
func readHint(line *Line) conveyor.Move {
	rest := *line
	block, err := ParseNumber[int](rest.Next())
	if err == nil {
		*line = rest
	}
	return conveyor.Move{Action: conveyor.AskHint, Block: block}
}

func readLift(line *Line) (conveyor.Move, error) {
	block, errBlock := ParseNumber[int](line.Next())
	x, y, errAt := parsePair(line.Next())
	return conveyor.Move{Action: conveyor.Lift, Block: block, At: forms.Point{X: x, Y: y}}, cmp.Or(errBlock, errAt)
}

func readPlace(line *Line) (conveyor.Move, error) {
	block, errBlock := ParseNumber[int](line.Next())
	shape, errShape := conveyor.ParseShape(line.Next())
	turns, errTurns := ParseNumber[int](line.Next())
	if errTurns != nil || turns < 0 || turns >= orientations {
		errTurns = errors.New("TURNS is 0, 1, 2 or 3")
	}
	x, y, errAt := parsePair(line.Next())
	part := conveyor.Part{Shape: shape}.Turn(turns)
	m := conveyor.Move{Action: conveyor.Place, Block: block, Part: part, At: forms.Point{X: x, Y: y}}
	return m, cmp.Or(errBlock, errShape, errTurns, errAt)
}

func appendConveyorMove(text []byte, packed move) []byte {
	switch m := unpackMove(packed); m.Action {
	case conveyor.Place:
		turns := m.Part.TopLeft.Quarters()
		return fmt.Appendf(text, " place %d %v %d %d,%d", m.Block, m.Part.Shape, turns, m.At.X, m.At.Y)
	case conveyor.Lift:
		return fmt.Appendf(text, " lift %d %d,%d", m.Block, m.At.X, m.At.Y)
	case conveyor.Undo:
		return append(text, " undo"...)
	case conveyor.AskHint:
		return fmt.Appendf(text, " hint %d", m.Block)
	}
	return text
}

func (c conveyorChoices) headerLines() (lines []string) {
	if c.Length > 0 {
		lines = append(lines, fmt.Sprint("length: ", c.Length))
	}
	if len(c.First) > 0 {
		lines = append(lines, "blocks: "+shareCodes(c.First))
	}
	// A recording has a pool, even an empty one, so that it never depends on what is built in.
	if len(c.Pack) == 0 {
		lines = append(lines, "pool:")
	}
	const blocksPerLine = 16
	for blocks := range slices.Chunk(c.Pack, blocksPerLine) {
		lines = append(lines, "pool: "+shareCodes(blocks))
	}
	return lines
}

func shareCodes(blocks []conveyor.Block) string {
	codes := make([]string, len(blocks))
	for i, block := range blocks {
		codes[i] = block.Code()
	}
	return strings.Join(codes, " ")
}

type conveyorHeader struct {
	conveyorChoices
	hasPool bool
}

func (c conveyorChoices) headerReader() HeaderReader { return &conveyorHeader{conveyorChoices: c} }

func (*conveyorHeader) Repeats(key string) bool { return key == "pool" }
func (*conveyorHeader) HasRows(string) bool     { return false }
func (*conveyorHeader) Row(string) error        { return errors.ErrUnsupported }

func (h *conveyorHeader) Key(key, value string) (err error) {
	switch key {
	case "length":
		h.Length, err = ParseNumber[int](value)
		if err != nil {
			return fmt.Errorf("length %w", err)
		}
	case "blocks":
		h.First, err = appendBlocks(h.First, key, value)
	case "pool":
		h.hasPool = true
		h.Pack, err = appendBlocks(h.Pack, key, value)
	default:
		var changed Setup
		changed, err = Setup{h.conveyorChoices}.With(key, value)
		h.Config, h.packTitle, _ = ConveyorConfig(changed)
	}
	return err
}

func (h *conveyorHeader) Extend(key, line string) bool {
	if key != "pool" && key != "blocks" {
		return false
	}
	return h.Key(key, line) == nil
}

func appendBlocks(blocks []conveyor.Block, key, codes string) ([]conveyor.Block, error) {
	for code := range strings.FieldsFuncSeq(codes, func(r rune) bool { return r == ',' || r <= ' ' }) {
		block, err := conveyor.ParseBlock(code)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		if len(blocks) == conveyor.MaxPackBlocks {
			return nil, fmt.Errorf("%s is over the limit of 100,000 blocks", key)
		}
		blocks = append(blocks, block)
	}
	return blocks, nil
}

// Finish gives a written replay a built-in pack, if it needs one.
func (h *conveyorHeader) Finish() (Setup, error) {
	h.packTitle = plaintext.Name(h.packTitle)
	has := h.Mode.Traits()
	ownPuzzles := has.Still && len(h.First) > 0 && h.packTitle == ""
	if h.hasPool || has.OwnBlocks || ownPuzzles {
		return Setup{h.conveyorChoices}, nil
	}
	name := "starter"
	if has.Still {
		name = "puzzles"
	}
	file, err := assets.Files().Open("packs/" + cmp.Or(plaintext.Slug(h.packTitle), name) + ".blocks")
	if err != nil {
		const advice = `a replay reads no other file; list its share codes after "pool:"`
		return Setup{}, &optionError{packKey, fmt.Errorf("pack %q is not built in, and %s", h.packTitle, advice)}
	}
	pack, _, err := conveyor.ReadPack(file)
	h.Pack = pack.Blocks()
	return ConveyorSetup(h.Config, pack.Title), err
}
