package edit

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

func onFreshOrder() *Session { return New(conveyor.Pack{Orders: []conveyor.Order{FreshOrder()}}, true) }

func TestAPackOfOrdersHasNoLooseBlock(t *testing.T) {
	s := onFreshOrder()
	s.Delete()
	want(t, "places", names(s), "[Order 1]")
	want(t, "fault", s.Check(0, s.Len()).Error(), "Order 1: block 1: the block has no hole")
}

func TestBlocksAndOrdersStayAmongTheirOwnKind(t *testing.T) {
	s := saved("a", "b")
	s.Add(nil, []conveyor.Order{{Name: "x"}, {Name: "y"}})
	want(t, "orders added", names(s), "a b [x] y")
	s.Add([]conveyor.Entry{{Name: "c"}}, []conveyor.Order{{Name: "z"}})
	want(t, "both added", names(s), "a b [c] x z y")
	s.Select(0)
	s.MoveTo(5)
	want(t, "a block moved to the end", names(s), "b c [a] x z y")
	s.Select(5)
	s.MoveTo(0)
	want(t, "an order moved to the front", names(s), "b c a [y] x z")
	want(t, "undos", undoAll(s), 4)
	want(t, "undone", names(s), "[a] b")
}

func TestSortKeepsEqualsInOrderAndIsOneUndo(t *testing.T) {
	var pack conveyor.Pack
	chance := rng.New("sorting")
	for i := range 200 {
		block := conveyor.Block(chance.Below(1 << 16))
		pack.Entries = append(pack.Entries, conveyor.Entry{Name: fmt.Sprintf("n%03d", i), Block: block})
	}
	ranks := map[Sorting]func(conveyor.Block) string{
		ByPar:        func(b conveyor.Block) string { return fmt.Sprintf("%02d %03d", b.Par(), b.Difficulty()) },
		ByDifficulty: func(b conveyor.Block) string { return fmt.Sprintf("%03d %02d", b.Difficulty(), b.Par()) },
	}
	for by, rank := range ranks {
		s := New(pack, true)
		s.Select(50)
		want(t, "it moved some", s.Sort(by), true)
		want(t, "selected", s.Current().Name, pack.Entries[50].Name)
		for i := 1; i < s.Len(); i++ {
			before := rank(s.Entry(i-1).Block) + s.Name(i-1)
			if after := rank(s.Entry(i).Block) + s.Name(i); before >= after {
				t.Fatalf("sorting %d: got %q before %q, want it after", by, before, after)
			}
		}
		want(t, "sorting again moved some", s.Sort(by), false)
		want(t, "undos", undoAll(s), 1)
		want(t, "undone", state(s), fmt.Sprint(pack))
	}
}

func TestSortingOrdersLeavesASelectedBlockSelected(t *testing.T) {
	s := saved("a")
	s.Add(nil, []conveyor.Order{{Name: "two", Kit: conveyor.Kit{2}}, {Name: "one", Kit: conveyor.Kit{1}}})
	s.Select(0)
	s.Sort(ByParts)
	want(t, "places", names(s), "[a] one two")
}

func TestLayingAndLiftingKeepASolution(t *testing.T) {
	shapes := conveyor.Single.Values()
	for seed := range 20 {
		chance := rng.New(fmt.Sprint(seed))
		s := onFreshOrder()
		for range 25 {
			block := chance.Below(len(s.CurrentOrder().Blocks))
			cell := forms.Point{X: chance.Below(4), Y: chance.Below(4)}
			switch chance.Below(10) {
			case 0:
				s.AddBlock()
			case 1:
				s.DropBlock(block)
			case 2:
				s.Undo()
			case 3:
				s.Lift(block, cell)
			case 4:
				s.TurnBlock(block)
			default:
				s.Lay(block, conveyor.Part{Shape: shapes[chance.Below(len(shapes))]}.Turn(chance.Below(4)), cell)
			}
			order := s.CurrentOrder()
			holes, squares := Squares(order)
			want(t, "squares of "+order.ID(), squares, holes)
			if order.Check() == nil {
				want(t, "solutions of "+order.ID(), s.Analysis().Solutions, max(1, order.Solve().Solutions))
				want(t, "the laid parts of "+order.ID(), s.Layout().kit(), order.Kit)
			}
		}
	}
}

func TestAPartIsLaidOnlyOnSolidSquaresAndWithinTheKitsLimit(t *testing.T) {
	s := onFreshOrder()
	rod := conveyor.Part{Shape: conveyor.Rod}
	want(t, "a rod by its end", s.Lay(0, rod, forms.Point{X: 3}), true)
	want(t, "a rod across it", s.Lay(0, rod.Turn(1), forms.Point{Y: 2}), false)
	want(t, "order", s.CurrentOrder().ID(), "0FFF FFFF with rod")
	want(t, "solutions while a block is full", s.Analysis().Solutions, 1)
	for range 30 {
		s.Count(conveyor.Single, 1)
	}
	s.Count(conveyor.Bar, -1)
	want(t, "a rod too many", s.Lay(1, rod, forms.Point{}), false)
	want(t, "kit", s.CurrentOrder().Kit.String(), "23 single, rod")
}

func TestALaidPartCanBeLiftedFromAnOrderWithNoSolution(t *testing.T) {
	s := onFreshOrder()
	s.Count(conveyor.Tee, 1)
	s.Lay(0, conveyor.Part{Shape: conveyor.Rod}, forms.Point{})
	want(t, "lifted", s.Lift(0, forms.Point{X: 2}), true)
	want(t, "order", s.CurrentOrder().ID(), "FFFF FFFF with tee")
}
