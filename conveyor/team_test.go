package conveyor_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// roomy has room for any part at 0,0 and at 1,2.
var roomy = block("..../..../..../#...")

func startTeam(t *testing.T, pack ...conveyor.Block) *conveyor.Game {
	return start(t, conveyor.Config{Mode: conveyor.Team}, pack...)
}

func putting(shape conveyor.Shape, x, y int) conveyor.Input {
	p := conveyor.Placement{Part: conveyor.Part{Shape: shape}, At: forms.Point{X: x, Y: y}}
	return conveyor.Input{Move: placing(1, p)}
}

// liftingCorner lifts the part that covers the first block's top left cell.
func liftingCorner() conveyor.Input {
	return conveyor.Input{Move: conveyor.Move{Action: conveyor.Lift, Block: 1}}
}

// told lists the moves among some events, each after its seat.
func told(events []conveyor.Event) string {
	var moves []string
	for _, e := range events {
		switch e.Kind {
		case conveyor.Placed:
			moves = append(moves, fmt.Sprint(e.Seat, " places ", e.Placement.Part.Shape))
		case conveyor.Lifted:
			moves = append(moves, fmt.Sprint(e.Seat, " lifts ", e.Placement.Part.Shape))
		case conveyor.Refused:
			moves = append(moves, fmt.Sprint(e.Seat, " is refused"))
		}
	}
	return fmt.Sprintf("%q", moves)
}

func wantTold(t *testing.T, events []conveyor.Event, moves ...string) {
	t.Helper()
	want(t, "the moves", told(events), fmt.Sprintf("%q", moves))
}

func TestEachSeatPlacesAndLiftsOnlyItsOwnParts(t *testing.T) {
	owners := []int{conveyor.Single: 0, conveyor.Tee: 0, conveyor.Bar: 1, conveyor.Corner: 1}
	for shape := range conveyor.Shape(conveyor.Shapes) {
		g := startTeam(t, roomy)
		by := func(seat int, in conveyor.Input) []conveyor.Event {
			var inputs [2]conveyor.Input
			inputs[seat] = in
			return g.StepTeam(inputs[0], inputs[1])
		}
		owner, other := owners[shape], 1-owners[shape]
		wantTold(t, by(other, putting(shape, 0, 0)), fmt.Sprint(other, " is refused"))
		wantTold(t, by(owner, putting(shape, 0, 0)), fmt.Sprint(owner, " places ", shape))
		wantTold(t, by(other, liftingCorner()), fmt.Sprint(other, " is refused"))
		wantTold(t, by(owner, liftingCorner()), fmt.Sprint(owner, " lifts ", shape))
	}
}

func TestTwoMovesOnOneTick(t *testing.T) {
	single, bar, tee := putting(conveyor.Single, 0, 0), putting(conveyor.Bar, 0, 0), putting(conveyor.Tee, 0, 0)
	t.Run("both count if they do not meet", func(t *testing.T) {
		wantTold(t, startTeam(t, roomy).StepTeam(tee, putting(conveyor.Bar, 1, 2)), "0 places tee", "1 places bar")
	})
	t.Run("the bigger part gets the hole", func(t *testing.T) {
		wantTold(t, startTeam(t, roomy).StepTeam(tee, bar), "0 places tee", "1 is refused")
		wantTold(t, startTeam(t, roomy).StepTeam(single, bar), "1 places bar", "0 is refused")
	})
	t.Run("a part that does not fit keeps no other out", func(t *testing.T) {
		events := startTeam(t, roomy).StepTeam(putting(conveyor.Tee, 0, 3), putting(conveyor.Bar, 1, 3))
		wantTold(t, events, "0 is refused", "1 places bar")
	})
	t.Run("a lift makes room for the other seat", func(t *testing.T) {
		g := startTeam(t, roomy)
		g.Step(single)
		wantTold(t, g.StepTeam(liftingCorner(), bar), "0 lifts single", "1 places bar")
		wantTold(t, g.StepTeam(tee, liftingCorner()), "1 lifts bar", "0 places tee")
	})
}

func TestAGameForOneIgnoresTheSecondSeat(t *testing.T) {
	g := start(t, conveyor.Config{}, roomy)
	second := putting(conveyor.Corner, 1, 2)
	second.Rush = true
	wantTold(t, g.StepTeam(putting(conveyor.Bar, 0, 0), second), "0 places bar")
	want(t, "rushing", g.Rushing(), false)
}

func TestEitherSeatRushesTheBelt(t *testing.T) {
	g := startTeam(t, roomy)
	held := conveyor.Input{Rush: true}
	await(t, g, conveyor.Judged, held)
	g.Step(held)
	want(t, "rushing, with seat 0 still holding after a miss", g.Rushing(), false)
	g.StepTeam(held, held)
	want(t, "rushing, once seat 1 presses too", g.Rushing(), true)
	g.StepTeam(conveyor.Input{}, held)
	want(t, "rushing, with only seat 1 holding", g.Rushing(), true)
	g.Step(conveyor.Input{})
	want(t, "rushing, with neither", g.Rushing(), false)
}

func TestTeamHasTheNewestArcadesRulesUnderEveryRevision(t *testing.T) {
	for revision := range conveyor.NewestRevision() + 1 {
		g := start(t, conveyor.Config{Mode: conveyor.Team, Revision: revision}, roomy)
		want(t, "the cost of waste", g.WasteCost(), conveyor.WasteHeats)
		want(t, "the cost of stopping", g.StoppingCost(), 3)
	}
}

// dealtToTeam fills blocks on par until so many have been judged, and returns those.
func dealtToTeam(g *conveyor.Game, count int) (blocks []conveyor.Block) {
	for len(blocks) < count {
		front := g.Belt()[0]
		for _, p := range front.Block.BestWay() {
			var inputs [2]conveyor.Input
			inputs[g.SeatOf(p.Part.Shape)].Move = placing(front.Number, p)
			g.StepTeam(inputs[0], inputs[1])
		}
		for g.Stats().Complete < front.Number {
			g.Step(conveyor.Input{Rush: true})
		}
		blocks = append(blocks, front.Block)
	}
	return blocks
}

func needsBothSeats(b conveyor.Block) bool {
	return len(firstAlone.way(b, nil)) != b.Par() && len(secondAlone.way(b, nil)) != b.Par()
}

func TestTeamDealsJustTheBlocksThatNeedBothSeats(t *testing.T) {
	for _, name := range []string{"starter", "workshop", "foundry"} {
		pack := builtIn(t, name).Blocks()
		shared := slices.DeleteFunc(slices.Clone(pack), func(b conveyor.Block) bool { return !needsBothSeats(b) })
		t.Logf("%s: %d of %d blocks need both seats", name, len(shared), len(pack))
		got := dealtToTeam(startTeam(t, pack...), len(shared)+20)
		slices.Sort(got)
		slices.Sort(shared)
		if distinct := slices.Compact(got); !slices.Equal(distinct, shared) {
			t.Errorf("%s: got the blocks %v, want %v", name, distinct, shared)
		}
	}
}

func TestTeamPlaysAllOfAPackWithFewBlocksThatNeedBoth(t *testing.T) {
	oneBar, barAndSingle := block("#.../####/####/####"), block("#.../####/####/###.")
	got := dealtToTeam(startTeam(t, oneBar, barAndSingle), 2)
	want(t, "the blocks", [2]conveyor.Block(got), [2]conveyor.Block{oneBar, barAndSingle})
}
