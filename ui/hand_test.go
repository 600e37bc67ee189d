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

// onBlock returns a place on the front block that has had no part yet, or on the only one, in cells from its corner.
func (r *rig) onBlock(x, y float64) paint.Point {
	r.t.Helper()
	field := r.playing().Board().Field()
	for _, label := range r.canvas.Labels {
		if text := strings.ToLower(label.Text); strings.Contains(text, "par ") && label.Area.Y > 70 && label.Area.Y < field.Bottom() && !strings.Contains(text, "row") ||
			strings.HasPrefix(text, "complete") || strings.HasPrefix(text, "hanging") {
			middle, cell := paint.Point{X: label.Area.Middle().X, Y: field.Middle().Y}, field.H/5.55
			if r.canvas.Area.Upright() {
				middle, cell = paint.Point{X: field.Middle().X, Y: label.Area.Middle().Y}, (label.Area.X-8-field.Middle().X)*2/5.55
			}
			return middle.Add((x-2)*cell, (y-2)*cell)
		}
	}
	r.t.Fatalf("no block: %s", r.text())
	return paint.Point{}
}

// inBin returns the middle of a part's slot.
func (r *rig) inBin(shape conveyor.Shape) paint.Point {
	turn, _ := r.find("Turn")
	if r.canvas.Area.Upright() {
		return paint.Point{X: r.canvas.Area.W * (0.5 + float64(shape)) / 4, Y: turn.Area.Y - 70}
	}
	return paint.Point{X: 307 + 179*float64(shape), Y: turn.Area.Y + 34}
}

func (r *rig) drag(shape conveyor.Shape, to paint.Point) *rig {
	return r.point(r.inBin(shape), true).point(to, true).wait(1)
}

func (r *rig) letGo() *rig {
	r.reading.MouseDown, r.reading.Fingers = false, nil
	return r.wait(1)
}

// wantParts checks the front block's parts, as "bar 0 1,0", and what is in the hand.
func (r *rig) wantParts(what, parts string, carrying bool) *rig {
	r.t.Helper()
	var placed []string
	for _, p := range r.conveyor().Belt()[0].Parts() {
		placed = append(placed, fmt.Sprintf("%v %d %d,%d", p.Part.Shape, p.Part.TopLeft.Quarters(), p.At.X, p.At.Y))
	}
	want(r.t, what, fmt.Sprint(strings.Join(placed, "; "), ", carrying ", r.playing().Board().Carrying()), fmt.Sprint(parts, ", carrying ", carrying))
	return r
}

func belted(t *testing.T, blocks ...conveyor.Block) *rig {
	return newRig(t, belt(conveyor.Arcade, blocks...)).wait(60)
}

func TestDragAndDrop(t *testing.T) {
	r := belted(t, ledge)
	r.drag(conveyor.Bar, r.onBlock(2.5, 0.5)).wantParts("in the air", "", true).letGo().wantParts("dropped", "bar 0 1,0", false)
	r.sees("Complete, on par")
	r.point(r.onBlock(1.5, 0.5), true).wantParts("lifted", "", true)
	r.point(r.inBin(conveyor.Tee), true).letGo().wantParts("dropped on the bin", "", false)
	r.drag(conveyor.Bar, paint.Point{X: 900, Y: 300}).letGo().wantParts("dropped on nothing", "", false)
	r.drag(conveyor.Bar, r.onBlock(2.5, 0.5)).keys("Escape").letGo().wantParts("Esc", "", false).sees("Parts bin")
	want(t, "refused", r.conveyor().Stats().Refused, 0)
	r.drag(conveyor.Bar, r.onBlock(2.5, 1.5)).letGo().wantParts("on solid squares", "", false)
	want(t, "refused", r.conveyor().Stats().Refused, 1)
}

func TestNearMissSnapsFlushAndOverhangShowsItsCost(t *testing.T) {
	r := belted(t, ledge)
	r.drag(conveyor.Bar, r.onBlock(3.15, 0.9)).letGo().wantParts("nearer to hanging than to flush", "bar 0 1,0", false)
	r = belted(t, ledge)
	r.drag(conveyor.Bar, r.onBlock(3.5, 0.5)).sees("-1").letGo().wantParts("meant to hang", "bar 0 2,0", false)
}

func TestDropLandsOnTheGhostLastDrawn(t *testing.T) {
	r := belted(t, ledge)
	r.drag(conveyor.Single, r.onBlock(1.9, 0.5)).point(r.onBlock(2.2, 0.5), false).wantParts("nudged as it was let go", "single 0 1,0", false)
}

