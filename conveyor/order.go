package conveyor

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The limits of an Order, which the pack format shares: its blocks, and the parts of its kit.
const (
	MaxOrderBlocks = 3
	MaxKitParts    = 24
)

// An Order is one to three still blocks and a kit. Every part of the kit must be used, flush.
type Order struct {
	Name   string
	Blocks []Block
	Kit    Kit
	// Comments are those above it in a pack file.
	Comments []string
}

// Check returns why the order cannot be played, or nil. One that has no solution can still be played.
func (o Order) Check() error {
	outOfRange := func(count int) bool { return count < 0 || count > MaxKitParts }
	switch {
	case len(o.Blocks) == 0:
		return errors.New("the order has no block")
	case len(o.Blocks) > MaxOrderBlocks:
		return fmt.Errorf("the order has %d blocks, over the limit of %d", len(o.Blocks), MaxOrderBlocks)
	case slices.ContainsFunc(o.Kit[:], outOfRange), o.Kit.Parts() > MaxKitParts:
		return fmt.Errorf("the kit is over the limit of %d parts", MaxKitParts)
	case slices.Max(o.Kit[shapeCount:]) > 0:
		return errors.New("the kit has something that is not a part")
	case o.Kit.Parts() == 0:
		return errors.New("the order has no kit")
	}
	for _, block := range o.Blocks {
		if err := block.Check(); err != nil {
			return fmt.Errorf("%s: %w", block.Code(), err)
		}
	}
	return nil
}

// ID names an order by its blocks and its kit, whatever it is called. Stars are saved under it, so it never changes.
func (o Order) ID() string {
	id := ""
	for _, block := range o.Blocks {
		id += block.Code() + " "
	}
	return id + "with " + o.Kit.String()
}

// ParseOrderID is the inverse of ID.
func ParseOrderID(id string) (Order, error) {
	codes, kit, found := strings.Cut(strings.ToLower(id), "with")
	if !found {
		return Order{}, fmt.Errorf(`%.60q is not an order such as "8FFF F9BF with bar, corner"`, id)
	}
	var order Order
	for code := range strings.FieldsSeq(codes) {
		block, err := ParseBlock(code)
		if err != nil {
			return Order{}, err
		}
		order.Blocks = append(order.Blocks, block)
	}
	var err error
	order.Kit, err = ParseKit(kit)
	if err != nil {
		return Order{}, err
	}
	return order, order.Check()
}
