package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func (r *rig) duel() *match.Duel { return r.recorder().Game.(*match.Duel) }

// duelAgainst starts with a block that a bar fills, and a well where a turn and a drop send four rows.
func (r *rig) duelAgainst(opponent match.Opponent) match.Setup {
	r.t.Helper()
	const header = "conveyor-replay 1\ngame: duel\nhandicap: 4\nblocks: 8FFF 8D73\nqueue: I\nboard:\n"
	staged, err := replay.Parse(header + strings.Repeat("JJLOO.SSZZ\n", 5) + "input:")
	if err != nil {
		r.t.Fatal(err)
	}
	return staged.Setup.Against(opponent).WithRevision(staged.Setup.NewestRevision())
}

// mouseAgainstKeys starts that Duel, and waits for its first block to come into sight.
func (r *rig) mouseAgainstKeys() *rig {
	return r.startForTwo(r.duelAgainst(match.Person), input.PointersID, input.RightKeysID).wait(match.Second)
}

func (r *rig) sendFourRows() *rig { return r.keys("ArrowUp Space") }

// overTheHole returns the middle of the front block's hole.
func (r *rig) overTheHole() paint.Point { return r.onBlock(2.5, 0.5) }

func (r *rig) carryBarTo(at paint.Point) *rig {
	return r.point(r.inBin(conveyor.Bar), true).point(at, true)
}

func (r *rig) untilJolted() *rig {
	r.t.Helper()
	return r.until("the belt is jolted", func() bool { return r.duel().Jolts().Struck })
}

func (r *rig) frontIsComplete() bool { return r.conveyor().Belt()[0].Complete() }

func TestInADuelTheMouseHasTheBeltAndTheKeysTheWell(t *testing.T) {
	r := newRig(t, Options{}).mouseAgainstKeys()
	well := r.duel().Well(match.WellSeat).Engine
	r.carryBarTo(r.overTheHole()).keys("Digit1 R ArrowLeft").letGo()
	want(t, "the bar, which the keys must not swap or turn, fills the block", r.frontIsComplete(), true)
	r.sees("On par: sends 1 row")

	before, _ := well.Piece()
	middle := r.spot("well/1").Area.Middle()
	r.clickAt(middle).point(middle, true).point(middle.Add(90, 0), true).letGo()
	after, _ := well.Piece()
	want(t, "the piece's column after a click and a drag", after.Cells[0].X, before.Cells[0].X)
	want(t, "its turn", after.State, before.State)

	r.until("the block is shipped", func() bool { return r.duel().SentByBelt() > 0 })
	ready, waiting := well.Incoming()
	want(t, "rows in the well's meter", ready+waiting, 1)
	locked := well.Stats().Pieces
	r.keys("Space")
	want(t, "pieces dropped by Space", well.Stats().Pieces-locked, 1)
	want(t, "the belt rushes for Space", r.conveyor().Rushing(), false)
}

func TestAPartDroppedJustAfterAJoltLandsWhereItWasAimed(t *testing.T) {
	for ticksLate, lands := range map[int]bool{1: true, 10: true, 20: true, 60: false} {
		r := newRig(t, Options{}).mouseAgainstKeys().sendFourRows().wait(match.Second - 10)
		aimed := r.overTheHole()
		r.carryBarTo(aimed).untilJolted().wait(ticksLate)
		if ticksLate > 1 {
			wantAbove(t, "how far the hole has leapt", r.overTheHole().X-aimed.X, r.spot("block/1").Area.W/forms.Size)
		}
		want(t, fmt.Sprint("filled by a drop after ", ticksLate, " ticks"), r.letGo().frontIsComplete(), lands)
	}
}

func TestAPartCanFollowAJoltedBlockAtOnce(t *testing.T) {
	r := newRig(t, Options{}).mouseAgainstKeys().sendFourRows()
	r.carryBarTo(r.overTheHole()).untilJolted().wait(10)
	r.point(r.overTheHole(), true).letGo()
	want(t, "filled", r.frontIsComplete(), true)
}

func TestTheBeltIsMarkedBeforeItIsJolted(t *testing.T) {
	r := newRig(t, Options{}).mouseAgainstKeys()
	railAtTheGate := func() string {
		block := r.spot("block/1").Area
		gate := r.playing().Board().PauseButton().X - 30
		return fmt.Sprint(r.canvas.ColorAt(paint.Point{X: gate, Y: block.Y - 0.62*block.H/forms.Size}))
	}
	calm := railAtTheGate()
	r.sendFourRows().wait(match.Second - 10)
	want(t, "the distance jolted so far", r.conveyor().Jolted(), 0)
	want(t, "the rail looks as it did, while rows wait", railAtTheGate() == calm, false)
	r.wait(2 * match.Second)
	want(t, "the rail afterwards", railAtTheGate(), calm)
}

func TestAPartIsNotCarriedIntoTheNextRound(t *testing.T) {
	r := newRig(t, Options{}).mouseAgainstKeys()
	r.clickAt(r.inBin(conveyor.Bar))
	want(t, "carrying", r.playing().Board().Carrying(), true)
	r.repeatUntil("the well tops out", func() bool { return r.duel().Standing().Break > 0 }, func() {
		r.keys("Space").wait(3)
	})
	r.sees("Round to Player 1").clickAt(r.inBin(conveyor.Tee)).wait(match.BreakTicks)
	want(t, "round", r.duel().Standing().Round, 2)
	want(t, "carrying in it", r.playing().Board().Carrying(), false)
}
