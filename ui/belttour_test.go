package ui

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/beltview"
)

// This file is the tour of Conveyor's modes in play.

// playBatches plays a contract with care until so many batches are passed.
func (r *rig) playBatches(passed int) *rig {
	r.t.Helper()
	game := r.conveyor()
	done := func() bool { return game.Contract().Passed >= passed }
	return r.repeatUntil("the batches are passed", done, func() { r.move(carefulMove(game)) })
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
				way = allSingles(job)
			}
			r.place(job.Number, way)
		}
		r.update()
	}
	return r
}

func allSingles(job conveyor.Job) (way []conveyor.Placement) {
	for hole := range job.Holes().Cells() {
		way = append(way, conveyor.Placement{At: hole})
	}
	return way
}

// solveAllBut places an order's parts, but for the last few.
func (r *rig) solveAllBut(leftOut int) *rig {
	moves := r.solution()
	return r.move(moves[:len(moves)-leftOut]...)
}

func newest(mode conveyor.Mode, seed string) Options {
	config := conveyor.Config{Mode: mode, Seed: seed, Revision: conveyor.NewestRevision()}
	if !mode.Traits().OwnBlocks {
		config.Pack = beltview.DemoBlocks
	}
	return Options{Conveyor: &config}
}

func TestTourOfTheBelt(t *testing.T) { atEverySize(t, tourBelt) }

func tourBelt(r *rig) {
	r.prompted().start(newest(conveyor.Arcade, "tour")).shipBlocks(22, 5).wait(200).inspect("heated")
	r.home().start(newest(conveyor.Contract, winningSeed())).wait(30).inspect("contract-start")
	r.playBatches(4).wait(100).inspect("offers")
	r.press("offer/1").move(carefulMove(r.conveyor())).move(carefulMove(r.conveyor()))
	r.wait(60).inspect("contract")
	r.playBatches(conveyor.ContractBatches() - 1).wait(100).inspect("last-offers")
	r.press("bag").inspect("bag-at-offers")
	r.touchNothing().wait(60).press("offer/1").wait(60).lacks("Take one tool").inspect("contract-last")
	r.press("bag").inspect("bag")
	r.home().start(newest(conveyor.DailyOrder, "2020-01-05")).solveAllBut(4).hint().wait(30).inspect("order")
	r.home().start(newest(conveyor.DailyOrder, "2020-01-04")).solveAllBut(0).wait(11).inspect("order-solved")
	r.home().start(everyShape()).wait(30).inspect("every-shape")
}

func TestAReplayShowsThePartsThatThePlayerHad(t *testing.T) {
	atEverySize(t, func(r *rig) {
		watch := func() *rig {
			r.launcher.Watch(r.recorder().Snapshot())
			return r.wait(2).keys("End").touchNothing()
		}
		r.prompted().start(newest(conveyor.Contract, winningSeed())).playBatches(1).wait(100).press("offer/1")
		watch().lacks("Scrap").inspect("watched-contract")
		hasRoom := r.canvas.Area.H > 320
		want(r.t, "the bin is shown", slices.Contains(r.ids(), "bin/3"), hasRoom)
		r.home().start(newest(conveyor.DailyOrder, "2020-01-05")).solveAllBut(4)
		watch().lacks("Undo").inspect("watched-order")
		want(r.t, "the kit is shown", slices.Contains(r.ids(), "bin/tee"), hasRoom)
	})
}

// TestTourOfMotion shows frames from the middle of each motion.
func TestTourOfMotion(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).start(newest(conveyor.Arcade, "tour"))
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
	r.home().start(newest(conveyor.Contract, winningSeed())).playBatches(1).wait(64).inspect("batch-end")
}
