package ui

import (
	"math/bits"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file is the tour of Conveyor's modes in play.

// move plays a move as a tick of its own, which the view sees.
func (r *rig) move(m conveyor.Move) *rig {
	r.recorder().Step([]match.Input{match.ConveyorInput(conveyor.Input{Move: m})})
	r.playing().Board().Observe()
	return r
}

func placing(block int, p conveyor.Placement) conveyor.Move {
	return conveyor.Move{Action: conveyor.Place, Block: block, Part: p.Part, At: p.At}
}

// carefulMove returns a contract's move that best lowers the par of what is left of a block, front first.
func carefulMove(game *conveyor.Game) conveyor.Move {
	best := conveyor.Move{Action: conveyor.Scrap, Part: conveyor.Part{Shape: game.Bin()[0].Shape}}
	bestValue := 0
	for place, job := range game.Belt() {
		for _, p := range flushPlaces(game, job) {
			left := job.Holes() &^ p.Part.Form().Shift(p.At)
			gain := parOf(job.Holes()) - parOf(left)
			value := 1 + 100*gain + 20*(2-place) + bits.OnesCount16(uint16(p.Part.Form()))
			if value > bestValue {
				best, bestValue = placing(job.Number, p), value
			}
		}
	}
	return best
}

func parOf(holes forms.Form) int {
	if holes == forms.Empty {
		return 0
	}
	return conveyor.Block(holes.Invert()).Par()
}

// flushPlaces lists where the bin's parts fit in a block with nothing hanging out.
func flushPlaces(game *conveyor.Game, job conveyor.Job) (places []conveyor.Placement) {
	for _, slot := range game.Bin() {
		for turns := range 4 {
			for at := range forms.Empty.Invert().Cells() {
				p := conveyor.Placement{Part: conveyor.Part{Shape: slot.Shape}.Turn(turns), At: at}
				if verdict := game.Check(job.Number, p); verdict.Legal && verdict.Hanging == forms.Empty {
					places = append(places, p)
				}
			}
		}
	}
	return places
}

// playBatches plays a contract with care, taking the first offer, until so many batches are passed.
func (r *rig) playBatches(passed int) *rig {
	r.t.Helper()
	game := r.conveyor()
	for game.Contract().Passed < passed {
		if game.Reason() != "" {
			r.t.Fatalf("the contract ended after %d batches, want %d", game.Contract().Passed, passed)
		}
		if len(game.Contract().Offers) > 0 {
			r.move(conveyor.Move{Action: conveyor.Take, Offer: 1})
		}
		r.move(carefulMove(game))
	}
	return r
}

// longContract returns the options of a contract in which playBatches gets through some batches.
func longContract(t testing.TB, batches int) Options {
	t.Helper()
	for seed := 'a'; seed <= 'z'; seed++ {
		config := conveyor.Config{Mode: conveyor.Contract, Seed: string(seed), Revision: conveyor.NewestRevision()}
		game, err := conveyor.New(config)
		want(t, "starting a contract", err, nil)
		for game.Reason() == "" && game.Contract().Passed < batches {
			move := carefulMove(game)
			if len(game.Contract().Offers) > 0 {
				move = conveyor.Move{Action: conveyor.Take, Offer: 1}
			}
			game.Step(conveyor.Input{Move: move})
		}
		if game.Contract().Passed >= batches {
			return Options{Conveyor: &config}
		}
	}
	t.Fatalf("no seed lasts %d batches", batches)
	return Options{}
}

// shipBlocks plays Arcade until some blocks are judged, and fills every few of them with singles.
func (r *rig) shipBlocks(count, wastefulEvery int) *rig {
	game := r.conveyor()
	for game.Stats().Complete < count {
		for _, job := range game.Belt() {
			if len(job.Parts()) > 0 {
				continue
			}
			way := job.Block.BestWay()
			if job.Number%wastefulEvery == 0 {
				way = nil
				for hole := range job.Holes().Cells() {
					way = append(way, conveyor.Placement{At: hole})
				}
			}
			r.place(job.Number, way)
		}
		r.move(conveyor.Move{})
	}
	return r
}

// solveOrder places an order's parts, but for the last few.
func (r *rig) solveOrder(leftOut int) *rig {
	order, _ := r.conveyor().Order()
	var moves []conveyor.Move
	for i, parts := range order.Solve().Solution {
		for _, p := range parts {
			moves = append(moves, placing(r.conveyor().Belt()[i].Number, p))
		}
	}
	for _, m := range moves[:len(moves)-leftOut] {
		r.move(m)
	}
	return r
}

func newest(mode conveyor.Mode, seed string) Options {
	config := conveyor.Config{Mode: mode, Seed: seed, Revision: conveyor.NewestRevision()}
	if !mode.Traits().OwnBlocks {
		config.Pack = beltview.DemoBlocks
	}
	return Options{Conveyor: &config}
}

func TestTourOfTheBelt(t *testing.T) {
	contract := longContract(t, conveyor.Batches-1)
	atEverySize(t, func(r *rig) {
		r.start(newest(conveyor.Arcade, "tour")).shipBlocks(22, 5).wait(200).inspect("heated")
		r.home().start(contract).wait(30).inspect("contract-start")
		r.playBatches(4).wait(100).inspect("offers")
		r.press("offer/1").move(carefulMove(r.conveyor())).move(carefulMove(r.conveyor()))
		r.wait(60).inspect("contract")
		r.playBatches(conveyor.Batches - 1).wait(100).press("offer/1").wait(60).inspect("contract-last")
		r.press("bag").inspect("bag")
		r.home().start(newest(conveyor.DailyOrder, "2020-01-05")).solveOrder(4).hint().wait(30).inspect("order")
		r.home().start(newest(conveyor.DailyOrder, "2020-01-04")).solveOrder(0).wait(11).inspect("order-solved")
	})
}

func TestTourOfTheBeltInEveryTheme(t *testing.T) {
	skipIfShort(t)
	contract := longContract(t, 3)
	for _, id := range theme.BuiltIn() {
		r := newRig(t, Options{})
		r.profile.Settings.Update(func(s *profile.Settings) { s.Look.Theme = id })
		r.start(contract).playBatches(3).wait(100).inspect(id + "-offers")
		r.press("offer/1").move(carefulMove(r.conveyor())).wait(60).keys("Digit2").inspect(id + "-contract")
	}
}

// TestTourOfMotion shows frames from the middle of each motion.
func TestTourOfMotion(t *testing.T) {
	r := newRig(t, newest(conveyor.Arcade, "tour"))
	r.shipBlocks(6, 6)
	for _, frame := range []struct {
		after int
		name  string
	}{{3, "stroke"}, {8, "stamp"}, {30, "crate"}} {
		r.wait(frame.after).inspect(frame.name)
	}
	r.until("a block is missed", func() bool { return r.conveyor().Stats().Missed > 0 })
	r.wait(10).inspect("miss")
	r.keys("Digit4 R").inspect("turn")
	r.wait(20).keys("Digit1 Enter").inspect("seat")
	r.home().start(longContract(t, 1)).playBatches(1).wait(64).inspect("batch-end")
}
