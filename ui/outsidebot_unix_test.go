//go:build unix

package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

// againstMock starts Versus against a shell script. runs counts the times that the script has been started.
func againstMock(t *testing.T, script string) (r *rig, runs func() int) {
	t.Helper()
	if testing.Short() {
		t.Skip("it waits for processes")
	}
	tally := filepath.Join(t.TempDir(), "tally")
	r = newRig(t, Options{
		Tetris:          &tetris.Config{Mode: tetris.Versus},
		OpponentCommand: fmt.Sprintf("printf x >>'%s'; %s", tally, script),
	})
	t.Cleanup(r.outsideBot.stop)
	return r, func() int {
		// There is no file before the first run.
		marks, _ := os.ReadFile(tally)
		return len(marks)
	}
}

func (r *rig) waitForBotToGo() {
	r.t.Helper()
	select {
	case <-r.outsideBot.latest.Ended():
	case <-time.After(4 * time.Second):
		r.t.Fatal("the outside bot is still running")
	}
}

func TestAnOutsideBotForfeitsWithASentenceAndIsRunAgainForARematch(t *testing.T) {
	r, runs := againstMock(t, "exit 3")
	for want := 1; want <= 2; want++ {
		r.waitForBotToGo()
		game := r.recorder().Game.(match.Contest)
		r.wait(countdownTicks + 2*endingTicks).sees("it exited with status 3")
		if game.Result().Reason != match.Forfeited || game.Standing().Winner != 0 || runs() != want {
			t.Fatalf("got %v, %+v and %d runs, want a forfeit and %d", game.Result(), game.Standing(), runs(), want)
		}
		r.click("Rematch")
	}
}

func TestASavedMatchNeitherHoldsNorRunsTheCommand(t *testing.T) {
	r, runs := againstMock(t, "cat >/dev/null # my secret bot")
	r.wait(countdownTicks).keys("Space Escape").click("Quit").waitForBotToGo()
	for name, text := range r.savedFiles() {
		if strings.Contains(text, "secret") {
			t.Errorf("%s holds the command", name)
		}
	}
	r.click("Continue").sees("our level 6 takes its seat")
	if got := r.recorder().Setup().Opponent(); got != match.TopBot || runs() != 1 {
		t.Errorf("got the opponent %v after %d runs, want %v after 1", got, runs(), match.TopBot)
	}
}
