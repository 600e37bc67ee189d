package play

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file leads from a game for two to the screen for joining.

// lacksAPlayer reports whether a seat is empty, as it is once its gamepad has been unplugged.
func (g *Game) lacksAPlayer() bool {
	if !g.byTwoPeople() {
		return false
	}
	g.pair.sofa.DropUnplugged()
	return !g.pair.sofa.Full()
}

// pauseForJoining pauses the game and, if it is for two people, asks them to take their seats.
func (g *Game) pauseForJoining() {
	g.Interrupt()
	if paused, ok := g.stage.Top().(*pause); ok && g.byTwoPeople() {
		paused.rejoin()
	}
}

// rejoin opens the screen for joining, from which the game goes on.
func (p *pause) rejoin() { p.game.launcher.Routes.Rejoin(p.game.recorder.Setup(), p.resume) }

// playersButton leads from the results to another game like this one, by way of the screen for joining.
func (g *Game) playersButton() widget.Button {
	return widget.Button{ID: "players", Label: "Players", Do: func() {
		g.stage.Pop()
		request := g.request
		if request.Setup.Opponent() == match.Program {
			// An outside bot comes only from the command line, so it cannot be chosen there.
			request.Setup = request.Setup.Against(match.TopBot)
			request.NewRival = nil
		}
		g.launcher.join(request)
	}}
}
