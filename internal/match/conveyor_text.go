package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
)

// This file reads and writes Conveyor's part of a replay's header, other than its options.

func (c conveyorChoices) headerLines() (lines []string) {
	if c.Length > 0 {
		lines = append(lines, fmt.Sprint("length: ", c.Length))
	}
	if len(c.First) > 0 {
		lines = append(lines, "blocks: "+shareCodes(c.First))
	}
	if len(c.Deal) > 0 {
		lines = append(lines, "deal: "+strings.Join(shapeNames(c.Deal), " "))
	}
	for _, order := range c.Orders {
		lines = append(lines, "order: "+order.ID())
	}
	if traits := c.Mode.Traits(); traits.Kit || traits.Dealt {
		return lines
	}
	// A recording has a pool, even an empty one, so that it never depends on what is built in.
	if len(c.Pack) == 0 {
		lines = append(lines, "pool:")
	}
	const blocksPerLine = 16
	for blocks := range slices.Chunk(c.Pack, blocksPerLine) {
		lines = append(lines, "pool: "+shareCodes(blocks))
	}
	for blocks := range slices.Chunk(c.Early, blocksPerLine) {
		lines = append(lines, "early: "+shareCodes(blocks))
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

func (*conveyorHeader) Repeats(key string) bool {
	return key == "pool" || key == "early" || key == "order"
}

func (*conveyorHeader) HasRows(string) bool { return false }
func (*conveyorHeader) Row(string) error    { return errors.ErrUnsupported }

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
	case "early":
		h.Early, err = appendBlocks(h.Early, key, value)
	case "deal":
		h.Deal, err = parseShapes(value)
	case "order":
		err = h.addOrder(value)
	default:
		var changed Setup
		changed, err = Setup{h.conveyorChoices}.With(key, value)
		h.conveyorChoices, _ = changed.choices.(conveyorChoices)
	}
	return err
}

func parseShapes(names string) (shapes []conveyor.Shape, err error) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(names, ",", " ")) {
		shape, err := conveyor.ParseShape(name)
		if err != nil {
			return nil, fmt.Errorf("deal: %w", err)
		}
		shapes = append(shapes, shape)
	}
	return shapes, nil
}

func shapeNames(shapes []conveyor.Shape) []string {
	names := make([]string, len(shapes))
	for i, shape := range shapes {
		names[i] = shape.String()
	}
	return names
}

func (h *conveyorHeader) addOrder(id string) error {
	if len(h.Orders) == conveyor.MaxPackBlocks {
		return errors.New("the replay is over the limit of 100,000 orders")
	}
	order, err := conveyor.ParseOrderID(id)
	if err != nil {
		return fmt.Errorf("order: %w", err)
	}
	h.Orders = append(h.Orders, order)
	return nil
}

func (h *conveyorHeader) Extend(key, line string) bool {
	if key != "pool" && key != "blocks" && key != "early" {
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
	if has.OwnBlocks || len(h.Orders) > 0 || !has.Kit && (h.hasPool || ownPuzzles) {
		return Setup{h.conveyorChoices}, nil
	}
	name := "starter"
	if has.Kit {
		name = "orders"
	} else if has.Still {
		name = "puzzles"
	}
	file, err := assets.Files().Open("packs/" + cmp.Or(plaintext.Slug(h.packTitle), name) + ".blocks")
	if err != nil {
		const advice = `a replay reads no other file; list its share codes after "pool:"`
		return Setup{}, &optionError{packKey, fmt.Errorf("pack %q is not built in, and %s", h.packTitle, advice)}
	}
	pack, _, err := conveyor.ReadPack(file)
	if has.Kit {
		h.Orders = pack.Orders
	} else {
		h.Pack = pack.Blocks()
	}
	return ConveyorSetup(h.Config, pack.Title), err
}
