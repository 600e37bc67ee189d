package catalog

import "github.com/conveyor/conveyor/ui/internal/input"

// A Sitter is whoever is in one seat of a game for two.
type Sitter struct {
	// Name is as in "You", "Player 2" or "Bot, level 3".
	Name string
	// Player is nil for a bot, and for a game that is only watched.
	Player *input.Player
}
