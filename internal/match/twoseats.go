package match

// MostSeats is how many seats a game can have.
const MostSeats = 2

// OpponentKey is the key of the option that gives the second seat to a bot. It is empty for a person.
const OpponentKey = "opponent"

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
	Break int
	// LastWinner is the seat that won the last round to end, and Winner the one that won the match. Either may be Nobody.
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
