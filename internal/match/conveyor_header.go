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

// This file reads Conveyor's part of a replay's header.

const (
	blocksKey = "blocks"
	dealKey   = "deal"
	earlyKey  = "early"
	lengthKey = "length"
	poolKey   = "pool"
)

type conveyorHeader struct {
	conveyorChoices
	orders orderReader
	// given lists each key that has been read, once.
	given []string
}

func (c conveyorChoices) headerReader() HeaderReader { return &conveyorHeader{conveyorChoices: c} }

func (*conveyorHeader) Repeats(key string) bool {
	return key == poolKey || key == earlyKey || key == dealKey || slices.Contains(orderKeys, key)
}

func (*conveyorHeader) HasRows(string) bool { return false }
func (*conveyorHeader) Row(string) error    { return errors.ErrUnsupported }

func (h *conveyorHeader) has(key string) bool { return slices.Contains(h.given, key) }

func (h *conveyorHeader) Key(key, value string) (err error) {
	if !h.has(key) {
		h.given = append(h.given, key)
	}
	switch key {
	case lengthKey:
		h.Length, err = ParseNumber[int](value)
		if err != nil {
			return fmt.Errorf("length %w", err)
		}
	case blocksKey:
		h.First, err = appendBlocks(h.First, key, value)
	case poolKey:
		h.Pack, err = appendBlocks(h.Pack, key, value)
	case earlyKey:
		h.Early, err = appendBlocks(h.Early, key, value)
	case dealKey:
		h.Deal, err = appendShapes(h.Deal, value)
	case orderKey:
		err = h.orders.start(value)
	case kitKey:
		err = h.orders.setKit(value)
	case codesKey:
		err = h.orders.addCodes(value)
	default:
		var changed Setup
		changed, err = Setup{h.conveyorChoices}.With(key, value)
		h.conveyorChoices, _ = changed.choices.(conveyorChoices)
	}
	return err
}

func (h *conveyorHeader) Extend(key, line string) bool {
	switch key {
	case poolKey, earlyKey, blocksKey, dealKey, codesKey:
		return h.Key(key, line) == nil
	case kitKey:
		return h.orders.extendKit(line) == nil
	}
	return false
}

func isListGap(r rune) bool { return r == ',' || r <= ' ' }

func appendShapes(shapes []conveyor.Shape, names string) ([]conveyor.Shape, error) {
	for name := range strings.FieldsFuncSeq(names, isListGap) {
		shape, err := conveyor.ParseShape(name)
		if err != nil {
			return nil, fmt.Errorf("deal: %w", err)
		}
		shapes = append(shapes, shape)
	}
	return shapes, nil
}

func appendBlocks(blocks []conveyor.Block, key, codes string) ([]conveyor.Block, error) {
	for code := range strings.FieldsFuncSeq(codes, isListGap) {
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
	err := h.checkKeysSuitMode()
	if err != nil {
		return Setup{}, err
	}
	ownPuzzles := has.Still && len(h.First) > 0 && h.packTitle == ""
	switch {
	case has.OwnBlocks:
		return Setup{h.conveyorChoices}, nil
	case has.Kit:
		return h.finishOrders()
	case h.has(poolKey) || ownPuzzles:
		return Setup{h.conveyorChoices}, nil
	case !has.Still && strings.EqualFold(h.packTitle, MixedTitle):
		mix, err := builtInMix()
		mix.Always = h.Early
		return MixedSetup(h.Config, mix, MixedTitle), err
	}
	usual := "starter"
	if has.Still {
		usual = "puzzles"
	}
	pack, err := h.builtInPack(usual, `list its share codes after "pool:"`)
	h.Pack = pack.Blocks()
	return ConveyorSetup(h.Config, pack.Title), err
}

// checkKeysSuitMode refuses a line that the game would pass over, since its writer meant another game.
func (h *conveyorHeader) checkKeysSuitMode() error {
	if h.Mode != "" && !slices.Contains(conveyor.AllModes(), h.Mode) {
		// Starting the game will say what is wrong with the mode.
		return nil
	}
	has := h.Mode.Traits()
	ownOrders := has.Kit && !has.OwnBlocks
	hasPool := !has.Kit && !has.Dealt
	suits := map[string]bool{
		orderKey: ownOrders, kitKey: ownOrders, codesKey: ownOrders, blocksKey: ownOrders || !has.Kit,
		dealKey: has.Dealt, lengthKey: !has.Kit, poolKey: hasPool, earlyKey: hasPool,
	}
	for _, key := range h.given {
		suited, listed := suits[key]
		if listed && !suited {
			return &optionError{key, fmt.Errorf("the mode %s has no %q key", h.withDefaults().Mode, key)}
		}
	}
	return nil
}

func (h *conveyorHeader) finishOrders() (Setup, error) {
	if len(h.First) > 0 {
		// As in the other modes, "blocks" may give the blocks, where it is clear whose they are.
		if len(h.orders.orders) > 1 || h.has(codesKey) {
			return Setup{}, &optionError{blocksKey, errors.New(`give each order's blocks after "codes:"`)}
		}
		h.orders.last().Blocks = h.First
		h.First = nil
	}
	err := h.orders.checkLast()
	if err != nil {
		return Setup{}, &optionError{orderKey, err}
	}
	h.Orders = h.orders.orders
	if len(h.Orders) > 0 {
		return Setup{h.conveyorChoices}, nil
	}
	pack, err := h.builtInPack("orders", `give each order's "order:", "kit:" and "codes:" lines`)
	h.Orders = pack.Orders
	return ConveyorSetup(h.Config, pack.Title), err
}

// builtInPack returns the one that the header names, or else the usual one. The advice is for any other name.
func (h *conveyorHeader) builtInPack(usual, advice string) (conveyor.Pack, error) {
	file, err := assets.Files().Open("packs/" + cmp.Or(plaintext.Slug(h.packTitle), usual) + ".blocks")
	if err != nil {
		const message = "pack %q is not built in, and a replay reads no other file; %s"
		return conveyor.Pack{}, &optionError{packKey, fmt.Errorf(message, h.packTitle, advice)}
	}
	pack, _, err := conveyor.ReadPack(file)
	return pack, err
}
