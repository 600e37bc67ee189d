// Package edit is the editor's model: a pack, a selected block or order, and
// unlimited undo. It knows nothing of drawing or input.
package edit

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// A Session is one pack being edited. It always has a block or an order.
// A place counts from 0 through the loose blocks and then the orders, as they stand in a pack file.
type Session struct {
	pack     conveyor.Pack
	selected int
	// history[:done] has been applied. What is on disk is history[:saved], unless saved is neverSaved.
	history     []change
	done, saved int
	// streak is the drag or the typing that the last change is part of, or nil.
	streak *streak
	// Version rises with every change.
	Version int
	// lastTwin and lastStudy save searching the pack, and solving an order, for every frame.
	lastTwin  twinSearch
	lastStudy study
	// layouts remembers where the author laid the parts of an order, which the order itself does not say.
	layouts map[orderKey]Layout
}

// Fresh is the block that a new entry starts as.
const Fresh conveyor.Block = 0xF9BF

// New starts on a copy of a pack. Saved says whether that is what is on disk.
func New(pack conveyor.Pack, saved bool) *Session {
	s := &Session{pack: copyOf(pack), layouts: map[orderKey]Layout{}}
	if s.Len() == 0 {
		s.pack.Entries = []conveyor.Entry{{Block: Fresh}}
	}
	if !saved {
		s.saved = neverSaved
	}
	return s
}

// copyOf shares each order's Blocks, which a Session replaces and never writes to.
func copyOf(pack conveyor.Pack) conveyor.Pack {
	pack.Entries = slices.Clone(pack.Entries)
	pack.Orders = slices.Clone(pack.Orders)
	return pack
}

// Snapshot returns a copy of the pack that later changes leave alone.
func (s *Session) Snapshot() conveyor.Pack { return copyOf(s.pack) }

// Entries returns the pack's loose blocks, for reading only.
func (s *Session) Entries() []conveyor.Entry { return s.pack.Entries }

// Orders returns the pack's orders, for reading only.
func (s *Session) Orders() []conveyor.Order { return s.pack.Orders }

// Title returns the pack's title.
func (s *Session) Title() string { return s.pack.Title }

// Len returns the number of places.
func (s *Session) Len() int { return len(s.pack.Entries) + len(s.pack.Orders) }

// IsOrder reports whether a place has an order, and not a loose block.
func (s *Session) IsOrder(i int) bool { return i >= len(s.pack.Entries) }

// Entry returns the loose block at a place.
func (s *Session) Entry(i int) conveyor.Entry { return s.pack.Entries[i] }

// Order returns the order at a place, for reading only.
func (s *Session) Order(i int) conveyor.Order { return s.pack.Orders[i-len(s.pack.Entries)] }

// GivenName returns the name at a place, which may be empty.
func (s *Session) GivenName(i int) string {
	if s.IsOrder(i) {
		return s.Order(i).Name
	}
	return s.Entry(i).Name
}

// Name returns what to call a block or an order, which may have no name.
func (s *Session) Name(i int) string {
	switch {
	case s.GivenName(i) != "":
		return s.GivenName(i)
	case s.IsOrder(i):
		return fmt.Sprintf("Order %d", i-len(s.pack.Entries)+1)
	}
	return fmt.Sprintf("Block %d", i+1)
}

// Selected returns the selected place.
func (s *Session) Selected() int { return s.selected }

// OnOrder reports whether an order is selected.
func (s *Session) OnOrder() bool { return s.IsOrder(s.selected) }

// Current returns the selected block. An order must not be selected.
func (s *Session) Current() conveyor.Entry { return s.Entry(s.selected) }

// Select chooses a place, or the nearer end.
func (s *Session) Select(i int) { s.selected = min(max(i, 0), s.Len()-1) }

// Reshape gives the selected block other solid squares.
func (s *Session) Reshape(solid forms.Form) {
	if entry := s.Current(); solid != entry.Block.Solid() {
		entry.Block = conveyor.Block(solid)
		s.replaceEntries(s.selected, 1, s.selected, entry)
	}
}

// Paint is Reshape for a drag. If sameDrag is set it joins the Paint before, so that one drag is one undo.
func (s *Session) Paint(solid forms.Form, sameDrag bool) {
	s.drag(sameDrag, func() { s.Reshape(solid) })
}

func (s *Session) drag(sameDrag bool, edit func()) {
	if !sameDrag {
		s.streak = nil
	}
	s.amend(painting, edit)
}

// TypeName names the selection while the name is still being typed. All the calls up to the next
// Rename are one undo, and going back to the first name leaves no trace of them.
func (s *Session) TypeName(name string) {
	s.amend(typing, func() {
		switch {
		case name == s.GivenName(s.selected):
		case s.OnOrder():
			order := s.CurrentOrder()
			order.Name = name
			s.replaceOrders(s.selected, 1, s.selected, order)
		default:
			entry := s.Current()
			entry.Name = name
			s.replaceEntries(s.selected, 1, s.selected, entry)
		}
	})
}

// Rename names the selection, and ends the typing.
func (s *Session) Rename(name string) {
	s.TypeName(name)
	s.streak = nil
}

// Retitle names the pack.
func (s *Session) Retitle(title string) {
	if title != s.Title() {
		c := s.emptyChange(s.selected)
		c.after.title = title
		s.record(c)
	}
}

// Generate returns blocks from easy to hard between two pars, unlike those in the pack if they can be.
func (s *Session) Generate(count, lowestPar, highestPar int, seed string) []conveyor.Block {
	generator := conveyor.NewGenerator(seed)
	for _, entry := range s.pack.Entries {
		generator.Avoid(entry.Block)
	}
	if count == 1 {
		// A curve of one would always be equally hard.
		block, _ := generator.Next(lowestPar)
		return []conveyor.Block{block}
	}
	blocks, _ := generator.Curve(count, lowestPar, highestPar)
	return blocks
}

// Fault returns why the block or the order at a place cannot be played, or nil.
func (s *Session) Fault(i int) error {
	if !s.IsOrder(i) {
		return s.Entry(i).Block.Check()
	}
	order := s.Order(i)
	for n, block := range order.Blocks {
		if err := block.Check(); err != nil {
			return fmt.Errorf("block %d: %w", n+1, err)
		}
	}
	return order.Check()
}

// Check selects the first block or order that cannot be played, from one place up to another, and says why.
func (s *Session) Check(first, end int) error {
	for i := first; i < end; i++ {
		if err := s.Fault(i); err != nil {
			s.Select(i)
			return fmt.Errorf("%s: %w", s.Name(i), err)
		}
	}
	return nil
}
