package ui

import (
	"fmt"
	"math"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

func TestTourOfDuel(t *testing.T) { inEveryLook(t, tourDuel) }

func tourDuel(r *rig) {
	bot := &puppet{}
	botPresses := func(buttons tetris.Buttons) {
		bot.next = buttons
		r.wait(5)
	}
	r.launcher.NewRival = func(match.Game) match.Controller { return bot }
	r.startForTwo(r.duelAgainst(3)).wait(10 * match.Second)
	bar := conveyor.Placement{Part: conveyor.Part{Shape: conveyor.Bar}, At: forms.Point{X: 1}}
	fingers{r}.pick(r.slotOf(conveyor.Bar))
	fingers{r}.put(placing(1, bar))
	want(r.t, "the first block is filled", r.frontIsComplete(), true)

	botPresses(tetris.TurnRight)
	botPresses(tetris.HardDrop)
	r.wait(12).inspect("attacked")
	r.untilJolted().wait(16).inspect("jolted")
	r.until("the block is shipped", func() bool { return r.duel().SentByBelt() > 0 })
	r.wait(14).inspect("shipped")
	r.wantWellInTheClear()

	roundEnded := func() bool { return r.duel().Standing().Break > 0 }
	r.repeatUntil("the round ends", roundEnded, func() { botPresses(tetris.HardDrop) })
	r.wait(2 * match.Second).sees("You win the round").inspect("break")
	r.launcher.Watch(r.recorder().Snapshot())
	r.wait(match.Second).inspect("watched")
}

// wantWellInTheClear fails if a Duel's well is out of the window, or shares room with a block or a control.
func (r *rig) wantWellInTheClear() {
	r.t.Helper()
	well := r.spot("well/1").Area
	if inSight := well.Within(r.canvas.Area); inSight.W < well.W-1 || inSight.H < well.H-1 {
		r.t.Errorf("got the well at %v, want it within %v", well, r.canvas.Area)
	}
	for _, other := range r.canvas.Spots {
		if other.ID != "well/1" && !other.Area.Within(well).Empty() {
			r.t.Errorf("%s overlaps the well", other.ID)
		}
	}
}

func TestTourOfDuelForTwoPeople(t *testing.T) {
	for _, size := range []Options{{Width: 900, Height: 420}, {Width: 768, Height: 1024}} {
		r := newRig(t, size).mouseAgainstKeys()
		r.sees("Hold", "Next").inspect(fmt.Sprint(size.Width))
		r.wantWellInTheClear()
	}
	r := newRig(t, Options{}).mouseAgainstKeys().sendFourRows().wait(14)
	r.carryBarTo(r.overTheHole()).sees("Wheel").lacks("Space", "Put back, then pause").inspect("attack")
	r.letGo().repeatUntil("the match ends", r.recorder().Over, func() { r.keys("Space").wait(30) })
	r.wait(40).inspect("verdict")
	r.wait(endingTicks).settle().wait(120).inspect("results")
}

func TestADuelsNamePlatesAreLevel(t *testing.T) {
	for _, size := range [][2]int{{1280, 720}, {1024, 768}, {1920, 800}} {
		r := newRig(t, Options{Width: size[0], Height: size[1]})
		r.startForTwo(r.duelAgainst(3)).wait(1)
		if belt, well := r.label("You").Area, r.label("Bot, level 3").Area; math.Abs(belt.Y-well.Y) > 1 {
			t.Errorf("%v: got the names at %v and %v, want them level", size, belt.Y, well.Y)
		}
	}
}
