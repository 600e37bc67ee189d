package ui

import (
	"errors"
	"strconv"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file starts the games whose Options may name an opponent.

// DuelOptions chooses a game of Duel, which is the belt against the well.
type DuelOptions struct {
	// Seed is any text. An empty one is chosen at random.
	Seed string
	// Handicap, from 1 to 10, is how hard each of the well's rows jolts the belt. Zero is the usual one.
	Handicap int
}

func (a *app) openTetris(o Options) error {
	request := play.Request{Setup: match.TetrisSetup(*o.Tetris), KeepSeed: o.Tetris.Seed != ""}
	if o.Bot && request.Setup.Traits().ForTwo {
		return errors.New("the Bot option is for a game of one player; for a bot in Versus, set Opponent")
	}
	if o.Bot {
		request.Purpose = byTetrisBot()
	}
	return a.startAgainst(o, request)
}

func (a *app) openDuel(o Options) error {
	setup := match.DuelSetup(match.Person).Seeded(o.Duel.Seed)
	setup, err := withNumber(setup, match.HandicapKey, o.Duel.Handicap)
	if err != nil {
		return err
	}
	return a.startAgainst(o, play.Request{Setup: setup, KeepSeed: o.Duel.Seed != ""})
}

// startAgainst starts a game with the opponent that the Options name, if any.
//
// An outside bot's command goes into the Request and not into the Setup. So a rematch runs it again, but it is never
// saved, and no file or link can run one.
func (a *app) startAgainst(o Options, request play.Request) (err error) {
	switch {
	case o.OpponentCommand == "":
		request.Setup, err = withNumber(request.Setup, match.OpponentKey, o.Opponent)
	case o.Opponent != 0:
		err = errors.New("there is one seat for an opponent, so set either Opponent or OpponentCommand")
	default:
		request.Setup = request.Setup.Against(match.Program)
		request.NewRival, err = a.outsideBot.rivalRunning(o.OpponentCommand)
	}
	if err != nil {
		return err
	}
	return a.launcher.StartAtOnce(request)
}

// withNumber sets an option, unless the number is zero.
func withNumber(setup match.Setup, key string, number int) (match.Setup, error) {
	if number == 0 {
		return setup, nil
	}
	return setup.With(key, strconv.Itoa(number))
}
