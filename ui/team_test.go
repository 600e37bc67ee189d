package ui

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// barAndSingle has a row of three holes at its top right, and one hole at its bottom right.
const barAndSingle conveyor.Block = 0x8FFE

func teamOf(blocks ...conveyor.Block) match.Setup {
	return match.ConveyorSetup(conveyor.Config{Mode: conveyor.Team, Pack: blocks, Seed: "1"}, "")
}

// startTeam waits until the first block is well in sight.
func startTeam(t *testing.T, first, second input.DeviceID) *rig {
	return newRig(t, Options{}).startForTwo(teamOf(barAndSingle), first, second).wait(60)
}

// partsInFront names the parts in the belt's front block.
func (r *rig) partsInFront() string {
	var shapes []conveyor.Shape
	for _, p := range r.conveyor().Belt()[0].Parts() {
		shapes = append(shapes, p.Part.Shape)
	}
	return fmt.Sprintf("%v", shapes)
}

func TestATeamFillsABlockWithEachPairOfDevices(t *testing.T) {
	const left, right, down, accept = input.PadLeft, input.PadRight, input.PadDown, input.PadA
	t.Run("halves of the keyboard", func(t *testing.T) {
		r := startTeam(t, input.LeftKeysID, input.RightKeysID)
		r.keys("F+Comma S S S D D Space+Enter")
		want(t, "the parts", r.partsInFront(), "[bar single]")
	})
	t.Run("gamepads", func(t *testing.T) {
		r := startTeam(t, firstPad, secondPad)
		r.padOf(secondPad, input.PadY).padOf(firstPad, input.PadY, down, down, down, right, right, accept)
		r.padOf(secondPad, left, right, accept)
		want(t, "the parts", r.partsInFront(), "[single bar]")
	})
	for _, byTouch := range []bool{false, true} {
		t.Run(fmt.Sprint("keys and pointers, by touch ", byTouch), func(t *testing.T) {
			r := startTeam(t, input.LeftKeysID, input.PointersID)
			r.byTouch = byTouch
			r.press("bin/bar").keys("Digit1 Down Down Down Right Right Enter").clickAt(r.onBlock(2.5, 0.5))
			want(t, "the parts", r.partsInFront(), "[single bar]")
		})
	}
}

func TestASeatCannotTakeTheOthersParts(t *testing.T) {
	r := startTeam(t, input.PointersID, input.RightKeysID)
	r.press("bin/bar").clickAt(r.onBlock(2.5, 0.5))
	r.keys("Digit1 Enter Digit4 Enter")
	want(t, "the parts, after each tried the other's", r.partsInFront(), "[]")

	r.keys("Digit2 Enter").clickAt(r.onBlock(2.5, 0.5))
	want(t, "the parts, after the mouse tried to lift the bar", r.partsInFront(), "[bar]")
	want(t, "moves that the rules had to refuse", r.conveyor().Stats().Refused, 0)
	r.keys("Enter")
	want(t, "the parts, after its owner lifted it", r.partsInFront(), "[]")
	r.keys("Escape")
	want(t, "the parts, after a pause", r.partsInFront(), "[bar]")
}

func TestACursorLeavesABlockThatThePartnerCompletes(t *testing.T) {
	for keys, cursor := range map[string]string{"": "cursor/2", "F": "cursor/1"} {
		r := startTeam(t, input.LeftKeysID, input.RightKeysID).wait(8 * match.Second)
		r.keys("F S S S D D Space").keys(keys).keys("Comma Enter")
		want(t, "the parts", r.partsInFront(), "[single bar]")
		want(t, fmt.Sprintf("after %q, seat 0 has %s", keys, cursor), slices.Contains(r.ids(), cursor), true)
	}
}

func TestACarriedSingleIsNotHiddenByThePartnersPart(t *testing.T) {
	r := startTeam(t, input.PointersID, input.RightKeysID).press("bin/single")
	hole := func() paint.Point { return r.onBlock(2.5, 0.5) }
	colorInTheHole := func() theme.Color { return r.wait(20).point(hole(), false).canvas.ColorAt(hole().Add(-12, -12)) }
	r.point(hole(), false)
	alone := colorInTheHole()
	r.keys("Digit2")
	want(t, "the colour, with the bar over the same hole", colorInTheHole(), alone)
}

func TestATeamsScoreHasATableOfItsOwn(t *testing.T) {
	r := startTeam(t, input.LeftKeysID, input.RightKeysID).workAsTeam(4)
	r.until("the game is over", r.recorder().Over).wait(endingTicks).settle()
	tables := r.profile.Scores.Get().Tables
	if len(tables) != 1 {
		t.Fatalf("got the tables %v, want one", tables)
	}
	want(t, "the table", tables[0].Title, "Conveyor Team")
	want(t, "the score of five blocks and three misses", tables[0].Entries[0].Score, 2)
	want(t, "it has earlier rules", match.HasEarlierRules(tables[0].ID), false)
}

// workAsTeam fills blocks on par without going through the view, until some are judged. It fills one more.
func (r *rig) workAsTeam(count int) *rig {
	game := r.conveyor()
	for game.Stats().Complete < count {
		for _, job := range game.Belt() {
			if len(job.Parts()) > 0 || job.Number > count+1 {
				continue
			}
			for _, p := range job.Block.BestWay() {
				move := conveyor.Move{Action: conveyor.Place, Block: job.Number, Part: p.Part, At: p.At}
				inputs := make([]match.Input, match.MostSeats)
				inputs[game.SeatOf(p.Part.Shape)] = match.ConveyorInput(conveyor.Input{Move: move})
				r.recorder().Step(inputs)
			}
		}
		r.update()
	}
	return r
}

func TestTourOfTeam(t *testing.T) {
	atEverySize(t, func(r *rig) {
		setup := match.MixedSetup(conveyor.Config{Mode: conveyor.Team, Seed: "tour"}, r.profile.Mix(), match.MixedTitle)
		r.startForTwo(setup, input.LeftKeysID, input.RightKeysID).wait(60).inspect("start")
		r.workAsTeam(5).wait(120).keys("Digit4 Digit9 Slash Quote").wait(20).inspect("keys")
		r.home().startForTwo(setup, input.PointersID, firstPad).workAsTeam(3).wait(120).touchNothing()
		r.padOf(firstPad, input.PadLeftTrigger).press("bin/tee")
		r.point(r.onCells("block/5", 2.2, 2.2), r.byTouch).inspect("pointer")
		r.launcher.Watch(r.letGo().recorder().Snapshot())
		r.wait(2).keys("End").inspect("watched")
	})
}
