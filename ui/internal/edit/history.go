package edit

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// A change replaces a run of entries, or the title. Keeping only the difference
// lets a long history on a big pack stay small.
type change struct {
	at                  int
	out, in             []conveyor.Entry
	titleOut, titleIn   string
	selectOut, selectIn int
}

func (c change) reversed() change {
	c.out, c.in = c.in, c.out
	c.titleOut, c.titleIn = c.titleIn, c.titleOut
	c.selectOut, c.selectIn = c.selectIn, c.selectOut
	return c
}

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
	s.pack.Entries = slices.Replace(s.pack.Entries, c.at, c.at+len(c.out), c.in...)
	s.pack.Title = c.titleIn
	s.Select(c.selectIn)
	s.Version++
	s.streak = nil
}

func (s *Session) record(c change) {
	if s.saved > s.done {
		s.saved = -1
	}
	s.history = append(s.history[:s.done], c)
	s.done++
	s.apply(c)
}

// replace puts entries in the place of some others, as one change.
func (s *Session) replace(at, count, thenSelect int, in ...conveyor.Entry) {
	s.record(change{
		at:  at,
		out: slices.Clone(s.pack.Entries[at : at+count]), in: in,
		titleOut: s.Title(), titleIn: s.Title(),
		selectOut: s.selected, selectIn: thenSelect,
	})
}

// A streak is many small edits of one block that are one change. It holds the history as it was before them.
type streak struct {
	kind  streakKind
	block int

	done, saved int
	undone      []change
}

type streakKind uint8

const (
	painting streakKind = iota
	typing
)

// amend makes an edit of at most one change. If that goes on with the streak, it takes the place of
// the streak's change; otherwise it starts another streak.
func (s *Session) amend(kind streakKind, edit func()) {
	before := s.streak
	if before != nil && before.kind == kind && before.block == s.selected {
		s.rewind(before)
	} else {
		undone := slices.Clone(s.history[s.done:])
		before = &streak{kind: kind, block: s.selected, done: s.done, saved: s.saved, undone: undone}
	}
	edit()
	s.streak = before
}

// rewind makes it as if a streak had never been, down to what could be redone.
func (s *Session) rewind(to *streak) {
	if s.done > to.done {
		s.Undo()
	}
	s.history = append(s.history[:to.done], to.undone...)
	s.saved = to.saved
}
