package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/wellmenus"
)

// inTestArea opens the handling page, and goes past its seven settings to the test area.
func (r *rig) inTestArea() *rig {
	r.t.Helper()
	return r.click("Settings", "Tetris handling").keys("Tab Tab Tab Tab Tab Tab Tab")
}

// trialGame returns the game in the test area.
func (r *rig) trialGame() *tetris.Game {
	r.t.Helper()
	page, ok := r.stage.Top().(*wellmenus.HandlingPage)
	if !ok {
		r.t.Fatalf("the handling page has gone: %s", r.text())
	}
	return page.Trial()
}

func (r *rig) trialTurn() string {
	piece, _ := r.trialGame().Piece()
	return fmt.Sprint(piece.State)
}

func TestEveryGameKeyWorksInTheTestArea(t *testing.T) {
	r := newRig(t, Options{}).inTestArea()
	want(t, "the turn after Up, twice", r.keys("Up Up").trialTurn(), "2")
	want(t, "pieces after Space", r.keys("Space").wait(30).trialGame().Stats().Pieces, 1)
	want(t, "pieces after U", r.keys("U").trialGame().Stats().Pieces, 0)
	want(t, "pieces after Backspace", r.keys("Space Backspace").trialGame().Stats().Pieces, 0)
	r.sees("Esc leaves the test area").keys("Escape").sees("Classic and Master keep their own")
	r.keys("Left").sees("9.9 ticks, 165 ms").keys("Escape").sees("Saved as you change them")
}

func TestEveryGameButtonWorksInTheTestArea(t *testing.T) {
	r := newRig(t, Options{}).inTestArea()
	want(t, "the turn after B", r.pad(input.PadB).trialTurn(), "3")
	_, held := r.pad(input.PadRightBumper).trialGame().Held()
	want(t, "RB has held the piece", held, true)
	want(t, "pieces after D-pad up", r.pad(input.PadUp).trialGame().Stats().Pieces, 1)
	r.sees("Start leaves the test area").pad(input.PadStart, input.PadLeft).sees("9.9 ticks, 165 ms")
	r.pad(input.PadB).sees("Saved as you change them")
}

func TestMenuKeysThatAreBoundPlayInTheTestArea(t *testing.T) {
	r := newRig(t, Options{})
	r.put("settings.toml", "[keys]\ntetris-cw = [\"Tab\"]\ntetris-ccw = [\"ControlLeft\"]\n[gamepad]\npause = []\n")
	r = r.restart(Options{}).inTestArea()
	want(t, "the turn on arriving by Tab", r.trialTurn(), "0")
	want(t, "the turn after Tab", r.keys("Tab").trialTurn(), "1")
	want(t, "the turn after Control and V", r.hold(control("ControlLeft")).keys("V").trialTurn(), "2")
	r.pad(input.PadA).sees("Start leaves the test area").pad(input.PadStart).sees("Classic and Master")
}

func TestTabLeavesTheTestAreaEitherWay(t *testing.T) {
	for _, keys := range []string{"Tab", "ShiftLeft+Tab"} {
		t.Run(keys, func(t *testing.T) {
			newRig(t, Options{}).inTestArea().sees("leaves the test area").keys(keys).lacks("leaves the test area")
		})
	}
}

func TestHandlingFitsSmallScreens(t *testing.T) {
	atSmallSizes(t, func(r *rig) {
		r.inTestArea().sees("Esc leaves the test area").inspect("test-area")
		r.keys("Escape").inspect("top")
		for row := range 7 {
			r.keys("Tab").checkLayout(fmt.Sprint("row ", row))
		}
	})
}

func TestTheFinerHandlingReachesTheGameAndItsReplay(t *testing.T) {
	r := newRig(t, Options{}).click("Settings", "Tetris handling")
	r.keys("Left Left Down Right Down Right Right Down Down Down Enter").settle()
	r = r.restart(Options{}).click("Tetris", "Start")
	header := strings.Join(r.recorder().Setup().Header(), ", ")
	for _, line := range []string{"das: 9.8", "arr: 2.1", "das-cut: 2", "soft-guard: on"} {
		want(t, line+" in "+header, strings.Contains(header, line), true)
	}
}

func TestADirectionHeldThroughACountdownStartsCharged(t *testing.T) {
	leftmost := func(r *rig) int {
		piece, _ := r.tetris().Piece()
		return piece.Cells[0].X
	}
	r := newRig(t, well(tetris.Config{}, "II")).keys("P P").wait(10).hold(control("Left"))
	r.until("play begins", func() bool { return leftmost(r) < 3 }).wait(4)
	want(t, "the column five ticks after a pause", leftmost(r), 0)

	r.release(control("Left")).keys("Space").hold(control("Left")).wait(4)
	want(t, "the column five ticks after a new press", leftmost(r), 2)
	_, err := r.recorder().Snapshot().Check()
	want(t, "checking the replay", err, nil)
}
