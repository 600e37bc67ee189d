package edit

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// A change replaces a run of entries, or the title. Keeping only the difference
// lets a long history on a big pack stay small.
type change struct {
	// at is the place of the run's first entry.
	at            int
	before, after side
}

// A side is how things stand before or after a change: the entries of the run, the title and the selected place.
type side struct {
	entries  []conveyor.Entry
	title    string
	selected int
}

func (c change) reversed() change { return change{at: c.at, before: c.after, after: c.before} }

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
	end := c.at + len(c.before.entries)
	s.pack.Entries = slices.Replace(s.pack.Entries, c.at, end, c.after.entries...)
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

// replace puts entries in the place of count others, as one change.
func (s *Session) replace(at, count, thenSelect int, entries ...conveyor.Entry) {
	replaced := slices.Clone(s.pack.Entries[at : at+count])
	s.record(change{
		at:     at,
		before: side{entries: replaced, title: s.Title(), selected: s.selected},
		after:  side{entries: entries, title: s.Title(), selected: thenSelect},
	})
}

// A streak is many small edits of one block that are one change. It holds the history as it was before them.
type streak struct {
	kind  streakKind
	block int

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
	if current != nil && current.kind == kind && current.block == s.selected {
		s.rewind(current)
	} else {
		undone := slices.Clone(s.history[s.done:])
		current = &streak{kind: kind, block: s.selected, done: s.done, saved: s.saved, undone: undone}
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
