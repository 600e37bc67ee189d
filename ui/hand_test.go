package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

const (
	ledge  conveyor.Block = 0x8FFF
	faucet conveyor.Block = 0x8D73
	// slot is the holes of an upright bar in the second column, from the top.
	slot conveyor.Block = 0xBBBF
)

func (r *rig) drag(shape conveyor.Shape, to paint.Point) *rig {
	return r.point(r.inBin(shape), true).point(to, true).wait(1)
}

// wantParts checks the front block's parts, as "bar 0 1,0", and what is in the hand.
func (r *rig) wantParts(what, parts string, carrying bool) *rig {
	r.t.Helper()
	var placed []string
	for _, p := range r.conveyor().Belt()[0].Parts() {
		placed = append(placed, fmt.Sprintf("%v %d %d,%d", p.Part.Shape, p.Part.TopLeft.Quarters(), p.At.X, p.At.Y))
	}
	want(r.t, what+": parts", strings.Join(placed, "; "), parts)
	want(r.t, what+": carrying", r.playing().Board().Carrying(), carrying)
	return r
}

// pickByKeys takes a part from the bin and turns it.
func (r *rig) pickByKeys(part conveyor.Part) *rig {
	r.keys(fmt.Sprint("Digit", int(part.Shape)+1))
	return r.keys(strings.Repeat("R ", part.TopLeft.Quarters()))
}

func belted(t *testing.T, blocks ...conveyor.Block) *rig {
	return newRig(t, belt(conveyor.Arcade, blocks...)).wait(60)
}

func TestDragAndDrop(t *testing.T) {
	r := belted(t, ledge)
	r.drag(conveyor.Bar, r.onBlock(2.5, 0.5)).wantParts("in the air", "", true)
	r.letGo().wantParts("dropped", "bar 0 1,0", false)
	r.sees("Complete, on par")
	r.point(r.onBlock(1.5, 0.5), true).wantParts("lifted", "", true)
	r.point(r.inBin(conveyor.Tee), true).letGo().wantParts("dropped on the bin", "", false)
	r.drag(conveyor.Bar, r.onBlock(2.5, -3)).letGo().wantParts("dropped on nothing", "", false)
	r.drag(conveyor.Bar, r.onBlock(2.5, 0.5)).keys("Escape").letGo().wantParts("Esc", "", false).sees("Rush")
	want(t, "refused", r.conveyor().Stats().Refused, 0)
	r.drag(conveyor.Bar, r.onBlock(2.5, 1.5)).letGo().wantParts("on solid squares", "", false)
	want(t, "refused", r.conveyor().Stats().Refused, 1)
}

func TestNearMissSnapsFlushAndOverhangShowsItsCost(t *testing.T) {
	r := belted(t, ledge)
	r.drag(conveyor.Bar, r.onBlock(3.15, 0.9)).letGo()
	r.wantParts("nearer to hanging than to flush", "bar 0 1,0", false)
	r = belted(t, ledge)
	r.drag(conveyor.Bar, r.onBlock(3.5, 0.5)).sees("-1").letGo().wantParts("meant to hang", "bar 0 2,0", false)
}

func TestDropLandsOnTheGhostLastDrawn(t *testing.T) {
	r := belted(t, ledge)
	r.drag(conveyor.Single, r.onBlock(1.9, 0.5)).point(r.onBlock(2.2, 0.5), false)
	r.wantParts("nudged as it was let go", "single 0 1,0", false)
}

func TestClickToCarry(t *testing.T) {
	r := belted(t, ledge)
	r.clickAt(r.inBin(conveyor.Bar)).wantParts("picked", "", true)
	r.point(r.onBlock(1.5, 2.5), false).clickAt(r.onBlock(1.5, 2.5))
	r.wantParts("an illegal click keeps it", "", true)
	r.point(r.onBlock(2.5, 0.5), false).clickAt(r.onBlock(2.5, 0.5)).wantParts("placed", "bar 0 1,0", false)
	r.clickAt(r.onBlock(2.5, 0.5)).wantParts("lifted by a click", "", true)
	r.keys("Digit1").clickAt(r.onBlock(3.5, 0.5)).wantParts("picked by a key", "single 0 3,0", false)
}

func TestEveryWayOfTurning(t *testing.T) {
	skipIfShort(t)
	for name, c := range map[string]struct {
		turn     func(*rig)
		quarters int
	}{
		"R":           {func(r *rig) { r.keys("R") }, 1},
		"E":           {func(r *rig) { r.keys("E") }, 1},
		"Q":           {func(r *rig) { r.keys("Q") }, 3},
		"wheel down":  {func(r *rig) { r.reading.Wheel = -120 }, 1},
		"wheel up":    {func(r *rig) { r.reading.Wheel = 0.1 }, 3},
		"right click": {func(r *rig) { r.reading.RightTapped = true }, 1},
		"button":      {func(r *rig) { r.click("Turn") }, 1},
	} {
		for _, inHand := range []bool{true, false} {
			r := belted(t, slot)
			if !inHand {
				c.turn(r)
			}
			r.wait(1).clickAt(r.inBin(conveyor.Bar))
			if inHand {
				c.turn(r)
			}
			r.wait(1).point(r.onBlock(1.5, 1.5), false).clickAt(r.onBlock(1.5, 1.5))
			r.wantParts(name, fmt.Sprintf("bar %d 1,0", c.quarters), false)
		}
	}
}

