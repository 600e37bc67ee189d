package ui

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// fanfares counts those that the screens ask for from now on.
func (r *rig) fanfares() *int {
	count := new(int)
	r.stage.Play = func(cue sound.Cue) {
		if cue == sound.NewBest {
			*count++
		}
	}
	return count
}

// wantStill fails if the frame changes in the next few seconds.
func (r *rig) wantStill(what string) {
	r.t.Helper()
	first := r.wait(1).canvas.Fingerprint()
	for range 20 {
		want(r.t, "the frame of "+what, r.wait(13).canvas.Fingerprint(), first)
	}
}

func TestANewBestIsCountedUpAndStampedAndThenRests(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{})
	fanfares := r.fanfares()
	r.newBest().lacks("New best", "36 ")
	want(t, "fanfares before the stamp", *fanfares, 0)
	r.wait(stampTicks).sees("36 39 shipped 3 missed New best", "Three misses", "the first in its table")
	r.wait(ceremonyTicks - stampTicks).wantStill("settled results")
	r.press("watch").wait(2).keys("Escape").wantStill("results that are come back to")
	want(t, "fanfares", *fanfares, 1)

	r.press("play-again").runOut().wait(ceremonyTicks).sees("Three misses", "The best is 36").lacks("New best")
	want(t, "fanfares after a poor run", *fanfares, 1)
}

func TestCalmResultsAreStillFromTheStart(t *testing.T) {
	r := newRig(t, Options{})
	r.profile.Settings.Update(func(s *profile.Settings) { s.Look.Calm = new(true) })
	fanfares := r.fanfares()
	r.newBest().sees("36 39 shipped", "New best").wantStill("calm results")
	want(t, "fanfares", *fanfares, 1)
}

func TestThePauseRestsAndShowsNothingOfTheGame(t *testing.T) {
	r := newRig(t, belt(conveyor.Arcade, ledge)).wait(60).keys("P")
	want(t, "what a pause marks", fmt.Sprint(r.ids()), "[resume restart settings quit end]")
	r.wantStill("the pause")
}

func TestResultsTakeAKeyOnTheirFirstTick(t *testing.T) {
	r := newRig(t, belt(conveyor.Arcade, ledge)).keys("P Up")
	r.hold(control("Enter")).sees("Play again").hold(control("NumpadEnter")).sees("Misses")
}

func TestDetailsHaveEveryFigure(t *testing.T) {
	r := newRig(t, well(tetris.Config{}, "OO")).keys("Space Space").end().lacks("T-spins")
	r.press("details").sees("Pieces 2", "T-spins 0", "Keys/piece 1.00").press("details").sees("Pace")
}

// wantRoomyButtons fails unless a won contract's controls are all in sight, with room for one more among them.
func (r *rig) wantRoomyButtons() {
	const fingerWidth = 44
	for _, id := range []string{"name", "next", "play-again", "watch", "menu"} {
		spot := r.spot(id)
		if spot.Visible.H < spot.Area.H-1 || spot.Area.W*3/4 < fingerWidth {
			r.t.Errorf("%s: got %v of %v in sight, want all, and width to spare", id, spot.Visible, spot.Area)
		}
	}
}

func TestTheLessonOfABeltComesFromItsBlocks(t *testing.T) {
	filledBy := func(way func(conveyor.Job) []conveyor.Placement) *rig {
		r := newRig(t, belt(conveyor.Zen, ledge))
		r.place(1, way(r.conveyor().Belt()[0]))
		return r.rush(200).end()
	}
	filledBy(allSingles).sees("Block 1 took 3 parts. It can be done in 1.")
	filledBy(func(conveyor.Job) []conveyor.Placement { return ledge.BestWay() }).sees("No block took more parts")
	newRig(t, belt(conveyor.Arcade, ledge)).end().sees("Fill every hole")
	newRig(t, belt(conveyor.Arcade, ledge)).runOut().sees("Block 3 was missed with 3 holes open")
}

func TestTheLessonOfAWellComesFromItsFigures(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		mode                tetris.Mode
		queue, keys, lesson string
	}{
		{tetris.Marathon, "O", "", "Fill a row"},
		{tetris.Marathon, "OI", "Space Space", "covered 4 empty cells"},
		{tetris.Ultra, "O", "Space", "Keep one column open"},
		{tetris.Dig, "O", "Space", "You dug 0 rows with 1 piece"},
		{tetris.Sprint, "O", "Space", "fewest presses"},
		{tetris.Sprint, "OO", "Left Right Space Space", "1 of your 2 pieces"},
	} {
		newRig(t, well(tetris.Config{Mode: c.mode}, c.queue)).keys(c.keys).end().sees(c.lesson)
	}
	newRig(t, well(tetris.Config{Rules: tetris.Hatetris}, "")).pressUntilOver("Down").runOut().sees("100% were S")
}

func TestASolvedOrderShowsItsStarsAndItsTightestPart(t *testing.T) {
	kit := conveyor.Kit{conveyor.Single: 3, conveyor.Bar: 1}
	order := conveyor.Order{Blocks: []conveyor.Block{ledge, ledge}, Kit: kit}
	r := veteran(t).start(Options{Conveyor: &conveyor.Config{Mode: conveyor.Orders, Orders: []conveyor.Order{order}}})
	r.keys("H").solveOrder().sees("Your solution 2 stars", "Here the bar had 2.").lacks("+1")
}

func TestALostContractBlamesItsLastBatch(t *testing.T) {
	r := veteran(t).start(newest(conveyor.Contract, winningSeed())).playBatches(1)
	r.move(carefulMove(r.conveyor())).playOut(scrapping)
	r.sees("1 of 8 batches", "Quota missed", fmt.Sprintf("Block %d was missed", 2*conveyor.BlocksPerBatch()))
}
