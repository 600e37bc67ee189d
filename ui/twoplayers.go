package ui

import (
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/seating"
)

// This file is the wiring of the games for two.

// withSecondHandling gives the person in the second seat their own handling. A bot has the default.
func (a *app) withSecondHandling(setup match.Setup) match.Setup {
	if !seating.NeedsTwoPeople(setup) {
		return setup
	}
	return setup.WithSeatHandling(1, *a.profile.Settings.Get().SecondHandling.ForGame())
}

// join seats two people at the keyboard, or for unlike seats at the mouse and the keyboard.
func (a *app) join(setup match.Setup, then func(match.Setup)) {
	a.sofa.Join(0, input.LeftKeysID)
	a.sofa.Join(1, input.RightKeysID)
	if setup.Kind() == "duel" {
		a.sofa.Join(0, input.PointersID)
	}
	then(setup)
}

// A survivor plays whichever well the bot's seat has in the present round.
type survivor struct {
	game match.WellGame
	seat bot.Seat
}

func (s *survivor) Next() match.Input {
	if well := s.game.Well(seating.BotSeat); well != s.seat.Game {
		s.seat = bot.Seat{Bot: bot.Bot{Rest: 8}, Game: well}
	}
	return s.seat.Next()
}

func newRival(game match.Game) match.Controller { return &survivor{game: game.(match.WellGame)} }
