package play

import (
	"github.com/conveyor/conveyor/internal/match"
)

// A Request is a game that has been asked for, and can be asked for again.
type Request struct {
	Setup match.Setup
	// KeepSeed plays the Setup's own seed, so that a restart is the same game.
	KeepSeed bool
	// Purpose says why the game is played. The zero Purpose is a real game.
	Purpose Purpose
	// NewRival, if it is set, makes the bot of a game for two in place of the Launcher's.
	NewRival func(match.Game) match.Controller
}

// A Purpose is why a game is played, which decides who plays it, what is kept of it and where it leads.
type Purpose struct {
	keeps keeping
	// newController, if set, makes what plays the seat in a person's place.
	newController func(match.Game) match.Controller
	// escapable lets Esc and T end the game at once.
	escapable bool
	lesson    *Lesson
	// painted has Quit lead back to the painter that the game came from.
	painted bool
	// contest, if set, has the rival whom the game is a race against.
	contest *contest
}

// keeping is what is left of a game.
type keeping uint8

const (
	// keepsAll is a save to continue from, and in the end the replay, the score and the statistics.
	keepsAll keeping = iota
	keepsReplay
	keepsNothing
)

// ByBot is the Purpose of a game that plays itself, and leaves only its replay.
func ByBot(newController func(match.Game) match.Controller) Purpose {
	return Purpose{keeps: keepsReplay, newController: newController}
}

// AsTest is the Purpose of a game that tries out the editor's blocks, and leaves no record.
func AsTest() Purpose { return Purpose{keeps: keepsNothing, escapable: true} }

// AsPainted is the Purpose of a real game that starts from the board painter.
func AsPainted() Purpose { return Purpose{painted: true} }

// A Lesson says where a game with a coach leads.
type Lesson struct {
	// Skipped and Finished are called after the game's screen has closed.
	Skipped  func()
	Finished func(match.Game)
}

// AsLesson is the Purpose of a game that teaches, and leaves no record.
func AsLesson(lesson Lesson) Purpose { return Purpose{keeps: keepsNothing, lesson: &lesson} }

func (p Purpose) byBot() bool { return p.newController != nil }

// pausesWhenAway is false where nothing is lost while the player looks at another window.
func (p Purpose) pausesWhenAway() bool { return !p.byBot() && p.lesson == nil }
