package edit

import "github.com/conveyor/conveyor/conveyor"

// An orderKey is all of an order that its solutions depend on.
type orderKey struct {
	blocks [conveyor.MaxOrderBlocks]conveyor.Block
	count  int
	kit    conveyor.Kit
}

func keyOf(order conveyor.Order) orderKey {
	key := orderKey{count: len(order.Blocks), kit: order.Kit}
	copy(key.blocks[:], order.Blocks)
	return key
}

// A study is what solving one order found.
type study struct {
	of       orderKey
	analysis conveyor.OrderAnalysis
	layout   Layout
}

// Analysis returns the selected order's solutions and decoys. It solves only when the order has changed.
// Blocks that are still full are left out, so that the figures are live from the first part that is laid.
func (s *Session) Analysis() conveyor.OrderAnalysis { return s.study().analysis }

func (s *Session) study() *study {
	order := s.Order(s.selected)
	if s.lastStudy.of != keyOf(order) {
		s.lastStudy = studyOf(order)
	}
	return &s.lastStudy
}

func studyOf(order conveyor.Order) study {
	begun := conveyor.Order{Kit: order.Kit}
	var places []int
	for i, block := range order.Blocks {
		if block != full {
			begun.Blocks = append(begun.Blocks, block)
			places = append(places, i)
		}
	}
	found := study{of: keyOf(order), analysis: begun.Solve()}
	for i, parts := range found.analysis.Solution {
		found.layout[places[i]] = parts
	}
	return found
}

// Squares counts the holes of an order's blocks and the squares of its kit. A solution needs them to be equal.
func Squares(order conveyor.Order) (holes, kit int) {
	for _, block := range order.Blocks {
		holes += block.Holes().Count()
	}
	for _, slot := range order.Kit.Slots() {
		kit += slot.Count * slot.Shape.Size()
	}
	return holes, kit
}
