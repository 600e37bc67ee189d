package conveyor_test

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// starving has one solution: the bar in the first block, along its top, and the singles in the second.
const starving = "8FFF F9BF with bar, 3 single"

func askForHint(g *conveyor.Game, number int) bool {
	return move(g, conveyor.Move{Action: conveyor.AskHint, Block: number})
}

func followHint(g *conveyor.Game) bool {
	hint, number, _ := g.Hint()
	if !hint.Lift {
		return move(g, placing(number, hint.Placement))
	}
	cell := slices.Collect(hint.Placement.Part.Form().Cells())[0].Add(hint.Placement.At)
	return lift(g, number, cell.X, cell.Y)
}

// scatter tries parts of the kit at random places, and returns how many are in the blocks afterwards.
func scatter(g *conveyor.Game, chance *rng.Source, tries int) (placed int) {
	for range tries {
		if g.Reason() != "" {
			break
		}
		shape := g.Bin()[chance.Below(len(g.Bin()))].Shape
		number := 1 + chance.Below(len(g.Belt()))
		if place(g, number, shape, chance.Below(4), chance.Below(forms.Size), chance.Below(forms.Size)) {
			placed++
		}
	}
	return placed
}

func TestOrderHintsLeadToASolutionFromAnyPosition(t *testing.T) {
	chance := rng.New("hints")
	orders := conveyor.GenerateOrders(30, "hints")
	for range fewerIfShort(400, 60) {
		orders = append(orders, randomOrder(&chance))
	}
	allLifts := 0
	for _, order := range orders {
		g := startOrders(t, order)
		scattered := scatter(g, &chance, chance.Below(150))
		placedOne := false
		for steps := 0; g.Reason() == ""; steps++ {
			given := askForHint(g, chance.Below(5))
			hint, _, _ := g.Hint()
			if !given || !followHint(g) || steps >= scattered+order.Kit.Parts() {
				t.Fatalf("%s: hint %d is %v, want one that leads on", order.ID(), steps+1, hint)
			}
			want(t, "a lift after a part was hinted in "+order.ID(), placedOne && hint.Lift, false)
			placedOne = !hint.Lift
		}
		allLifts += g.Stats().Lifts
	}
	wantAtLeast(t, "parts that hints had lifted", allLifts, len(orders))
}

func TestOrderHintNeverLiftsAPartOfTheOnlySolution(t *testing.T) {
	chance := rng.New("right parts")
	for _, order := range conveyor.GenerateOrders(30, "right parts") {
		g := startOrders(t, order)
		solution := order.Solve().Solution
		for i, parts := range solution {
			move(g, placing(i+1, parts[0]))
		}
		scatter(g, &chance, 100)
		for askForHint(g, 0) && g.Reason() == "" {
			hint, number, _ := g.Hint()
			isHinted := func(p conveyor.Placement) bool {
				return p.Part.Form() == hint.Placement.Part.Form() && p.At == hint.Placement.At
			}
			right := slices.ContainsFunc(solution[number-1], isHinted)
			want(t, "the hinted part is in the solution of "+order.ID(), right, !hint.Lift)
			followHint(g)
		}
		want(t, "how "+order.ID()+" ends", g.Reason(), conveyor.GoalReached)
	}
}

func TestOrderHintPointsOutADecoyWhicheverBlockIsAsked(t *testing.T) {
	g := startOrders(t, orderOf(t, starving))
	for x := 1; x < forms.Size; x++ {
		place(g, 1, conveyor.Single, 0, x, 0)
	}
	askForHint(g, 2)
	hint, number, _ := g.Hint()
	want(t, "the block", number, 1)
	want(t, "the hint", hint, conveyor.Hint{Placement: conveyor.Placement{At: forms.Point{X: 1}}, Lift: true})
}

func TestOrderHintKeepsToTheSolutionThatThePlayerBegan(t *testing.T) {
	for _, end := range []int{1, 3} {
		g := startOrders(t, orderOf(t, "8FFF with single, pair"))
		place(g, 1, conveyor.Single, 0, end, 0)
		askForHint(g, 0)
		followHint(g)
		want(t, "the end after one hint", g.Reason(), conveyor.GoalReached)
	}
}

