package ui

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

func TestAPersonHearsTheBotsAttacksButNotItsMoves(t *testing.T) {
	r := newRig(t, Options{})
	e := r.listen()
	botPresses := r.againstPuppet()
	e.cues = nil
	botPresses(tetris.TurnRight, tetris.HardDrop)
	e.wantHeard(t, "the bot's four lines", sound.Incoming)
	r.clearFour().sees("4 cancelled")
	e.wantHeard(t, "the answer", sound.Turn, sound.FourLines, sound.Cancel)
	r.wait(40).clearFour()
	e.wantHeard(t, "an attack", sound.Turn, sound.FourLines, sound.Streak(1), sound.Attack)

	r.loseRound(func() { botPresses(tetris.HardDrop) }).wait(match.BreakTicks)
	e.wantHeard(t, "the break", sound.RoundWon, sound.Point, sound.Point, sound.Point, sound.Whistle)
}

// readyInMeter counts the rows of a seat's meter that are drawn in the colour of rows that are ready.
func (r *rig) readyInMeter(id string) (rows int) {
	meter := r.spot(id).Area
	for row := range tetris.VisibleRows {
		if r.canvas.ColorAt(meter.Row(row, tetris.VisibleRows, 0).Middle()) == scenery.PaletteOf(r.canvas.Theme).Hurt {
			rows++
		}
	}
	return rows
}

func TestTheMeterShowsRowsFromWhenTheyAreReadyUntilTheyRise(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(readyForFours(match.Person), firstPad, secondPad)
	r.padOf(firstPad, input.PadA, input.PadUp)
	want(t, "ready at once", r.readyInMeter("meter/1"), 0)
	const ticksUntilReady = 20
	r.wait(ticksUntilReady)
	want(t, "ready after the wait", r.readyInMeter("meter/1"), 4)
	want(t, "ready in the sender's meter", r.readyInMeter("meter/0"), 0)
	r.padOf(secondPad, input.PadUp)
	want(t, "ready after they rose", r.readyInMeter("meter/1"), 0)
}

func TestAnAttackFliesToTheMeterUnlessMotionIsCalm(t *testing.T) {
	for _, calm := range []bool{false, true} {
		r := newRig(t, Options{})
		r.preferences.ReducedMotion = calm
		r.againstPuppet()
		overMeter := func() bool {
			meter := r.spot("meter/1").Area
			x := r.label("4").Area.Middle().X
			return x > meter.X && x < meter.Right()
		}
		r.clearFour()
		want(t, "over the meter at once", overMeter(), calm)
		r.wait(scenery.FlightTicks)
		want(t, "over the meter in the end", overMeter(), true)
	}
}

func TestTheBannerSaysWhoTookEachRound(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(readyForFours(match.Person), input.LeftKeysID, input.RightKeysID)
	for _, round := range []struct{ keys, title, tally string }{
		{"Space+Enter", "The round is a draw", "0 – 0, first to 3"},
		{"Space", "Round to Player 2", "0 – 1, first to 3"},
		{"Enter", "Round to Player 1", "1 – 1, first to 3"},
		{"Space", "Round to Player 2", "1 – 2, match point"},
		{"Enter", "Round to Player 1", "2 – 2, the next round decides"},
	} {
		r.loseRound(func() { r.keys(round.keys).wait(3) }).sees(round.title, round.tally)
		r.wait(match.BreakTicks).lacks(round.title)
	}
}

func TestVersusIsPlayedByGesturesOnAPhone(t *testing.T) {
	for _, size := range []Options{{Width: 390, Height: 844}, {Width: 844, Height: 390}} {
		r := newRig(t, size)
		r.byTouch = true
		r.touchNothing().againstPuppet()
		middle := r.spot("well/0").Area.Middle()
		r.clickAt(middle).clickAt(middle)
		r.point(middle, true).point(middle.Add(0, -60), true).letGo()
		want(t, "rows sent by a double tap and a swipe up", r.versus().Totals(0).Sent, 4)
	}
}

func TestNothingInVersusCoversAWell(t *testing.T) {
	atEverySize(t, func(r *rig) {
		r.againstPuppet()
		notices := screen.NeedsOf(r.stage.Top()).NoticeArea
		wantAbove(r.t, "the height for notices", notices.H, 30)
		for _, id := range []string{"well/0", "well/1", "meter/0", "meter/1"} {
			area := r.spot(id).Area
			r.keepsClear(id, area, r.canvas.Labels)
			covered := slices.ContainsFunc(r.canvas.Spots, func(other paint.Spot) bool {
				return other.ID != id && !other.Area.Within(area).Empty()
			})
			if covered || !notices.Within(area).Empty() || area.Within(r.canvas.Area).H < area.H-1 {
				r.t.Errorf("got %s at %v, want it in the window and clear of %v and %v",
					id, area, notices, r.canvas.Spots)
			}
		}
	})
}

// BenchmarkVersusFrame is one tick of Versus over two deep stacks, with the recording of its frame.
func BenchmarkVersusFrame(b *testing.B) {
	config, _ := match.TetrisConfig(readyForFours(match.Person))
	config.Gravity = tetris.NoGravity
	r := newRig(b, Options{}).startForTwo(match.TetrisSetup(config), firstPad, secondPad)
	b.ReportAllocs()
	for b.Loop() {
		r.wait(1)
	}
}
