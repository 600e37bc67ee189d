package edit

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// This file adds, removes and reorders a pack's blocks and orders. Each stays among those of its own kind.

// Add puts blocks and orders in the pack as one change, and selects the first. Those of the selection's kind go
// after it, and the others after the last of theirs. It reports false if the pack would be over its limit.
func (s *Session) Add(entries []conveyor.Entry, orders []conveyor.Order) bool {
	if !s.hasRoomFor(countBlocks(entries, orders)) {
		return false
	}
	if len(entries)+len(orders) == 0 {
		return true
	}
	firstEntry := s.selected + 1
	firstOrder := len(s.pack.Orders)
	if s.OnOrder() {
		firstEntry = len(s.pack.Entries)
		firstOrder = s.selected + 1 - len(s.pack.Entries)
	}
	c := s.emptyChange(firstEntry)
	if len(entries) == 0 {
		c.after.selected = len(s.pack.Entries) + firstOrder
	}
	c.firstEntry = firstEntry
	c.firstOrder = firstOrder
	c.after.entries = entries
	c.after.orders = orders
	s.record(c)
	return true
}

func (s *Session) hasRoomFor(blocks int) bool {
	return countBlocks(s.pack.Entries, s.pack.Orders)+blocks <= conveyor.MaxPackBlocks
}

func countBlocks(entries []conveyor.Entry, orders []conveyor.Order) int {
	blocks := len(entries)
	for i := range orders {
		blocks += len(orders[i].Blocks)
	}
	return blocks
}

// Delete removes the selection, unless it is all that the pack has.
func (s *Session) Delete() {
	switch {
	case s.Len() == 1:
	case s.OnOrder():
		s.replaceOrders(s.selected, 1, s.selected)
	default:
		s.replaceEntries(s.selected, 1, s.selected)
	}
}

// Nearest returns the place closest to a wanted one that the selection can be moved to.
func (s *Session) Nearest(to int) int {
	if s.OnOrder() {
		return min(max(to, len(s.pack.Entries)), s.Len()-1)
	}
	return min(max(to, 0), len(s.pack.Entries)-1)
}

// MoveTo takes the selection to the Nearest place, and shifts those in between.
func (s *Session) MoveTo(to int) {
	from := s.selected
	to = s.Nearest(to)
	first := min(from, to)
	count := max(from, to) - first + 1
	switch {
	case from == to:
	case s.OnOrder():
		run := s.pack.Orders[first-len(s.pack.Entries):][:count]
		s.replaceOrders(first, count, to, moved(run, from-first, to-first)...)
	default:
		run := s.pack.Entries[first:][:count]
		s.replaceEntries(first, count, to, moved(run, from-first, to-first)...)
	}
}

func moved[T any](run []T, from, to int) []T {
	rest := slices.Delete(slices.Clone(run), from, from+1)
	return slices.Insert(rest, to, run[from])
}

// A Sorting is a way to line a pack up, with the lowest first.
type Sorting uint8

// The sortings. The first two are of loose blocks, and each settles the other's ties.
const (
	ByPar Sorting = iota
	ByDifficulty
	// ByParts is of orders, by the size of their kits.
	ByParts
)

// Sort lines up the blocks or the orders as one change, and reports whether any moved. Equals keep their order,
// and the same one stays selected.
func (s *Session) Sort(by Sorting) bool {
	if by == ByParts {
		first := len(s.pack.Entries)
		orders, selected, changed := sorted(s.pack.Orders, s.selected-first, func(o *conveyor.Order) int {
			return o.Kit.Parts()
		})
		if changed {
			s.replaceOrders(first, len(orders), first+selected, orders...)
		}
		return changed
	}
	entries, selected, changed := sorted(s.pack.Entries, s.selected, func(e *conveyor.Entry) int {
		// This is more than any par or difficulty.
		const weight = 128
		if by == ByPar {
			return e.Block.Par()*weight + e.Block.Difficulty()
		}
		return e.Block.Difficulty()*weight + e.Block.Par()
	})
	if changed {
		s.replaceEntries(0, len(entries), selected, entries...)
	}
	return changed
}

// sorted returns a copy in the order of a small rank, and where the item at one index has gone.
// An index outside the list stays as it is. Counting the ranks takes far less than a frame in a big pack.
func sorted[T any](all []T, index int, rank func(*T) int) (result []T, newIndex int, changed bool) {
	ranks := make([]int, len(all))
	for i := range all {
		ranks[i] = rank(&all[i])
	}
	if slices.IsSorted(ranks) {
		return nil, index, false
	}
	// next[r] becomes the place for the next item of rank r.
	next := make([]int, slices.Max(ranks)+2)
	for _, r := range ranks {
		next[r+1]++
	}
	for r := 1; r < len(next); r++ {
		next[r] += next[r-1]
	}
	result = make([]T, len(all))
	newIndex = index
	for i, r := range ranks {
		if i == index {
			newIndex = next[r]
		}
		result[next[r]] = all[i]
		next[r]++
	}
	return result, newIndex, true
}
