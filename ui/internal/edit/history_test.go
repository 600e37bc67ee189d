package edit

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// undoAll takes back every change, and counts them.
func undoAll(s *Session) (steps int) {
	for s.CanUndo() {
		s.Undo()
		steps++
	}
	return steps
}

func TestEditsThatChangeNothingLeaveNoUndo(t *testing.T) {
	s := saved("a")
	s.Rename("a")
	s.Retitle("")
	s.Reshape(ledge.Solid())
	s.MoveTo(s.Selected() + 1)
	want(t, "undos", undoAll(s), 0)
	want(t, "version", s.Version, 0)
}

func TestEachDragIsOneUndo(t *testing.T) {
	s := saved("a")
	for _, first := range []forms.Form{1, 4} {
		s.Paint(first, false)
		s.Paint(first+1, true)
	}
	want(t, "undos", undoAll(s), 2)
}

func TestUndoInTheMiddleOfADragLosesNoEarlierChange(t *testing.T) {
	s := saved("a")
	s.Rename("b")
	s.Paint(1, false)
	s.Undo()
	s.Paint(2, true)
	want(t, "blocks", names(s), "[b]")
}

func TestEachTypedNameIsOneUndo(t *testing.T) {
	s := saved("a")
	for _, name := range []string{"bc", "de"} {
		s.TypeName(name[:1])
		want(t, "while typing", s.Snapshot().Entries[0].Name, name[:1])
		s.Rename(name)
	}
	want(t, "undos", undoAll(s), 2)
}

func TestTypingTheOldNameAgainLeavesNoTrace(t *testing.T) {
	s := saved("a")
	s.Rename("b")
	s.MarkSaved()
	s.Undo()
	s.TypeName("x")
	s.TypeName("a")
	want(t, "can undo", s.CanUndo(), false)
	s.Redo()
	want(t, "redone", names(s), "[b]")
	want(t, "changed since the save", s.Changed(), false)
}

func TestTypingAfterASaveIsAChange(t *testing.T) {
	s := saved("a")
	s.TypeName("b")
	s.MarkSaved()
	s.TypeName("a")
	want(t, "changed", s.Changed(), true)
}

// A model is the plainest undo that there is: a whole copy of the pack for each step.
type model struct {
	packs []string
	at    int
}

func state(s *Session) string { return fmt.Sprint(s.Snapshot()) }

// editAtRandom makes one step of the player's, which may be a drag or some typing.
func editAtRandom(s *Session, chance *rng.Source) {
	word := func() string { return fmt.Sprint("w", chance.Below(3)) }
	form := func() forms.Form { return forms.Form(chance.Below(4)) }
	switch chance.Below(9) {
	case 0:
		if s.OnOrder() {
			s.Count(conveyor.Bar, 1)
		} else {
			s.Reshape(form())
		}
	case 1:
		for i := range 3 {
			if s.OnOrder() {
				s.PaintOrder(1, form(), i > 0)
			} else {
				s.Paint(form(), i > 0)
			}
		}
	case 2:
		s.TypeName(word())
		s.TypeName(word())
		s.Rename(word())
	case 3:
		s.Retitle(word())
	case 4:
		// Each has a comment of its own, so that swapping two of them is always a change.
		s.Add([]conveyor.Entry{{Comments: []string{fmt.Sprint(s.Version)}}}, nil)
	case 5:
		s.Delete()
	case 6:
		s.MoveTo(chance.Below(s.Len()))
	case 7:
		order := FreshOrder()
		order.Comments = []string{fmt.Sprint(s.Version)}
		s.Add(nil, []conveyor.Order{order})
	case 8:
		s.Sort(Sorting(chance.Below(3)))
	}
}

// step does the same random thing to a session and to the model.
func (m *model) step(s *Session, chance *rng.Source) {
	switch chance.Below(5) {
	case 0:
		s.Undo()
		m.at = max(m.at-1, 0)
	case 1:
		s.Redo()
		m.at = min(m.at+1, len(m.packs)-1)
	case 2:
		s.Select(chance.Below(s.Len()))
	default:
		editAtRandom(s, chance)
		if state(s) != m.packs[m.at] {
			m.at++
			m.packs = append(m.packs[:m.at], state(s))
		}
	}
}

func TestUndoAndRedoAgreeWithWholeCopies(t *testing.T) {
	for seed := range 100 {
		chance := rng.New(fmt.Sprint(seed))
		s := saved("a")
		m := model{packs: []string{state(s)}}
		onDisk := state(s)
		for step := range 200 {
			before := state(s)
			version := s.Version
			m.step(s, &chance)
			if chance.Below(10) == 0 {
				s.MarkSaved()
				onDisk = state(s)
			}

			want(t, "pack", state(s), m.packs[m.at])
			want(t, "can undo", s.CanUndo(), m.at > 0)
			want(t, "can redo", s.CanRedo(), m.at < len(m.packs)-1)
			want(t, "Changed misses a change", state(s) != onDisk && !s.Changed(), false)
			want(t, "a change keeps the version", state(s) != before && s.Version == version, false)
			if t.Failed() {
				t.Fatalf("at step %d of seed %d", step, seed)
			}
		}
		undoAll(s)
		want(t, "with everything undone", state(s), m.packs[0])
	}
}