func TestClickToCarry(t *testing.T) {
	r := belted(t, ledge)
	r.clickAt(r.inBin(conveyor.Bar)).wantParts("picked", "", true)
	r.point(r.onBlock(1.5, 2.5), false).clickAt(r.onBlock(1.5, 2.5)).wantParts("an illegal click keeps it", "", true)
	r.point(r.onBlock(2.5, 0.5), false).clickAt(r.onBlock(2.5, 0.5)).wantParts("placed", "bar 0 1,0", false)
	r.clickAt(r.onBlock(2.5, 0.5)).wantParts("lifted by a click", "", true)
	r.keys("Digit1").clickAt(r.onBlock(3.5, 0.5)).wantParts("picked by a key", "single 0 3,0", false)
}

func TestEveryWayOfTurning(t *testing.T) {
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
		"button":      {func(r *rig) { r.clickAt(r.inBin(conveyor.Tee).Add(160, -28)) }, 1},
	} {
		for _, inHand := range []bool{true, false} {
			r := belted(t, slot)
			if !inHand {
				c.turn(r)
			}
			if r.wait(1).clickAt(r.inBin(conveyor.Bar)); inHand {
				c.turn(r)
			}
			r.wait(1).point(r.onBlock(1.5, 1.5), false).clickAt(r.onBlock(1.5, 1.5)).wantParts(name, fmt.Sprintf("bar %d 1,0", c.quarters), false)
		}
	}
}

func TestGrabbedCellStaysUnderThePointer(t *testing.T) {
	r := belted(t, slot)
	r.point(r.inBin(conveyor.Bar).Add(-32, 0), true).point(r.onBlock(1.5, 0.5), true).keys("R").letGo().wantParts("held by its end", "bar 1 1,0", false)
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
	o := belt(conveyor.Arcade, slot)
	o.Width, o.Height = 390, 844
	r := newRig(t, o).wait(400)
	r.byTouch = true
	r.drag(conveyor.Bar, r.onBlock(1.5, 3.5))
	// The second finger lands on another part, which it must not take.
	r.reading.Fingers = append(r.reading.Fingers, input.Finger{ID: 2, At: r.inBin(conveyor.Tee)})
	r.wait(2).reading.Fingers = r.reading.Fingers[:1]
	r.wait(2).wantParts("one hand", "", true).letGo().wantParts("two cells above the finger", "bar 1 1,0", false)
}

func TestSloppyTapsPickAndPlaceByAnyCell(t *testing.T) {
	o := belt(conveyor.Zen, ledge)
	o.Width, o.Height = 390, 844
	r := newRig(t, o).wait(400)
	r.byTouch = true
	slide := func(at paint.Point) *rig { return r.point(at, true).point(at.Add(0, -12), true).letGo() }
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
	belted(t, corners).keys("Digit2"+strings.Repeat(" Left", 6)+" Enter").wantParts("at the left", "bar 0 -2,0", false)
	belted(t, corners).keys("Digit2"+strings.Repeat(" Right", 6)+" Enter").wantParts("at the right", "bar 0 3,0", false)
}

func TestLessonTeachesAndThenStartsTheGame(t *testing.T) {
	r := newRig(t, Options{}).keys("Enter Enter").sees("Drag the blue bar")
	r.keys("Digit2").sees("Pick the bar with 2").keys("Enter").sees("Hold Space to rush")
	r.hold(control("Space")).wait(61).release(control("Space")).sees("once it is turned")
	r.keys("Digit3 R R Enter").hold(control("Space")).wait(61).release(control("Space")).sees("takes two")
	r.keys("Digit4 Enter Digit3 Enter").sees("Hold Space").hold(control("Space")).wait(300).release(control("Space"))
	r.wait(quietTicks).sees("You are hired", "Hold Space to speed")
	r.keys("Enter").sees("Misses")
	r.restart(Options{}).click("Conveyor", "Start").sees("Misses")
	newRig(t, Options{}).keys("Enter Enter").click("Skip").sees("Misses")
}

func TestPuzzleProgressIsKept(t *testing.T) {
	r := newRig(t, Options{Conveyor: &conveyor.Config{Mode: conveyor.Puzzles}}).sees("Puzzle 1 of 64")
	r.keys("Digit1 Enter").sees("1 of par 1").keys("U H").sees("Par 1")
	hint, _, _ := r.conveyor().Hint()
	r.keys(fmt.Sprint("Digit", int(hint.Placement.Part.Shape)+1, strings.Repeat(" R", hint.Placement.Part.TopLeft.Quarters())))
	r.keys("Enter").sees("Puzzle 1 of 64").wait(100).sees("Puzzle 2 of 64").keys("P").click("All puzzles").sees("1. Clock in")
	r = r.restart(Options{Conveyor: &conveyor.Config{Mode: conveyor.Puzzles}}).sees("Puzzle 2 of 64")
	want(t, "stars after a hint", r.starsOfPuzzle(1), 2)
}
