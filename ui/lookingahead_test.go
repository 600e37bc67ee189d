package ui

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
)

// openReplacedGame starts another game, which moves the one in play to Replays, and opens it there.
func (r *rig) openReplacedGame(title string) *rig {
	r.keys("Space P").click("Quit").start(well(tetris.Config{Mode: tetris.Sprint}, "")).wait(2)
	r.keys("P").click("Quit").settle().click("Replays").settle()
	for _, label := range r.canvas.Labels {
		if strings.Contains(label.Text, title) {
			return r.click(label.Text).settle().sees("This game is unfinished")
		}
	}
	r.t.Fatalf("no game of %s is listed: %s", title, r.text())
	return r
}

func TestUnfinishedGameIsWatchedOnlyIfItCannotScore(t *testing.T) {
	ranked := newRig(t, well(tetris.Config{Mode: tetris.Zen}, "")).openReplacedGame("Zen")
	ranked.lacks("Watch").sees("once it has ended").click("Continue")
	want(t, "ranked after Continue", ranked.recorder().Ranked(), true)

	helped := newRig(t, well(tetris.Config{Mode: tetris.Zen}, "")).keys("H").openReplacedGame("Zen")
	helped.click("Watch").settle().sees("Take over")
}

func TestRelaunchingEarnsNoTimeToLook(t *testing.T) {
	r := newRig(t, Options{}).click("Tetris", "Start").wait(10).keys("P")
	r = r.restart(Options{}).click("Continue", "Resume")
	want(t, "still ticks with the well in sight", r.ticksInSight(countdownTicks-5), 0)
	r.wait(6*60).keys("P P").sees("Next", "3")
}

func TestZenFromAReplayHasThePlayersHandling(t *testing.T) {
	r := newRig(t, Options{})
	r.profile.Settings.Update(func(s *profile.Settings) { s.Handling.DAS = 3 })
	r.start(keptSprint(t)).settle().click("Try in Zen")
	want(t, "handling", *r.tetrisConfig().Handling, *r.settings().TetrisHandling())
}
