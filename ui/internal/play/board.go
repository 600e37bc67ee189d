package play

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A Board is one kind of game's view. Through it these screens play, watch and sum up any game.
type Board interface {
	Picture
	Hands
	Commentary
}

// A BoardForTwo is the Board of a game with two seats. Its Sitters play it, and not the player given to Show.
type BoardForTwo interface {
	Board
	// Seat says who is in each seat. It is called before each Show.
	Seat([match.MostSeats]catalog.Sitter)
	// NextOf is Next for one seat that a person plays, and ReleaseOf is Release for it.
	NextOf(seat int) match.Input
	ReleaseOf(seat int) match.Input
	// FiguresOf returns a seat's figures for the results, those that matter most first.
	FiguresOf(seat int) []paint.Figure
}

// A Picture draws a game.
type Picture interface {
	// Show says which game to draw and where. The player is nil for a game that is only watched.
	Show(game match.Game, area paint.Rect, player *input.Player)
	// SetRanked says whether help would cost a ranking.
	SetRanked(bool)
	// Observe is called after each tick of the game, and Rest on each tick after its end.
	Observe()
	Rest()
	Draw()
	// Field is where the game is, and PauseButton the corner that is kept free for a button.
	Field() paint.Rect
	PauseButton() paint.Rect
	// NoticeArea is where a notice covers neither play nor a control.
	NoticeArea() paint.Rect
	Music() sound.Music
}

// Hands are the controller of a seat that a person plays, by the devices of the player given to Show.
type Hands interface {
	match.Controller
	// Scope says whose actions play the game.
	Scope() input.Scope
	// Carrying reports whether Esc has something to put back.
	Carrying() bool
	// Release lets go of everything, and returns the input that puts a lifted part back where it was, if any.
	Release() match.Input
}

// A Commentary is what the screens around a game say about it.
type Commentary interface {
	// Tips returns what a player could not guess about a game that is starting.
	Tips(firstGame bool) []string
	// Defeat names the way in which the game was lost, and explains it.
	Defeat() (title, why string)
	// Recap tells an ended game, for its results.
	Recap() catalog.Recap
	// HasCode reports whether the game's own players pass games around as codes.
	HasCode() bool
	// Practice returns a game for trying out the present position, if there can be one.
	Practice() (match.Setup, bool)
}

// A Use says how a Board is to be used.
type Use struct {
	// Remark, such as "unranked", goes under the game's title.
	Remark string
	// Watched is for a replay, Coached for the lesson, and Raced for a game against a rival.
	Watched, Coached, Raced bool
}

// A PuzzleRun follows a game whose puzzles count one by one, and not at its end.
type PuzzleRun interface {
	// Note must be called after each tick. It reports whether the game must be saved at once.
	Note() (mustSave bool)
	// Keep is called whenever the game is saved.
	Keep()
	// Left returns the set-up for the puzzle in hand and those after it, if there is one.
	Left() (match.Setup, bool)
	// ListLabel names the list that the puzzles were chosen from.
	ListLabel() string
	// Outcome sums up the game once it has ended.
	Outcome() catalog.Outcome
}
