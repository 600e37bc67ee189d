package hatetris

import "github.com/conveyor/conveyor/tetris"

// An Ending says how the last move of a code stands to the end of its game.
type Ending int

// The endings.
const (
	StopsEarly Ending = iota
	EndsWithItsGame
	RunsOn
)

// Padding may follow the end of a whole game, and a long game's code may hold a few more moves.
const (
	paddingMoves      = 2
	movesPerSpareMove = 200
)

// EndingOf plays some moves to find out.
func EndingOf(moves []Move) Ending {
	game, err := tetris.New(Config())
	if err != nil {
		return StopsEarly
	}
	spareMoves := paddingMoves + len(moves)/movesPerSpareMove
	for i, move := range moves {
		game.Step(move.Input())
		if game.Reason() == "" {
			continue
		}
		if movesLeft := len(moves) - 1 - i; movesLeft > spareMoves {
			return RunsOn
		}
		return EndsWithItsGame
	}
	return StopsEarly
}
