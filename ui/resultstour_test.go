package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/beltview"
)

// This file is the tour of the results.

// In ticks: how long the results take to stamp their outcome, and to come to rest.
const stampTicks, ceremonyTicks = 56, 296

// end ends the game in hand from its pause, and waits for the stamp.
func (r *rig) end() *rig { return r.press("pause", "end").settle().wait(stampTicks) }

// runOut leaves a game to end by itself, and stops as its results open.
func (r *rig) runOut() *rig {
	game := r.playing()
	for r.stage.Top() == game {
		r.update()
	}
	return r.settle()
}

// missNext lets a block reach the gate as it is.
func (r *rig) missNext() *rig {
	for missed := r.conveyor().Stats().Missed; r.conveyor().Stats().Missed == missed; {
		r.update()
	}
	return r
}

func (r *rig) newBest() *rig {
	return r.prompted().start(newest(conveyor.Arcade, "tour")).shipBlocks(17, 4).missNext().shipBlocks(37, 7).runOut()
}

func TestTourOfTheResults(t *testing.T) { atEverySize(t, tourResults) }

func tourResults(r *rig) {
	r.newBest().wait(ceremonyTicks).inspect("results-best")
	r.press("details").inspect("results-details")
	r.press("play-again").runOut().wait(stampTicks).inspect("results-poor")
	r.home().start(newest(conveyor.Contract, winningSeed())).playBatches(conveyor.ContractBatches()).runOut()
	r.wait(ceremonyTicks).inspect("results-won")
	r.wantRoomyButtons()
	r.home().start(newest(conveyor.Contract, winningSeed())).playBatches(3)
	r.move(carefulMove(r.conveyor())).playOut(scrapping).inspect("results-quota")
	r.home().start(newest(conveyor.DailyOrder, "2020-01-05")).hint().solveOrder().inspect("results-order")
	r.home().openPuzzles(r.puzzleBook().From(0))
	puzzle := r.wait(1).keys("End Enter").conveyor().Belt()[0]
	for _, p := range puzzle.Block.BestWay() {
		r.move(placing(puzzle.Number, p))
	}
	r.runOut().wait(stampTicks).touchNothing().inspect("results-puzzle")
	r.home().byBot(tetris.Config{Mode: tetris.Dig}, 0)
	r.finishByBot().wait(ceremonyTicks).inspect("results-race")
	r.press("details").inspect("results-race-details")
}

// finishByBot has the bot play the game that byBot started, to its results.
func (r *rig) finishByBot() *rig {
	r.playing().Board().(*tappedBoard).bot = r.tourBot()
	return r.runOut()
}

func TestTourOfANewBest(t *testing.T) {
	r := newRig(t, Options{}).newBest()
	r.wait(10).inspect("counting")
	r.wait(20).inspect("stacking")
	r.wait(19).inspect("stamp-falling")
	r.wait(13).inspect("burst")
	r.wait(50).inspect("confetti")
}

func TestTourOfShortAndLongRuns(t *testing.T) {
	skipIfShort(t)
	for name, blocks := range map[string]int{"one": 1, "hundred": 120, "thousands": 5000} {
		r := newRig(t, Options{Conveyor: &conveyor.Config{Mode: conveyor.Zen, Pack: beltview.DemoBlocks, Seed: "tour"}})
		r.rushBlocks(blocks).end().wait(ceremonyTicks).inspect(name)
		r.resize(320, 568, 1)
		r.wait(1).inspect(name + "-phone")
	}
}

// rushBlocks plays Zen without the view, and wastes parts more often as it goes on.
func (r *rig) rushBlocks(count int) *rig {
	game := r.conveyor()
	recorder := r.recorder()
	rush := []match.Input{match.ConveyorInput(conveyor.Input{RushAnew: true})}
	for number := 1; number <= count; number++ {
		job := game.Belt()[0]
		way := job.Block.BestWay()
		if number*37%100 < 60*(number-1)/count {
			way = allSingles(job)
		}
		r.place(job.Number, way)
		for game.Stats().Complete < number {
			recorder.Step(rush)
		}
	}
	return r.wait(1)
}

func TestTourOfTheBanners(t *testing.T) { atEverySize(t, tourBanners) }

func tourBanners(r *rig) {
	r.start(newest(conveyor.Arcade, "tour")).shipBlocks(3, 2).wait(1).press("pause").inspect("dozing")
	r.press("resume").wait(countdownTicks / 2).inspect("countdown")
	r.press("pause", "resume").inspect("countdown-hidden")
	for !r.recorder().Over() {
		r.update()
	}
	r.wait(endingTicks / 2).inspect("barrier")
	r.runOut().press("watch").wait(200).inspect("belt-viewer")
}
