package ui

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// readyForFours is Versus in wells where each of the first two pieces clears four lines, if it is turned and dropped.
func readyForFours(opponent match.Opponent) match.Setup {
	const i, o, t, s, z, j, l = tetris.I, tetris.O, tetris.T, tetris.S, tetris.Z, tetris.J, tetris.L
	board := slices.Repeat([][tetris.Width]tetris.Kind{
		{j, j, j, o, o, 0, z, z, l, l}, {j, s, s, o, o, 0, t, z, z, l}, {s, s, l, l, l, 0, t, t, j, l},
	}, 3)
	board[8] = [tetris.Width]tetris.Kind{o, o, 9: l}
	config := tetris.Config{Mode: tetris.Versus, Seed: "tour", Board: board, Queue: []tetris.Kind{i, i}}
	config.Previews = new(5)
	return match.TetrisSetup(config).Against(opponent)
}

// A puppet is a bot that presses what a test tells it to.
type puppet struct{ next tetris.Buttons }

func (p *puppet) Next() match.Input {
	in := match.TetrisInput(tetris.Input{Pressed: p.next}, false)
	p.next = 0
	return in
}

// againstPuppet starts readyForFours, and returns a function that has the bot press buttons in turn.
func (r *rig) againstPuppet() (botPresses func(...tetris.Buttons) *rig) {
	bot := &puppet{}
	r.launcher.NewRival = func(match.Game) match.Controller { return bot }
	r.startForTwo(readyForFours(3))
	return func(buttons ...tetris.Buttons) *rig {
		for _, bot.next = range buttons {
			r.wait(5)
		}
		return r
	}
}

func (r *rig) versus() *match.Versus { return r.recorder().Game.(*match.Versus) }

func (r *rig) clearFour() *rig {
	if r.byTouch {
		return r.click("Turn right", "Drop")
	}
	return r.keys("Up Space")
}

// loseRound hard-drops in one seat until the round is over.
func (r *rig) loseRound(drop func()) *rig {
	r.until("a round is on", func() bool { return r.versus().Standing().Break == 0 })
	ended := func() bool { return r.versus().Standing().Break > 0 || r.recorder().Over() }
	return r.repeatUntil("the round is over", ended, drop)
}

// inEveryLook takes a tour at every size and, unless the run is short, in the other themes and on tablets.
func inEveryLook(t *testing.T, tour func(*rig)) {
	atEverySize(t, tour)
	if testing.Short() {
		return
	}
	for _, id := range theme.BuiltIn()[1:] {
		t.Run(id, func(t *testing.T) {
			r := newRig(t, Options{})
			r.profile.Settings.Update(func(s *profile.Settings) { s.SetTheme(id) })
			tour(r.wait(1))
		})
	}
	tablets := map[string]Options{"sideways": {Width: 1024, Height: 768}, "upright": {Width: 768, Height: 1024}}
	for name, size := range tablets {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, size)
			r.byTouch = true
			tour(r.touchNothing())
		})
	}
}

func TestTourOfVersus(t *testing.T) { inEveryLook(t, tourVersus) }

func tourVersus(r *rig) {
	botPresses := r.againstPuppet()
	r.clearFour().wait(40).clearFour().wait(13).inspect("attack")
	botPresses(tetris.TurnRight, tetris.HardDrop).wait(4).inspect("cancel")
	botPresses(tetris.Hold, tetris.HardDrop).wait(20).inspect("risen")
	r.loseRound(func() { botPresses(tetris.HardDrop) }).wait(120).sees("You win the round").inspect("break")

	r.home().startForTwo(readyForFours(match.Person), input.PointersID, input.RightKeysID)
	r.keys("Up Space").wait(13).inspect("two-people")
}
