package play

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
)

// This file is the ways to stop a game before its end: pausing, restarting, skipping and leaving.

func (g *Game) heedInterruptions() {
	in := g.stage.In
	purpose := g.request.Purpose
	g.restartHeld++
	// One of two people could restart to get out of a loss, and the key may be in the other's half.
	if !in.Holds(input.Restart) || g.byTwoPeople() || g.restartsQuickly() {
		g.restartHeld = 0
	}
	_, cornerPressed := in.Touching(g.board.PauseButton())
	escapes := in.Escapes() && (g.byTwoPeople() || !g.board.Carrying())
	asksToPause := cornerPressed || escapes || in.Presses(input.Pause)
	leavesTest := purpose.escapable && (escapes || in.Typed('t') && g.leavesByT())
	switch {
	case g.lacksAPlayer():
		g.pauseForJoining()
	case purpose.lesson != nil && cornerPressed:
		g.skipLesson()
	case leavesTest:
		g.stage.Leave(g)
	case g.restartHeld >= restartTicks, g.restartsQuickly() && in.Presses(input.Restart):
		g.restart()
	case asksToPause, in.Interrupted && purpose.pausesWhenAway():
		g.Interrupt()
	case in.Interrupted:
		g.emptyHand()
	}
}

// Interrupt pauses the game, unless it is over.
func (g *Game) Interrupt() {
	// Putting a lifted part back may take the game's last tick, so the end is looked for afterwards.
	g.Keep()
	if !g.recorder.Over() {
		g.stage.Push(newPause(g))
	}
}

// Retreat answers a browser's Back.
func (g *Game) Retreat() { g.Interrupt() }

// leavesByT reports whether T is free to end a test, which it is not if the player has bound it in this game.
func (g *Game) leavesByT() bool {
	in := g.stage.In
	isT := func(c input.Control) bool { return in.Tracker.Label(c) == "T" }
	for action := range input.Actions {
		if action.In(g.board.Scope()) && slices.ContainsFunc(in.Bindings.On(action, false), isT) {
			return false
		}
	}
	return true
}

// wayBack says how to leave a test.
func (g *Game) wayBack() string {
	switch {
	case g.stage.In.Device != input.Keyboard:
		return "Pause and quit to go back to the editor."
	case g.leavesByT():
		return "T or Esc goes back to the editor."
	}
	return "Esc goes back to the editor."
}

func (g *Game) skipLesson() {
	g.stage.Leave(g)
	g.request.Purpose.lesson.Skipped()
}

func (g *Game) restartsQuickly() bool { return g.recorder.Game.Traits().QuickRestart }

// restartsOnceOver is false for a race against a rival, which has its own ending to show.
func (g *Game) restartsOnceOver() bool {
	return g.restartsQuickly() && g.request.Purpose.contest == nil
}

// restart starts the game again, or among puzzles only the one in hand.
func (g *Game) restart() {
	if !g.restartsQuickly() {
		g.Keep()
	} else if g.request.Purpose.keeps == keepsAll && !g.recorder.Over() {
		g.profile.Abandon(g.recorder.Snapshot())
	}
	g.stage.Leave(g)
	request := g.request
	if g.puzzles != nil {
		if left, ok := g.puzzles.Left(); ok {
			request.Setup = left
			request.KeepSeed = true
		}
	}
	g.launcher.restart(request)
}
