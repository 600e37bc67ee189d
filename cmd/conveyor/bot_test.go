//go:build !js

package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/bot/protocol"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

// awaited has the game wait for a Thinker, so that a match does not depend on how busy the machine is.
type awaited struct{ bot.Thinker }

func (a awaited) Poll() ([]tetris.Move, bool, error) {
	for {
		moves, done, err := a.Thinker.Poll()
		if done {
			return moves, true, err
		}
		time.Sleep(100 * time.Microsecond)
	}
}

func TestOurBotPlaysAWholeMatchAgainstConveyorBot(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole match")
	}
	t.Parallel()
	const ownLevel, outsideLevel = 3, 4
	game, err := match.VersusSetup(match.Program).Seeded("a whole match").Current().Start()
	if err != nil {
		t.Fatal(err)
	}
	versus := game.(*match.Versus)

	// TestMain has put the command on the path.
	var complaints strings.Builder
	program := protocol.NewProgram(fmt.Sprint("conveyor bot --level ", outsideLevel), &complaints)
	program.ThinkingTime = 0
	program.StartLimit = time.Minute
	program.MoveLimit = time.Minute
	client := program.Start()
	outside := bot.NewDriver(versus, 1, outsideLevel, awaited{client})
	seats := match.Seats{bot.NewRival(versus, 0, ownLevel), outside}
	const anHour = 60 * 60 * match.Second
	for !game.Result().Over() && game.Result().Ticks < anHour {
		game.Step(seats.Next(nil))
	}
	client.Close()
	<-client.Ended()

	if game.Result().Reason != match.GoalReached || complaints.Len() > 0 {
		t.Errorf("got %v, the error %v and the complaints %q, want a match played out",
			game.Result(), outside.Err(), &complaints)
	}
	// Rows from each side show that the outside bot could attack, and that it was told of garbage.
	const fewestRows = 20
	for seat := range match.MostSeats {
		if sent := versus.Totals(seat).Sent; sent < fewestRows {
			t.Errorf("seat %d sent %d rows, want at least %d", seat, sent, fewestRows)
		}
	}
	t.Logf("%v, %+v, %d pieces", game.Result(), versus.Standing(), versus.Totals(1).Stats.Pieces)
}
