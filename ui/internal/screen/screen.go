// Package screen is what all screens stand on: the Screen interface, the stack of
// them, notices, and the plain page and dialog. It knows no screen of the game itself.
package screen

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A Screen is one thing that fills the window. Only the top one of the Stack gets these calls.
type Screen interface {
	// Enter is called each time that the screen comes to the top, to read again whatever may have changed.
	Enter()
	// LayOut places everything for the window as it is now. It takes no input, and comes before Update and Draw.
	LayOut()
	// Update acts on one tick's input. It is not called on the tick on which the screen comes to the top.
	Update()
	// Draw describes the whole frame, and changes nothing.
	Draw()
}

// Needs is what a screen asks of its surroundings. The zero Needs is that of an ordinary menu.
type Needs struct {
	// Music is what to play.
	Music sound.Music
	// ConsoleTheme asks for the theme that is set for games after a home console.
	ConsoleTheme bool
	// ControlIsButton turns shortcuts off, for a player who has bound Control in the game being played.
	ControlIsButton bool
	// Undisturbed means that a game is in play, so earlier warnings and news from other copies must wait.
	Undisturbed bool
	// NoticeArea, unless it is empty, has one notice at a time, which never reaches outside it.
	NoticeArea paint.Rect
	// LastingStorage marks a good moment to ask a browser never to clear what is saved. Firefox
	// puts the question to the player, who should have something to lose and not be in play.
	LastingStorage bool
	// Stays keeps ToMenu from closing the screen, because it may hold unsaved work.
	Stays bool
}

// A screen may also be any of these.
type (
	// A Needy screen asks something of its surroundings.
	Needy interface{ Needs() Needs }
	// An Occupant says which areas a notice must not cover, and which one it can spare if they fill the window's
	// bottom. It lays itself out within Stage.Free, which shrinks if that is not enough.
	Occupant interface {
		Occupied() (areas []paint.Rect, spare paint.Rect)
	}
	// A Keeper holds something of the player's, which Keep saves in case the window closes.
	Keeper interface{ Keep() }
	// A Closer has something to stop when it leaves the Stack.
	Closer interface{ Close() }
	// An Interruptible screen must get ready before something from outside covers it, as a game pauses.
	Interruptible interface{ Interrupt() }
	// A Refresher takes in what another copy of the game has saved more gently than by Enter.
	Refresher interface{ Refresh() }
	// A Retreater answers a browser's Back with something other than what Esc does.
	Retreater interface{ Retreat() }
)

// NeedsOf returns what a screen asks for.
func NeedsOf(s Screen) Needs {
	if needy, ok := s.(Needy); ok {
		return needy.Needs()
	}
	return Needs{}
}
