package edit

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// This file changes the selected order. Its methods need one to be selected, and count its blocks from 0.

// full is a block with no hole yet, ready to have parts laid in it.
const full = conveyor.Block(forms.Full)

// FreshOrder returns what a new order starts as: two full blocks and no kit.
func FreshOrder() conveyor.Order { return conveyor.Order{Blocks: []conveyor.Block{full, full}} }

// CurrentOrder returns a copy of the selected order.
func (s *Session) CurrentOrder() conveyor.Order {
	order := s.Order(s.selected)
	order.Blocks = slices.Clone(order.Blocks)
	return order
}

// setOrder changes the selected order, if that makes a difference.
func (s *Session) setOrder(order conveyor.Order) {
	if keyOf(order) != keyOf(s.Order(s.selected)) {
		s.replaceOrders(s.selected, 1, s.selected, order)
	}
}

// PaintOrder is Paint for one block of the order. It leaves the kit as it is.
func (s *Session) PaintOrder(block int, solid forms.Form, sameDrag bool) {
	order := s.CurrentOrder()
	order.Blocks[block] = conveyor.Block(solid)
	s.drag(sameDrag, func() { s.setOrder(order) })
}

// TurnBlock turns one block of the order a quarter clockwise.
func (s *Session) TurnBlock(block int) {
	order := s.CurrentOrder()
	order.Blocks[block] = conveyor.Block(order.Blocks[block].Solid().Turn(1))
	s.setOrder(order)
}

// AddBlock gives the order another full block. It reports false if the order or the pack has no room.
func (s *Session) AddBlock() bool {
	order := s.CurrentOrder()
	if len(order.Blocks) == conveyor.MaxOrderBlocks || !s.hasRoomFor(1) {
		return false
	}
	order.Blocks = append(order.Blocks, full)
	s.setLaidOrder(order, s.Layout())
	return true
}

// DropBlock removes a block, unless it is the only one. The parts that the Layout has in it leave the kit.
func (s *Session) DropBlock(block int) {
	order := s.CurrentOrder()
	if len(order.Blocks) == 1 {
		return
	}
	layout := s.Layout()
	for _, laid := range layout[block] {
		order.Kit[laid.Part.Shape]--
	}
	order.Blocks = slices.Delete(order.Blocks, block, block+1)
	copy(layout[block:], layout[block+1:])
	layout[len(layout)-1] = nil
	s.setLaidOrder(order, layout)
}

// CanCount reports whether the kit can have one more (1) or one fewer (-1) of a shape.
func (s *Session) CanCount(shape conveyor.Shape, by int) bool {
	kit := s.Order(s.selected).Kit
	return kit[shape]+by >= 0 && kit.Parts()+by <= conveyor.MaxKitParts
}

// Count changes how many of a shape the kit has, if CanCount allows it.
func (s *Session) Count(shape conveyor.Shape, by int) {
	if s.CanCount(shape, by) {
		order := s.CurrentOrder()
		order.Kit[shape] += by
		s.setOrder(order)
	}
}
