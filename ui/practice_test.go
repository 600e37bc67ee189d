package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
)

// This file tests Sprint's splits, the drill, Classic's figures and the quick restart, and is their tour.

const shortCountdownTicks = 25

// shortRace is a race of 20 lines.
func shortRace(mode tetris.Mode) Options { return well(tetris.Config{Mode: mode, Lines: new(20)}, "") }

// startByBot starts a ranked game in which a bot, with some rest between its presses, takes the player's place.
func (r *rig) startByBot(o Options, rest int) *rig {
	board := r.tapNextBoard()
	r.start(o)
	board.bot = &bot.Seat{Bot: bot.Bot{Rest: rest}, Game: r.recorder().Game.(*match.Tetris)}
	return r
}

func (r *rig) untilLines(lines int) *rig {
	r.t.Helper()
	return r.until("the lines are cleared", func() bool { return r.tetris().Lines() >= lines })
}

func (r *rig) untilResults() *rig { return r.wait(2 * endingTicks).settle() }

func (r *rig) keptReplays() int {
	r.profile.Store.Flush()
	files, _ := r.profile.Store.Files.List("replays")
	return len(files)
}

func TestTourOfPractice(t *testing.T) {
	skipIfShort(t)
	atEverySize(t, func(r *rig) {
		r.startByBot(shortRace(tetris.Sprint), 2).untilLines(20).untilResults()
		r.home().startByBot(shortRace(tetris.Sprint), 1).untilLines(10).touchNothing().wait(12).inspect("split")
		r.untilLines(20).untilResults().touchNothing().inspect("splits")

		r.home().start(shortRace(tetris.Drill)).keys("Left Left Left Right Up Up Up Space")
		r.touchNothing().wait(20).inspect("drill")
		r.lose().touchNothing().inspect("drill-results")

		r.home().startByBot(well(tetris.Config{Rules: tetris.Classic}, ""), 2).untilLines(2)
		r.touchNothing().inspect("classic-figures")
		r.keys("P").press("end").untilResults().touchNothing().inspect("classic-results")

		r.profile.Settings.Update(func(s *profile.Settings) { s.SwitchRules("modern") })
		r.home().click("Tetris")
		r.repeatUntil("the drill is chosen", func() bool { _, found := r.find("Drill"); return found }, func() {
			r.press("mode")
		})
		r.touchNothing().inspect("setup-drill")
	})
}

func TestASprintIsMeasuredAgainstTheRunsBeforeIt(t *testing.T) {
	r := newRig(t, Options{}).startByBot(shortRace(tetris.Sprint), 4).untilLines(20).untilResults()
	r.sees("This run", "20 lines").lacks("Mean of")
	r.home().startByBot(shortRace(tetris.Sprint), 2).untilLines(6).wait(1).sees("AHEAD", "Best -", "Mean -")
	r.untilLines(20).untilResults().sees("Mean of 1")
	r.home().startByBot(shortRace(tetris.Sprint), 4).untilLines(5).wait(1).sees("BEHIND", "Best +")
}

func TestTheDrillShowsTheFewestPressesUntilThePieceIsPlaced(t *testing.T) {
	r := newRig(t, well(tetris.Config{Mode: tetris.Drill}, "TT")).keys("Up Up Up Left Space")
	r.sees("Needs 2, not 4", "Turn left", "Tap left", "Drop")
	r.keys("Z Left").wait(200).sees("Needs 2, not 4")
	r.keys("Space").lacks("Needs").sees("50%")
	r.lose().sees("1 placement came back")
}

func TestClassicCountsDroughtAndBurnInPlaceOfFinesse(t *testing.T) {
	r := newRig(t, well(tetris.Config{Rules: tetris.Classic}, "")).wait(1)
	r.sees("Tetris rate", "Drought", "Burned").lacks("Finesse")
	r.keys("P").press("end").untilResults().sees("Tetris rate", "Drought", "Burned")
	r.press("details").lacks("Finesse")
}

func TestHatetrisDoesNotRatePresses(t *testing.T) {
	r := newRig(t, well(tetris.Config{Rules: tetris.Hatetris}, "")).wait(1).lacks("Finesse")
	r.pressUntilOver("Down").runOut().sees("Pieces/s").lacks("Finesse")
	r.press("details").lacks("Finesse")
}

func TestRestartsLeaveNoReplaysAndLoseNoScore(t *testing.T) {
	r := newRig(t, Options{}).startByBot(shortRace(tetris.Sprint), 2).untilLines(20)
	table := profile.TableFor(r.recorder().Setup())
	r.keys("Backspace")
	want(t, "lines after a restart in the ending", r.tetris().Lines(), 0)
	wantAbove(t, "ticks after the short countdown", r.wait(shortCountdownTicks+1).gameTicks(), 0)
	for wait := range 12 {
		r.wait(wait * 12).keys("Space Backspace")
	}
	r.wait(countdownTicks).keys("P").press("restart").wait(countdownTicks)
	want(t, "replays", r.keptReplays(), 1)
	want(t, "scores", len(r.profile.Scores.Get().Table(table).Entries), 1)
}

func TestRestartKeepsALongGame(t *testing.T) {
	r := still(t, "").wait(60 * match.Second).keys("Backspace").wait(2)
	want(t, "replays", r.keptReplays(), 1)
}

func TestRestartOnTheResultsLeavesTheKeyToAnOpenName(t *testing.T) {
	r := newRig(t, well(tetris.Config{}, "")).lose()
	r.write("Adx").keys("Backspace").sees("Play again").keys("Enter Backspace").lacks("Play again")
	want(t, "pieces", r.tetris().Stats().Pieces, 0)
	want(t, "name", r.profile.Scores.Get().Tables[0].Entries[0].Name, "Ad")
}

func TestConveyorRestartsOnlyByAHold(t *testing.T) {
	r := newRig(t, Options{Conveyor: &conveyor.Config{Seed: "1"}})
	first := r.playing()
	want(t, "the same game after a tap", r.keys("Backspace").playing() == first, true)
	want(t, "after a hold", r.hold(control("Backspace")).wait(restartTicks+1).playing() == first, false)
}

func TestTheSetUpShowsTheNextPiecesThatANewGameHas(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris").sees("you see ahead. 5").press("start")
	want(t, "next pieces", len(r.tetris().Next()), 5)
}

func TestLifetimeFinesseCountsWhatTheDrillTookBack(t *testing.T) {
	r := newRig(t, well(tetris.Config{Mode: tetris.Drill}, "TT")).keys("Up Up Up Left Space Z Left Space")
	r.keys("P").press("end").untilResults()
	r.home().click("Scores", "Lifetime statistics").sees("50%").lacks("100%")
}

func TestAnUnfinishedRaceLeadsWithHowFarItGot(t *testing.T) {
	goals := map[tetris.Mode]string{tetris.Sprint: "of 40 lines", tetris.Drill: "of 40 lines", tetris.Dig: "of 10 rows"}
	for mode, goal := range goals {
		newRig(t, well(tetris.Config{Mode: mode}, "")).lose().wait(stampTicks).sees(goal)
	}
}

func TestEveryModesOptionsAreInSightOnTheSetUp(t *testing.T) {
	r := newRig(t, Options{Width: 1280, Height: 720}).click("Tetris")
	for range tetris.Marathon.Values() {
		for _, id := range []string{"start", "level", "previews"} {
			spot := r.spot(id)
			if spot.Visible.H < spot.Area.H-0.5 {
				t.Errorf("got %v of the row %q in sight, want all %v", spot.Visible.H, id, spot.Area.H)
			}
		}
		r.press("mode")
	}
}
