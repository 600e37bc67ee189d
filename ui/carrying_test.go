package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func lifting(t *testing.T, mode conveyor.Mode) *rig {
	r := newRig(t, belt(mode, faucet)).wait(60).keys("Digit4 Enter Enter")
	return r.wantParts("lifted", "", true)
}

func TestLiftedPartGoesBackWhenPlayStops(t *testing.T) {
	lifting(t, conveyor.Arcade).keys("P").sees("Paused").wantParts("paused", "tee 0 1,0", false)
	r := lifting(t, conveyor.Arcade).keys("R")
	r.saveNow()
	r.restart(Options{}).click("Continue").wantParts("closed and continued", "tee 0 1,0", false)
}

func TestUndoOfALiftEmptiesTheHand(t *testing.T) {
	lifting(t, conveyor.Puzzles).keys("U").wantParts("undone", "tee 0 1,0", false)
}

func TestNudgedMouseLeavesThePartWithTheKeys(t *testing.T) {
	r := belted(t, ledge).keys("Digit2")
	nudged := r.reading.Mouse.Add(1, 1)
	r.point(nudged, false).keys("Enter").wantParts("after a nudge", "bar 0 1,0", false)
	r = belted(t, ledge).keys("Digit1")
	r.point(r.onBlock(3.5, 0.5), false).keys("Enter").wantParts("after a real move", "single 0 3,0", false)
}

func TestPartLetGoOverTheBinIsNeverPlaced(t *testing.T) {
	const lastRow conveyor.Block = 0xFFF0
	for _, size := range [][2]int{{568, 320}, {844, 390}} {
		r := onPhone(t, belt(conveyor.Zen, lastRow), size[0], size[1]).wait(600)
		bin := r.binSlot(conveyor.Bar)
		const heights = 16
		for x := 0.5; x < 4; x++ {
			for step := range heights {
				over := paint.Point{X: r.onBlock(x, 0).X, Y: bin.Y + bin.H*float64(step)/heights}
				r.drag(conveyor.Bar, r.onBlock(x, 0)).point(over, true).letGo()
				r.wantParts(fmt.Sprint("over the bin at ", over), "", false)
			}
		}
		justAbove := paint.Point{X: r.onBlock(1.5, 0).X, Y: bin.Y - bin.H/4}
		r.drag(conveyor.Single, justAbove).letGo()
		r.wantParts("the last row, from just above the bin", "single 0 1,3", false)
	}
}

func TestKeyBoundToTDoesNotLeaveATest(t *testing.T) {
	r := newRig(t, Options{}).click("Controls", "Turn right").keys("T").restart(Options{Edit: true}).write("t")
	r.sees("Rush").lacks("T or Esc")
	r.reading.Text = []rune("t")
	r.keys("T").sees("Rush").keys("Escape").sees("Block editor")
}

func TestThumbRocksFromLeftToRight(t *testing.T) {
	for _, size := range [][2]int{{390, 844}, {844, 390}} {
		r := still(t, "O")
		r.resize(float64(size[0]), float64(size[1]), 1)
		r.byTouch = true
		r.stage.In.Device = input.Touch
		left := r.wait(1).reach("Left")
		want(t, "held left", r.point(left, true).wait(40).piece(), "O 0 {0 20}")
		want(t, "slid right", r.point(r.reach("Right"), true).wait(40).piece(), "O 0 {8 20}")
	}
}

func TestTouchButtonsSwapSides(t *testing.T) {
	r := onPhone(t, Options{}, 844, 390).click("Settings", "Swap touch buttons", "Back", "Tetris", "Start")
	move := r.reach("Left")
	turn := r.reach("Turn left")
	if move.X <= turn.X {
		t.Errorf("got Left at %v and Turn left at %v, want Left on the right", move, turn)
	}
}

func TestHeldPieceWithNoRoomIsMarked(t *testing.T) {
	text, err := os.ReadFile("testdata/hold-tops-out.replay")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, Options{Replay: strings.NewReader(string(text))}).click("Try in Zen").keys("C").lacks("No room")
	r.keys("Right Right Space").sees("No room").inspect("no-room")
	r.resize(390, 844, 1)
	r.wait(1).sees("No room").inspect("no-room-phone")
	r.keys("C").wait(20).sees("Block out")
}
