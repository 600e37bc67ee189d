// Package edit is the block editor's model: a pack, a selected block, and
// unlimited undo. It knows nothing of drawing or input.
package edit

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// A Session is one pack being edited. It always has a block. It keeps the pack's orders as they are.
type Session struct {
	pack     conveyor.Pack
	selected int
	// onlyOrders means that the pack came with orders and no block, so the first block was made for the grid.
	onlyOrders bool
	// history[:done] has been applied. What is on disk is history[:saved], unless saved is neverSaved.
	history     []change
	done, saved int
	// streak is the drag or the typing that the last change is part of, or nil.
	streak *streak
	// Version rises with every change.
	Version int
	// lastTwin saves Twin from searching the pack for every frame.
	lastTwin twinSearch
}

// Fresh is the block that a new entry starts as.
const Fresh conveyor.Block = 0xF9BF

// New starts on a copy of a pack. Saved says whether that is what is on disk.
func New(pack conveyor.Pack, saved bool) *Session {
	s := &Session{pack: pack}
	s.pack.Entries = slices.Clone(pack.Entries)
	if len(pack.Entries) == 0 {
		s.pack.Entries = []conveyor.Entry{{Block: Fresh}}
		s.onlyOrders = len(pack.Orders) > 0
	}
	if !saved {
		s.saved = neverSaved
	}
	return s
}

// Snapshot returns a copy of the pack that later changes leave alone.
func (s *Session) Snapshot() conveyor.Pack {
	pack := s.pack
	pack.Entries = slices.Clone(s.Entries())
	return pack
}

// Entries returns the blocks that would be saved, for reading only. A pack of orders gains none until one is changed.
func (s *Session) Entries() []conveyor.Entry {
	first := s.Entry(0)
	untouched := s.Len() == 1 && first.Block == Fresh && first.Name == "" && len(first.Comments) == 0
	if s.onlyOrders && untouched {
		return nil
	}
	return s.pack.Entries
}

// Orders returns the pack's orders, for reading only.
func (s *Session) Orders() []conveyor.Order { return s.pack.Orders }

// Title returns the pack's title.
func (s *Session) Title() string { return s.pack.Title }

// Len returns the number of blocks.
func (s *Session) Len() int { return len(s.pack.Entries) }

// Entry returns a block by its place.
func (s *Session) Entry(i int) conveyor.Entry { return s.pack.Entries[i] }

// Name returns what to call a block, which may have no name.
func (s *Session) Name(i int) string {
	if name := s.Entry(i).Name; name != "" {
		return name
	}
	return fmt.Sprintf("Block %d", i+1)
}

// Selected returns the selected block's place.
func (s *Session) Selected() int { return s.selected }

// Current returns the selected block.
func (s *Session) Current() conveyor.Entry { return s.Entry(s.selected) }

// Select chooses a block, or the nearer end.
func (s *Session) Select(i int) { s.selected = min(max(i, 0), s.Len()-1) }

// Reshape gives the selected block other solid squares.
func (s *Session) Reshape(solid forms.Form) {
	if entry := s.Current(); solid != entry.Block.Solid() {
		entry.Block = conveyor.Block(solid)
		s.replace(s.selected, 1, s.selected, entry)
	}
}

// Paint is Reshape for a drag. If sameDrag is set it joins the Paint before, so that one drag is one undo.
func (s *Session) Paint(solid forms.Form, sameDrag bool) {
	if !sameDrag {
		s.streak = nil
	}
	s.amend(painting, func() { s.Reshape(solid) })
}

// TypeName names the selected block while the name is still being typed. All the calls up to the next
// Rename are one undo, and going back to the first name leaves no trace of them.
func (s *Session) TypeName(name string) {
	s.amend(typing, func() {
		if entry := s.Current(); name != entry.Name {
			entry.Name = name
			s.replace(s.selected, 1, s.selected, entry)
		}
	})
}

// Rename names the selected block, and ends the typing.
func (s *Session) Rename(name string) {
	s.TypeName(name)
	s.streak = nil
}

// Retitle names the pack.
func (s *Session) Retitle(title string) {
	if title != s.Title() {
		s.record(change{
			before: side{title: s.Title(), selected: s.selected},
			after:  side{title: title, selected: s.selected},
		})
	}
}

// Add puts blocks after the selected one. It reports false if the pack would be over its limit.
func (s *Session) Add(entries ...conveyor.Entry) bool {
	blocks := s.Len() + len(entries)
	for _, order := range s.pack.Orders {
		blocks += len(order.Blocks)
	}
	if blocks > conveyor.MaxPackBlocks {
		return false
	}
	s.replace(s.selected+1, 0, s.selected+1, entries...)
	return true
}

// Delete removes the selected block, unless it is the only one.
func (s *Session) Delete() {
	if s.Len() > 1 {
		s.replace(s.selected, 1, s.selected)
	}
}

// Move swaps the selected block with the one before (-1) or after (1).
func (s *Session) Move(by int) {
	if other := s.selected + by; other >= 0 && other < s.Len() {
		first := min(other, s.selected)
		s.replace(first, 2, other, s.Entry(first+1), s.Entry(first))
	}
}

// Generate returns a block of a par, unlike those in the pack if it can be.
func (s *Session) Generate(par int, seed string) conveyor.Block {
	generator := conveyor.NewGenerator(seed)
	for _, entry := range s.pack.Entries {
		generator.Avoid(entry.Block)
	}
	block, _ := generator.Next(par)
	return block
}

// Check selects the first block that cannot be played, and says why.
func (s *Session) Check() error {
	for i, entry := range s.pack.Entries {
		if err := entry.Block.Check(); err != nil {
			s.Select(i)
			return fmt.Errorf("%s: %w", s.Name(i), err)
		}
	}
	return nil
}
