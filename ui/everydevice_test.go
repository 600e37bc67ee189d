package ui

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// untilOffered waits for the cards, which a batch's last block holds back for a moment.
func (r *rig) untilOffered() *rig {
	return r.until("the tools are offered", func() bool { return slices.Contains(r.ids(), "offer/1") }).wait(30)
}

func TestAContractIsPlayedWithEachDeviceAlone(t *testing.T) {
	skipIfShort(t)
	withEachDevice(t, func(r *rig, h hands) {
		game := r.start(newest(conveyor.Contract, winningSeed())).conveyor()
		h.use(input.SeeBag)
		r.sees("Still in the bag")
		h.use(input.SeeBag)
		r.lacks("Still in the bag").playWith(h, scrapping(game))
		for game.Contract().Passed == 0 {
			r.wait(match.Second).playWith(h, carefulMove(game))
		}
		r.untilOffered().playWith(h, conveyor.Move{Action: conveyor.Take, Offer: 3})
		r.wait(match.Second).playWith(h, carefulMove(game))
	})
}

func TestTheToolsThatAreHeldCanBeReadAtAnOffer(t *testing.T) {
	skipIfShort(t)
	withEachDevice(t, func(r *rig, h hands) {
		game := r.start(newest(conveyor.Contract, winningSeed())).playBatches(2).untilOffered().conveyor()
		held := game.Contract().Tools[0].Tool
		h.use(input.SeeBag)
		r.sees("Still in the bag", held.Title())
		h.use(input.SeeBag)
		want(r.t, "tools after a look", len(game.Contract().Tools), 1)
		r.wait(match.Second).playWith(h, conveyor.Move{Action: conveyor.Take, Offer: 2})
	})
}

// everyShape is an order with more shapes than there are keys for them.
func everyShape() Options {
	order := conveyor.Order{Blocks: []conveyor.Block{0x0001, 0x0001, 0x081F}}
	for shape := range conveyor.Jay + 1 {
		order.Kit[shape] = 1
	}
	order.Kit[conveyor.Single] = 4
	return Options{Conveyor: &conveyor.Config{Mode: conveyor.Orders, Orders: []conveyor.Order{order}}}
}

func TestAnOrderOfEveryShapeIsFilledWithEachDeviceAlone(t *testing.T) {
	skipIfShort(t)
	withEachDevice(t, func(r *rig, h hands) {
		moves := r.start(everyShape()).wait(match.Second).solution()
		want(r.t, "parts to place", len(moves), 14)
		for _, move := range moves {
			r.playWith(h, move)
		}
		want(r.t, "the ending", r.conveyor().Reason(), conveyor.GoalReached)
	})
}

func firstCellOf(move conveyor.Move) forms.Point {
	return move.At.Add(slices.Collect(move.Part.Form().Cells())[0])
}

func TestEachDeviceLiftsUndoesAndAsksForAHint(t *testing.T) {
	withEachDevice(t, func(r *rig, h hands) {
		game := r.start(newest(conveyor.DailyOrder, "2020-01-05")).wait(match.Second).conveyor()
		empty := stateOf(game)
		moves := r.solution()
		move := moves[len(moves)-1]
		r.playWith(h, move)
		placed := stateOf(game)
		h.lift(move.Block, firstCellOf(move))
		want(r.t, "after a lift", stateOf(game), empty)
		h.use(input.UndoPart)
		want(r.t, "after undoing it", stateOf(game), placed)
		h.use(input.HintPart)
		h.use(input.HintPart)
		want(r.t, "hints after asking twice", game.Stats().Hints, 1)
	})
}

func TestUndoTakesTheLastPartOfAShapeOutOfTheHand(t *testing.T) {
	r := veteran(t).start(everyShape()).wait(match.Second)
	moves := r.solution()
	tee := moves[slices.IndexFunc(moves, func(m conveyor.Move) bool { return m.Part.Shape == conveyor.Tee })]
	r.move(tee, conveyor.Move{Action: conveyor.Lift, Block: tee.Block, At: firstCellOf(tee)}).keys("Digit4")
	want(t, "carrying the tee", r.playing().Board().Carrying(), true)
	want(t, "carrying it once it is back in its block", r.keys("U").playing().Board().Carrying(), false)
}

func TestPressesAsABatchEndsTakeNoTool(t *testing.T) {
	r := veteran(t).start(newest(conveyor.Contract, winningSeed()))
	card := r.playBatches(1).untilOffered().spot("offer/2").Area.Middle()
	r.playBatches(2).doubleClickAt(card).keys("Digit1 Enter Space").pad(input.PadA)
	r.hold(input.Key(ebiten.KeyEnter)).point(card, true).untilOffered().letGo()
	want(t, "offers that still wait", len(r.conveyor().Contract().Offers), 3)
	r.release(input.Key(ebiten.KeyEnter)).keys("B").doubleClickAt(card).lacks("Still in the bag")
	want(t, "offers after a double click on the bag", len(r.conveyor().Contract().Offers), 3)
}

func TestAnOfferAndAHalfFilledOrderOutliveACrash(t *testing.T) {
	skipIfShort(t)
	continued := func(r *rig) *rig {
		before := stateOf(r.wait(2 * match.Second).conveyor())
		r = r.restart(Options{}).prompted().press("continue").press("resume").wait(1)
		want(t, "the continued game", stateOf(r.conveyor()), before)
		return r
	}
	r := continued(veteran(t).dealWinner().toContract().press("start").playBatches(1))
	r.playWith(buttonHands{rig: r}, conveyor.Move{Action: conveyor.Take, Offer: 2})

	r = continued(veteran(t).start(newest(conveyor.DailyOrder, "2026-12-25")).solveAllBut(3))
	want(t, "lifts after an undo", r.keys("U").conveyor().Stats().Lifts, 1)
	want(t, "days solved", r.solveOrder().profile.Progress.Get().DaysSolved(), 1)
}

func TestAnOrderThatIsTakenOverHasNoCountdown(t *testing.T) {
	r := veteran(t).start(everyShape()).solveAllBut(3)
	r.launcher.Watch(r.recorder().Snapshot())
	r.wait(2).keys("End").press("take-over").keys("U")
	want(t, "lifts after an undo at once", r.conveyor().Stats().Lifts, 1)
}
