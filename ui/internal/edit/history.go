package edit

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// A change replaces a run of blocks, a run of orders, or the title. Keeping only the difference
// lets a long history on a big pack stay small.
type change struct {
	// These are the places of each run's first, among those of its kind.
	firstEntry, firstOrder int
	before, after          side
}

// A side is how things stand before or after a change: the runs, the title and the selected place.
type side struct {
	entries  []conveyor.Entry
	orders   []conveyor.Order
	title    string
	selected int
}

func (c change) reversed() change {
	c.before, c.after = c.after, c.before
	return c
}

// neverSaved is Session.saved when no undo or redo leads to what is on disk.
const neverSaved = -1

// Changed reports whether the pack differs from the saved one.
func (s *Session) Changed() bool { return s.done != s.saved }

// MarkSaved says that the pack as it stands is on disk.
func (s *Session) MarkSaved() {
	s.saved = s.done
	s.streak = nil
}

// CanUndo reports whether there is a change to take back.
func (s *Session) CanUndo() bool { return s.done > 0 }

// CanRedo reports whether there is a change to make again.
func (s *Session) CanRedo() bool { return s.done < len(s.history) }

// Undo takes back the last change, if any.
func (s *Session) Undo() {
	if s.CanUndo() {
		s.done--
		s.apply(s.history[s.done].reversed())
	}
}

// Redo makes the next change again, if any.
func (s *Session) Redo() {
	if s.CanRedo() {
		s.apply(s.history[s.done])
		s.done++
	}
}

func (s *Session) apply(c change) {
	entriesEnd := c.firstEntry + len(c.before.entries)
	s.pack.Entries = slices.Replace(s.pack.Entries, c.firstEntry, entriesEnd, c.after.entries...)
	ordersEnd := c.firstOrder + len(c.before.orders)
	s.pack.Orders = slices.Replace(s.pack.Orders, c.firstOrder, ordersEnd, c.after.orders...)
	s.pack.Title = c.after.title
	s.Select(c.after.selected)
	s.Version++
	s.streak = nil
}

// record makes a new change, in place of any that could have been redone.
func (s *Session) record(c change) {
	if s.saved > s.done {
		s.saved = neverSaved
	}
	s.history = append(s.history[:s.done], c)
	s.done++
	s.apply(c)
}

// emptyChange returns one that alters nothing but the selection, for its caller to fill in.
func (s *Session) emptyChange(thenSelect int) change {
	return change{
		before: side{title: s.Title(), selected: s.selected},
		after:  side{title: s.Title(), selected: thenSelect},
	}
}

// replaceEntries puts blocks in the place of count others, as one change.
func (s *Session) replaceEntries(at, count, thenSelect int, entries ...conveyor.Entry) {
	c := s.emptyChange(thenSelect)
	c.firstEntry = at
	c.before.entries = slices.Clone(s.pack.Entries[at : at+count])
	c.after.entries = entries
	s.record(c)
}

// replaceOrders is replaceEntries for orders. At is a place in the whole pack.
func (s *Session) replaceOrders(at, count, thenSelect int, orders ...conveyor.Order) {
	c := s.emptyChange(thenSelect)
	c.firstOrder = at - len(s.pack.Entries)
	c.before.orders = slices.Clone(s.pack.Orders[c.firstOrder : c.firstOrder+count])
	c.after.orders = orders
	s.record(c)
}

// A streak is many small edits of one block or order that are one change. It holds the history as it was before them.
type streak struct {
	kind  streakKind
	place int

	done, saved int
	// undone is the changes that could be redone.
	undone []change
}

type streakKind uint8

const (
	painting streakKind = iota
	typing
)

// amend makes an edit of at most one change. If that continues the streak, it takes the place of
// the streak's change; otherwise it starts another streak.
func (s *Session) amend(kind streakKind, edit func()) {
	current := s.streak
	if current != nil && current.kind == kind && current.place == s.selected {
		s.rewind(current)
	} else {
		undone := slices.Clone(s.history[s.done:])
		current = &streak{kind: kind, place: s.selected, done: s.done, saved: s.saved, undone: undone}
	}
	edit()
	s.streak = current
}

// rewind takes back a streak's change, and restores the history from before it, with all that could be redone.
func (s *Session) rewind(to *streak) {
	if s.done > to.done {
		s.Undo()
	}
	s.history = append(s.history[:to.done], to.undone...)
	s.saved = to.saved
}
