package match

import "github.com/conveyor/conveyor/tetris"

// MostSeats is how many seats a game can have.
const MostSeats = 2

// OtherSeat returns the seat that is not this one.
func OtherSeat(seat int) int { return 1 - seat }

// A Contest is a Game in which two seats play rounds against each other.
type Contest interface {
	Game
	// Standing returns how the rounds stand.
	Standing() Standing
}

// A Standing is how the rounds of a Contest stand.
type Standing struct {
	// Round counts from 1. Wins has the rounds that each seat has won, and ToWin is how many win the match.
	Round int
	Wins  [MostSeats]int
	ToWin int
	// Break is the ticks left before the next round, or 0 while a round is being played.
	// During a break, Round and all that a player sees are still those of the round that has ended.
	Break int
	// LastWinner is the seat that won the last round to end, and Winner the one that won the match.
	// Either may be Nobody.
	LastWinner, Winner int
}

// Nobody stands for a seat where there is none, as for the winner of a draw.
const Nobody = -1

// A WellGame is a Game in which a seat may have a well, which a bot can play.
type WellGame interface {
	Game
	// Well returns a seat's well in the present round, or nil if the seat has none. It is only for looking at.
	Well(seat int) *Tetris
}

// Forfeited is the reason of a Contest that a seat gave up. If both did at once, Nobody has won it.
const Forfeited = "forfeit"

// forfeitButton is the same in every Contest, so no kind of game may use its bit.
const forfeitButton Buttons = 1 << 15

// Forfeit returns the Input that gives up a whole Contest. As an input it is kept in the replay.
func Forfeit() Input { return Input{Once: forfeitButton} }

// Forfeits reports whether the input gives up a Contest.
func (in Input) Forfeits() bool { return in.Once&forfeitButton != 0 }

// Seats returns how many players the game has.
func (s Setup) Seats() int {
	if s.Traits().ForTwo {
		return MostSeats
	}
	return 1
}

// unlikeWords is the choices of a kind whose seats do not play alike, and unlikeInputs is its Game.
type (
	unlikeWords  interface{ wordsOf(seat int) Words }
	unlikeInputs interface {
		allowedFor(seat int, in Input) Input
	}
)

// WordsOf returns how one seat's inputs are written in a replay.
func (s Setup) WordsOf(seat int) Words {
	words := s.Words()
	if unlike, ok := s.choices.(unlikeWords); ok {
		words = unlike.wordsOf(seat)
	}
	return words.withForfeit(s.Traits().Opposed)
}

// AllowedFor returns an input without whatever one seat of a game does not have.
func AllowedFor(g Game, seat int, in Input) Input {
	allowed := g.Allowed(in)
	if unlike, ok := g.(unlikeInputs); ok {
		allowed = unlike.allowedFor(seat, in)
	}
	if in.Forfeits() && g.Traits().Opposed {
		allowed.Once |= forfeitButton
	}
	return allowed
}

// wellChoices is the choices of a kind in which a seat may have a well.
type wellChoices interface {
	withSeatHandling(seat int, h tetris.Handling) choices
}

// WithSeatHandling returns the Setup with the handling of one seat's well. A seat that has no well changes nothing.
func (s Setup) WithSeatHandling(seat int, h tetris.Handling) Setup {
	if c, ok := s.choices.(wellChoices); ok {
		return Setup{c.withSeatHandling(seat, h)}
	}
	return s
}