func TestOrderHintIsChargedOnceAndNeverRefunded(t *testing.T) {
	g := startOrders(t, orderOf(t, starving))
	askForHint(g, 2)
	askForHint(g, 1)
	_, number, _ := g.Hint()
	want(t, "the block of the hint that is showing", number, 2)
	want(t, "hints after asking twice", g.Stats().Hints, 1)

	// If this left the hint showing, asking again would tell for nothing whether the bar is right.
	place(g, 1, conveyor.Bar, 0, 1, 0)
	_, _, showing := g.Hint()
	want(t, "the hint shows after a change to another block", showing, false)
	askForHint(g, 1)
	_, number, _ = g.Hint()
	want(t, "the block of a hint that was asked of a complete one", number, 2)

	followHint(g)
	move(g, conveyor.Move{Action: conveyor.Undo})
	move(g, conveyor.Move{Action: conveyor.Undo})
	want(t, "hints after undoing everything", g.Stats().Hints, 2)
	want(t, "the block's hints", g.Belt()[1].Hints, 2)
	want(t, "lifts after undoing two parts", g.Stats().Lifts, 2)
}

func TestOrderWithNoSolutionHasNoHintAndNoEnd(t *testing.T) {
	g := startOrders(t, orderOf(t, "8FFF with bar, single"))
	want(t, "a hint at the start", askForHint(g, 0), false)
	want(t, "the bar goes in", place(g, 1, conveyor.Bar, 0, 1, 0), true)
	want(t, "a hint with a part over", askForHint(g, 0), false)
	want(t, "hints charged", g.Stats().Hints, 0)
	want(t, "the reason", g.Reason(), "")
}

func TestOrderTakesOnlyItsKitFlush(t *testing.T) {
	g := start(t, conveyor.Config{
		Mode: conveyor.Orders, Overhang: conveyor.OverhangFree,
		Orders: []conveyor.Order{orderOf(t, "8FFF 8FFF with bar, 3 single")},
	})
	want(t, "a bar that hangs out", place(g, 1, conveyor.Bar, 0, 2, 0), false)
	want(t, "a pair, which the kit lacks", place(g, 1, conveyor.Pair, 0, 1, 0), false)
	want(t, "the bar", place(g, 1, conveyor.Bar, 0, 1, 0), true)
	want(t, "a second bar", place(g, 2, conveyor.Bar, 0, 1, 0), false)
	want(t, "lifting the bar", lift(g, 1, 2, 0), true)
	want(t, "the bar in the other block", place(g, 2, conveyor.Bar, 0, 1, 0), true)
}

func TestNextOrderStartsWithNoHintAndNothingToUndo(t *testing.T) {
	g := startOrders(t, orderOf(t, "8FFF with bar"), orderOf(t, starving))
	askForHint(g, 0)
	followHint(g)
	_, _, showing := g.Hint()
	want(t, "orders solved", g.Stats().Orders, 1)
	want(t, "a hint shows", showing, false)
	want(t, "undo", move(g, conveyor.Move{Action: conveyor.Undo}), false)
	askForHint(g, 3)
	_, number, _ := g.Hint()
	want(t, "the block of the next hint", number, 3)
}

func BenchmarkOrderHint(b *testing.B) {
	untouched := startOrders(b, orderOf(b, worstSolvable))
	// This took longest of 4,000 random positions.
	stuck := untouched.Clone()
	for _, at := range [][2]int{{2, 3}, {1, 0}, {0, 2}, {1, 3}, {3, 2}, {3, 0}, {3, 1}} {
		place(stuck, 3, conveyor.Single, 0, at[0], at[1])
	}
	place(stuck, 3, conveyor.Pair, 1, 2, 0)
	ask := func(g *conveyor.Game) func(*testing.B) {
		return func(b *testing.B) {
			for b.Loop() {
				askForHint(g.Clone(), 0)
			}
		}
	}
	b.Run("untouched", ask(untouched))
	b.Run("stuck", ask(stuck))
}
