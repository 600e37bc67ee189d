package edit

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

const (
	ledge  conveyor.Block = 0x8FFF
	faucet conveyor.Block = 0x8D73
)

// saved starts on a saved pack whose blocks have some names.
func saved(names ...string) *Session {
	var pack conveyor.Pack
	for _, name := range names {
		pack.Entries = append(pack.Entries, conveyor.Entry{Name: name, Block: ledge})
	}
	return New(pack, true)
}

// names lists the blocks, with the selected one in brackets.
func names(s *Session) string {
	var all []string
	for i := range s.Len() {
		all = append(all, s.Name(i))
	}
	all[s.Selected()] = "[" + all[s.Selected()] + "]"
	return strings.Join(all, " ")
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func TestSessionAlwaysHasABlock(t *testing.T) {
	s := New(conveyor.Pack{}, false)
	s.Delete()
	want(t, "blocks", names(s), "[Block 1]")
	want(t, "the block", s.Current().Block, Fresh)
	want(t, "a pack that is not on disk counts as changed", s.Changed(), true)
}

func TestSessionSharesNoBlocksWithItsCallers(t *testing.T) {
	pack := saved("a").Snapshot()
	s := New(pack, true)
	snapshot := s.Snapshot()
	s.Rename("b")
	want(t, "the pack given", pack.Entries[0].Name, "a")
	want(t, "the snapshot", snapshot.Entries[0].Name, "a")
}

func TestAddMoveAndDelete(t *testing.T) {
	s := saved("a", "b")
	s.Add([]conveyor.Entry{{Name: "x"}, {Name: "y"}}, nil)
	want(t, "added", names(s), "a [x] y b")
	s.MoveTo(s.Selected() - 1)
	s.MoveTo(s.Selected() - 1)
	want(t, "moved to the front", names(s), "[x] a y b")
	s.Select(99)
	s.MoveTo(s.Selected() + 1)
	s.Delete()
	want(t, "the last deleted", names(s), "x a [y]")
	s.Undo()
	want(t, "undone", names(s), "x a y [b]")
}

func TestAddStopsAtThePacksLimit(t *testing.T) {
	s := saved("a")
	most := slices.Repeat([]conveyor.Entry{{Block: ledge}}, conveyor.MaxPackBlocks-1)
	want(t, "up to the limit", s.Add(most, nil), true)
	want(t, "past it", s.Add(most[:1], nil), false)
	want(t, "blocks", s.Len(), conveyor.MaxPackBlocks)
}

func TestTwinIsAlikeUpToTurningAndMirroring(t *testing.T) {
	s := saved("a", "b", "c")
	s.Reshape(faucet.Solid())
	want(t, "alone", s.Twin(), -1)
	s.Select(2)
	want(t, "the same", s.Twin(), 1)
	s.Reshape(faucet.Solid().Turn(1).Mirror())
	want(t, "turned and mirrored", s.Twin(), 0)
}

func TestCheckSelectsAndNamesTheFirstBadBlock(t *testing.T) {
	const noHole conveyor.Block = 0xFFFF
	s := saved("a")
	want(t, "a good pack", s.Check(0, s.Len()), nil)
	s.Add([]conveyor.Entry{{Name: "full", Block: noHole}, {Name: "empty"}}, nil)
	s.Select(0)
	err := s.Check(0, s.Len())
	want(t, "selected", names(s), "a [full] empty")
	want(t, "error", err.Error(), "full: "+noHole.Check().Error())
	want(t, "it wraps the cause", errors.Unwrap(err) != nil, true)
}

func TestGenerateGivesTheParAndAvoidsThePack(t *testing.T) {
	s := saved("a")
	first := s.Generate(1, 3, 3, "seed")[0]
	want(t, "par", first.Par(), 3)
	s.Add([]conveyor.Entry{{Block: first}}, nil)
	s.Add([]conveyor.Entry{{Block: s.Generate(1, 3, 3, "seed")[0]}}, nil)
	want(t, "the second's twin", s.Twin(), -1)
}
