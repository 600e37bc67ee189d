package ui

import (
	"os"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
)

func keptSprint(t *testing.T) Options {
	text, err := os.ReadFile("../internal/replay/testdata/modern-sprint.replay")
	if err != nil {
		t.Fatal(err)
	}
	return Options{Replay: strings.NewReader(string(text))}
}

func TestTakingOverCountsOnlyThePlayersOwnPart(t *testing.T) {
	r := newRig(t, keptSprint(t)).keys("Space Right").click("Take over").wait(countdownTicks)
	seed := r.tetrisConfig().Seed
	r = r.keys("Space").wait(20).keys("Space P").restart(Options{}).click("Continue", "End and score")
	r.sees("taken over from a replay")
	want(t, "lifetime pieces", r.profile.Totals.Get().Tetris["pieces"], 2)

	r = newRig(t, keptSprint(t)).keys("Space Right").click("Take over").keys("P")
	r.click("End and score", "Play again")
	if r.tetrisConfig().Seed == seed {
		t.Errorf("got the replay's seed %q in the ranked game, want a new one", seed)
	}
}

func TestGameThatIsContinuedTwiceScoresOnce(t *testing.T) {
	first := newRig(t, Options{}).click("Tetris", "Start").keys("Space Space P")
	second := first.restart(Options{}).click("Continue")
	first.click("End and score").settle().sees("A new best!")
	second.wait(50).click("Resume").wait(countdownTicks).keys("Space P").click("End and score").settle()

	after := second.restart(Options{}).profile
	want(t, "scores", len(after.Scores.Get().Tables[0].Entries), 1)
	want(t, "games", after.Totals.Get().Tetris["games"], 1)
}

// ticksInSight counts those on which the well shows while the game's clock stands still.
func (r *rig) ticksInSight(ticks int) (seen int) {
	for range ticks {
		before := r.gameTicks()
		r.wait(1)
		if r.gameTicks() == before && strings.Contains(r.text(), "Next") {
			seen++
		}
	}
	return seen
}

func TestPausingAgainGivesNoMoreTimeToLook(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start").wait(10)
	seen := 0
	for range 10 {
		seen += r.keys("P P").ticksInSight(countdownTicks - 5)
	}
	for range 5 {
		seen += r.keys("P").click("Quit", "Continue", "Resume").ticksInSight(countdownTicks)
	}
	// Each of the 15 pauses may come a frame after the game has come into sight.
	if seen < countdownTicks/2 || seen > countdownTicks+15 {
		t.Errorf("the well was in sight for %d still ticks, want about one countdown of %d", seen, countdownTicks)
	}
	r.wait(5*60).keys("P P").sees("Next", "3")
}

func puzzling(t *testing.T) *rig {
	return newRig(t, Options{Conveyor: &conveyor.Config{Mode: conveyor.Puzzles}})
}

// solve fills the puzzle in hand by keys, in a best way.
func (r *rig) solve() *rig {
	job := r.conveyor().Belt()[0]
	for _, p := range job.Block.BestWay() {
		r.pickByKeys(p.Part).keys("Enter")
	}
	return r
}

func (r *rig) starsOfPuzzle(number int) int {
	return r.profile.Progress.Get().Stars[r.profile.Pack("puzzles").Entries[number-1].Block.Code()]
}

func TestStartingAPuzzleAgainRefundsNoHint(t *testing.T) {
	r := puzzling(t).keys("H H P").click("Restart").solve()
	want(t, "stars after a restart", r.starsOfPuzzle(1), 2)
	r.wait(120).keys("H")
	r = r.restart(Options{Conveyor: &conveyor.Config{Mode: conveyor.Puzzles}}).sees("Puzzle 2").solve()
	want(t, "stars after a new start", r.starsOfPuzzle(2), 2)
}

func TestHintDuringTheStarsIsNotCharged(t *testing.T) {
	r := puzzling(t).solve().keys("H").wait(120).solve()
	want(t, "stars of the next puzzle", r.starsOfPuzzle(2), 3)
}

func TestEachSolvedPuzzleCounts(t *testing.T) {
	r := puzzling(t).solve().wait(120).solve()
	r.restart(Options{}).click("Scores", "Lifetime statistics").sees("Games 2", "Complete 2", "On par 2")
}

func TestZenWarnsOfAHintAndIgnoresARefusedOne(t *testing.T) {
	r := newRig(t, belt(conveyor.Zen, ledge)).sees("A hint keeps this game off", "Hint (unranks)")
	want(t, "ranked after a refused hint", r.keys("Digit2 Enter H").recorder().Ranked(), true)
	newRig(t, well(tetris.Config{Mode: tetris.Zen}, "")).sees("A hint or an undo keeps", "Undo (unranks)")
}

func TestResultsSayWhyThereIsNoEntry(t *testing.T) {
	skipIfShort(t)
	for why, r := range map[string]*rig{
		"must be above 0":        newRig(t, belt(conveyor.Arcade, ledge)),
		"only if it is finished": newRig(t, well(tetris.Config{Mode: tetris.Sprint}, "")).keys("Space"),
		"from a given position":  newRig(t, well(tetris.Config{}, "T")).keys("Space"),
		"a hint or an undo":      newRig(t, well(tetris.Config{Mode: tetris.Zen}, "")).keys("H Space"),
	} {
		r.keys("P").click("End and score").sees(why)
	}
	r := newRig(t, Options{}).click("Tetris", "Start")
	for range 10 {
		r.keys("Space Space P").click("End and score", "Play again")
	}
	r.keys("Space P").click("End and score").sees("not among the table's ten best")
}

func TestResultsShowOneDuration(t *testing.T) {
	r := newRig(t, belt(conveyor.Arcade, ledge)).wait(5*60 + 30)
	r.keys("P").click("End and score").sees("0:05").lacks("0:06")
}

func TestClassicsTableCountsLines(t *testing.T) {
	r := newRig(t, well(tetris.Config{Rules: tetris.Classic}, ""))
	r.hold(control("Down")).wait(90).release(control("Down"))
	r.keys("P").click("End and score", "Menu", "Scores").sees("0 lines").lacks("on par")
}

func TestMenuRecordFollowsTheChoices(t *testing.T) {
	r := newRig(t, Options{}).lacks("Best arcade").click("Conveyor", "Options", "Overhang", "Back", "Arcade", "Skip")
	r.fillOnPar(4).keys("P").click("End and score", "Menu")
	r.sees("Best arcade 1 Mixed pack, overhang free")
}

func TestNameBeingTypedOnTheResultsIsKept(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start").keys("Space P").click("End and score").write("Ad")
	r.restart(Options{}).click("Scores").sees("Ad")
}
