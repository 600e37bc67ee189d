package bot

import (
	"github.com/conveyor/conveyor/internal/match"
)

// A Seat is a Bot as the match.Controller of a game.
type Seat struct {
	Bot  Bot
	Game *match.Tetris
}

// Next returns the bot's input for the game's next tick.
func (s *Seat) Next() match.Input { return match.TetrisInput(s.Bot.Next(s.Game.Engine), false) }
