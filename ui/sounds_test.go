package ui

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// An ear keeps the cues that have been played.
type ear struct{ cues []sound.Cue }

// listen gives an ear to every game that is opened from now on.
func (r *rig) listen() *ear {
	e := &ear{}
	r.stage.Play = func(cue sound.Cue) { e.cues = append(e.cues, cue) }
	return e
}

// wantHeard checks the cues since the last check, other than those of the player's hand.
func (e *ear) wantHeard(t *testing.T, what string, wanted ...sound.Cue) {
	t.Helper()
	got := slices.DeleteFunc(e.cues, func(cue sound.Cue) bool { return cue == sound.Seat || cue == sound.Move })
	if !slices.Equal(got, wanted) {
		t.Errorf("%s: got the cues %v, want %v", what, got, wanted)
	}
	e.cues = nil
}

func (r *rig) pace() float64 { return screen.NeedsOf(r.stage.Top()).Music.Pace }

func TestABlockIsHeardThroughThePressAndOntoItsPile(t *testing.T) {
	const wastefulBlock, landedTicks = 3, 56
	r := veteran(t)
	e := r.listen()
	r.start(newest(conveyor.Arcade, "tour"))
	want(t, "the pace at the start", r.pace(), 0)

	r.shipBlocks(1, wastefulBlock).wait(1)
	e.wantHeard(t, "before the stroke")
	r.wait(1)
	e.wantHeard(t, "at the stroke", sound.Stamp)
	r.keys("Escape").wait(landedTicks)
	e.wantHeard(t, "while paused")
	r.keys("Escape").wait(countdownTicks + landedTicks)
	e.wantHeard(t, "after the pause", sound.Streak(1), sound.CrateLands)

	r.shipBlocks(2, wastefulBlock).wait(landedTicks)
	e.wantHeard(t, "a second on par", sound.Stamp, sound.Streak(2), sound.CrateLands)
	r.shipBlocks(3, wastefulBlock).wait(landedTicks)
	e.wantHeard(t, "waste", sound.Stamp, sound.Point, sound.Hiss, sound.CrateLands)
	r.shipBlocks(4, wastefulBlock).wait(landedTicks)
	e.wantHeard(t, "a new streak", sound.Stamp, sound.Streak(1), sound.CrateLands)
	wantAbove(t, "the pace by now", r.pace(), 0.25)
}

func TestAMissIsNotStamped(t *testing.T) {
	r := veteran(t)
	e := r.listen()
	r.start(newest(conveyor.Arcade, "tour"))
	for r.conveyor().Stats().Missed == 0 {
		r.update()
	}
	r.wait(60)
	e.wantHeard(t, "a miss", sound.Warning, sound.Wince, sound.ScrapLands)
}

func TestAnOrderOfThreeBlocksIsStampedOnceAndItsStarsComeOneByOne(t *testing.T) {
	r := veteran(t)
	e := r.listen()
	r.start(newest(conveyor.DailyOrder, "2020-01-04"))
	wantAbove(t, "the order's blocks", len(r.conveyor().Belt()), 1)
	r.solveAllBut(0).wait(10)
	e.wantHeard(t, "at first", sound.Victory, sound.Stamp, sound.Star(1))
	r.wait(20)
	e.wantHeard(t, "later", sound.Star(2), sound.Star(3))
}

func TestABatchEndsWithAWhistleAndItsCardsAreDealt(t *testing.T) {
	skipIfShort(t)
	r := veteran(t)
	e := r.listen()
	r.start(newest(conveyor.Contract, winningSeed()))
	want(t, "the pace at the start", r.pace(), 0)
	r.playBatches(1).wait(100)
	ofTheEnd := func(cue sound.Cue) bool { return cue == sound.Whistle || cue == sound.Deal }
	e.cues = slices.DeleteFunc(e.cues, func(cue sound.Cue) bool { return !ofTheEnd(cue) })
	e.wantHeard(t, "the batch's end", sound.Whistle, sound.Deal, sound.Deal, sound.Deal)

	r.playBatches(conveyor.ContractBatches() - 1)
	want(t, "the pace in the last batch", r.pace(), 1)
	want(t, "a tool was heard on the way", slices.Contains(e.cues, sound.ToolActs), true)
}

func TestTetrisGainsVoicesByLevel(t *testing.T) {
	for _, c := range []struct {
		rules tetris.Rules
		level int
		pace  float64
	}{{tetris.Modern, 3, 0.25}, {tetris.Classic, 12, 1}, {tetris.Master, 200, 0.5}} {
		r := newRig(t, well(tetris.Config{Rules: c.rules, Level: &c.level}, "")).wait(countdownTicks)
		want(t, "the voices in "+string(c.rules), int(4*r.pace()), int(4*c.pace))
	}
}

func TestAComboClimbsTheScale(t *testing.T) {
	const g = tetris.Garbage
	row := [tetris.Width]tetris.Kind{0: g, 1: g, 2: g, 7: g, 8: g, 9: g}
	r := veteran(t)
	e := r.listen()
	r.start(well(tetris.Config{Board: slices.Repeat([][tetris.Width]tetris.Kind{row}, 4)}, "III"))
	for range 3 {
		r.wait(countdownTicks).keys("Space")
	}
	e.wantHeard(t, "three clears", sound.OneLine, sound.OneLine, sound.Streak(1), sound.OneLine, sound.Streak(2))
}