func TestGrabbedCellStaysUnderThePointer(t *testing.T) {
	r := belted(t, slot)
	bar := r.binSlot(conveyor.Bar)
	leftEnd := bar.Middle().Add(-bar.W/4, 0)
	r.point(leftEnd, true).point(r.onBlock(1.5, 0.5), true).keys("R").letGo()
	r.wantParts("held by its end", "bar 1 1,0", false)
}

func TestBlockLeavesMidDrag(t *testing.T) {
	r := belted(t, ledge).wait(1370)
	r.drag(conveyor.Bar, r.onBlock(2.5, 0.5)).wait(20).letGo().wantParts("the next block", "", false)
	want(t, "score", r.conveyor().Score(), -1)
}

func TestPointerBetweenTwoBlocks(t *testing.T) {
	r := belted(t, ledge).wait(600)
	r.drag(conveyor.Single, r.onBlock(-0.9, 0.5)).letGo()
	for _, job := range r.conveyor().Belt() {
		want(t, "parts", len(job.Parts()), 0)
	}
}

func TestFocusLostMidDrag(t *testing.T) {
	r := belted(t, ledge)
	r.drag(conveyor.Bar, r.onBlock(2.5, 0.5))
	r.reading.Focused = false
	r.letGo().sees("Paused").wantParts("the release is no drop", "", false)
}

func TestTouchRidesAboveTheFingerAndASecondOneTurns(t *testing.T) {
	r := onPhone(t, belt(conveyor.Arcade, slot), 390, 844).wait(400)
	r.drag(conveyor.Bar, r.onBlock(1.5, 3.5))
	// The second finger lands on another part, which it must not take.
	r.reading.Fingers = append(r.reading.Fingers, input.Finger{ID: 2, At: r.inBin(conveyor.Tee)})
	r.wait(2)
	r.reading.Fingers = r.reading.Fingers[:1]
	r.wait(2).wantParts("one hand", "", true).letGo().wantParts("two cells above the finger", "bar 1 1,0", false)
}

func TestSloppyTapsPickAndPlaceByAnyCell(t *testing.T) {
	r := onPhone(t, belt(conveyor.Zen, ledge), 390, 844).wait(400)
	// A finger that means to tap still slips by about this many pixels, wherever it lands.
	const slip = 12
	slide := func(at paint.Point) *rig { return r.point(at, true).point(at.Add(0, -slip), true).letGo() }
	slide(r.inBin(conveyor.Bar)).wantParts("picked", "", true)
	slide(r.onBlock(3.5, 0.5)).wantParts("tapped at its end", "bar 0 1,0", false)
}

func TestKeyboardAlone(t *testing.T) {
	r := newRig(t, belt(conveyor.Zen, faucet)).wait(500)
	r.keys("Digit4 Enter Digit3 Enter").wantParts("both parts", "tee 0 1,0; corner 0 0,2", false)
	r.keys("Tab Enter").wantParts("back to the first block, and lifted", "corner 0 0,2", true)
	r.keys("Escape H")
	hint, block, _ := r.conveyor().Hint()
	want(t, "hint", fmt.Sprint(block, hint.Placement.Part.Shape), "1 tee")
}

func TestKeysMoveAPartAsFarAsItTouchesTheBlock(t *testing.T) {
	const corners conveyor.Block = 0x6FFF
	r := belted(t, corners).keys("Digit2").keys(strings.Repeat("Left ", 6))
	r.keys("Enter").wantParts("at the left", "bar 0 -2,0", false)
	r = belted(t, corners).keys("Digit2").keys(strings.Repeat("Right ", 6))
	r.keys("Enter").wantParts("at the right", "bar 0 3,0", false)
}

func TestLessonTeachesAndThenStartsTheGame(t *testing.T) {
	r := newRig(t, Options{}).keys("Enter Enter").sees("Drag the blue bar")
	r.keys("Digit2").sees("Pick the bar with 2").keys("Enter").sees("Hold Space to rush")
	r.rush(61).sees("once it is turned")
	r.keys("Digit3 R R Enter").rush(61).sees("takes two")
	r.keys("Digit4 Enter Digit3 Enter").sees("Hold Space").rush(300)
	r.wait(quietTicks).sees("You are hired", "Hold Space to speed")
	r.keys("Enter").sees("Misses")
	r.restart(Options{}).click("Conveyor", "Arcade").sees("Misses")
	newRig(t, Options{}).keys("Enter Enter").click("Skip").sees("Misses")
}

func TestPuzzleProgressIsKept(t *testing.T) {
	r := newRig(t, Options{Conveyor: &conveyor.Config{Mode: conveyor.Puzzles}}).sees("Puzzle 1 of 64")
	r.keys("Digit1 Enter").sees("1 of par 1").keys("U H").sees("Par 1")
	hint, _, _ := r.conveyor().Hint()
	r.pickByKeys(hint.Placement.Part)
	r.keys("Enter").sees("Puzzle 1 of 64").wait(100).sees("Puzzle 2 of 64")
	r.keys("P").click("All puzzles").sees("1. Clock in")
	r = r.restart(Options{Conveyor: &conveyor.Config{Mode: conveyor.Puzzles}}).sees("Puzzle 2 of 64")
	want(t, "stars after a hint", r.starsOfPuzzle(1), 2)
}
