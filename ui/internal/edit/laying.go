package edit

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// This file makes an order the easy way round: a part that is laid on solid squares
// turns them into holes and joins the kit, so the order keeps a solution.

// A Layout has the parts that lie in each block of an order.
type Layout [conveyor.MaxOrderBlocks][]conveyor.Placement

// Layout returns the parts of the selected order where they were laid or, failing that, as a solution has them.
// It is for reading only.
func (s *Session) Layout() Layout {
	order := s.Order(s.selected)
	layout, known := s.layouts[keyOf(order)]
	// A layout that leaves parts out gives way to a solution.
	if known && (layout.kit() == order.Kit || s.Analysis().Solutions == 0) {
		return layout
	}
	return s.study().layout
}

func (s *Session) setLaidOrder(order conveyor.Order, layout Layout) {
	s.layouts[keyOf(order)] = layout
	s.setOrder(order)
}

func (l Layout) kit() (kit conveyor.Kit) {
	for _, parts := range l {
		for _, laid := range parts {
			kit[laid.Part.Shape]++
		}
	}
	return kit
}

func cellsOf(p conveyor.Placement) forms.Form { return p.Part.Form().Shift(p.At) }

// Spot returns a place for a part that covers a cell and lies wholly on a block's solid squares.
// Of several it takes the one that has the cell nearest its middle.
func (s *Session) Spot(block int, part conveyor.Part, cell forms.Point) (best conveyor.Placement, found bool) {
	solid := s.Order(s.selected).Blocks[block].Solid()
	form := part.Form()
	least := 0
	for grip := range form.Cells() {
		place := conveyor.Placement{Part: part, At: cell.Sub(grip)}
		fits := (cellsOf(place) & solid).Count() == form.Count()
		if far := spread(form, grip); fits && (!found || far < least) {
			best = place
			least = far
			found = true
		}
	}
	return best, found
}

// spread is least for the cell in the middle of a form.
func spread(form forms.Form, from forms.Point) (sum int) {
	for cell := range form.Cells() {
		apart := cell.Sub(from)
		sum += apart.X*apart.X + apart.Y*apart.Y
	}
	return sum
}

// Lay cuts a part out of a block at its Spot, and adds it to the kit.
// It reports false if there is no Spot or the kit is full.
func (s *Session) Lay(block int, part conveyor.Part, cell forms.Point) bool {
	place, found := s.Spot(block, part, cell)
	if !found || !s.CanCount(part.Shape, 1) {
		return false
	}
	order := s.CurrentOrder()
	order.Blocks[block] &^= conveyor.Block(cellsOf(place))
	order.Kit[part.Shape]++
	layout := s.Layout()
	layout[block] = append(slices.Clone(layout[block]), place)
	s.setLaidOrder(order, layout)
	return true
}

// Lift is the inverse of Lay for the part of the Layout that covers a cell. It reports whether there is one.
func (s *Session) Lift(block int, cell forms.Point) bool {
	layout := s.Layout()
	i := slices.IndexFunc(layout[block], func(p conveyor.Placement) bool { return p.Covers(cell) })
	if i < 0 {
		return false
	}
	place := layout[block][i]
	order := s.CurrentOrder()
	order.Blocks[block] |= conveyor.Block(cellsOf(place))
	order.Kit[place.Part.Shape]--
	layout[block] = slices.Delete(slices.Clone(layout[block]), i, i+1)
	s.setLaidOrder(order, layout)
	return true
}
