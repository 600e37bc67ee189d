package ui

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file takes in challenges, and welcomes a player whom one has brought to the game.

func (a *app) followChallenge(fragment string) {
	a.stage.Interrupt()
	a.stage.Await("Checking the challenge…", func(report task.Report) func() {
		c, _ := codes.RecognizeLinkReporting(fragment, report)
		if c.Challenge == nil {
			cause := cmp.Or(c.NotReplay, errNoChallenge)
			return func() { a.stage.Warn(fmt.Sprintf("Could not open this link: %v.", cause)) }
		}
		return func() { a.invite(c.Challenge) }
	})
}

var errNoChallenge = sealed.Challenge.Blame(sealed.ErrCut)

// invite shows a challenge that has been checked.
func (a *app) invite(sent *challenge.Challenge) {
	a.launcher.Invite(sent, a.welcomeTo(sent.Replay.Setup))
}

const (
	aboutConveyor = "Conveyor is a puzzle game in which you turn parts and fit them into the holes of blocks."
	aboutTetris   = "This is Tetris, in which you move and turn falling pieces to fill whole rows."
)

// welcomeTo offers a mode's lesson to a player who has not had it. Tetris has none, so it is only described.
func (a *app) welcomeTo(setup match.Setup) play.Welcome {
	config, _, isConveyor := match.ConveyorConfig(setup)
	if !isConveyor {
		if a.profile.Totals.Get().Of(setup.Kind())[profile.GamesKey] > 0 {
			return play.Welcome{}
		}
		return play.Welcome{About: aboutTetris}
	}
	taught := lesson.For(config.Mode)
	if a.profile.Progress.Get().HasSeen(taught.Name) {
		return play.Welcome{}
	}
	return play.Welcome{About: aboutConveyor, Teach: func(then func()) { a.teach(taught, then) }}
}
