package seating

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/catalog"
)

// BotSeat is the seat that a bot takes, which has a well in every game that allows one.
const BotSeat = 1

// You is the name of a person who plays a bot.
const You = "You"

// HasBot reports whether a bot has a seat in a game.
func HasBot(setup match.Setup) bool { return setup.Opponent() != match.Person }

// NeedsTwoPeople reports whether a game has two seats and no bot.
func NeedsTwoPeople(setup match.Setup) bool { return setup.Traits().ForTwo && !HasBot(setup) }

// nameOf returns what the person in a seat is called.
func nameOf(seat int) string { return fmt.Sprintf("Player %d", seat+1) }

// Unmanned returns the sitters of a game that is only watched, which have names and no devices.
func Unmanned(setup match.Setup) (sitters [match.MostSeats]catalog.Sitter) {
	for seat := range sitters {
		sitters[seat].Name = nameOf(seat)
	}
	if HasBot(setup) {
		sitters[BotSeat].Name = botName(setup.Opponent())
	}
	return sitters
}

func botName(opponent match.Opponent) string {
	if opponent == match.Program {
		return "Outside bot"
	}
	return fmt.Sprintf("Bot, level %d", opponent.Level())
}
