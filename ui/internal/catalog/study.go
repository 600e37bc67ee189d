package catalog

import "github.com/conveyor/conveyor/ui/internal/paint"

// A Study is what a game's view adds to the viewer: the pieces of a replay, its faults, and notes on them.
type Study interface {
	// Advance does one tick's share of finding the pieces and the faults.
	Advance()
	// Show takes the place of the view's own, and Draw follows the view's own.
	Show(area paint.Rect, paused bool)
	Draw()
	// PieceFrom and FaultFrom return the tick of the nearest one after a tick, or before it if the direction is
	// negative. They report false if none has been found.
	PieceFrom(tick, direction int) (int, bool)
	FaultFrom(tick, direction int) (int, bool)
	// FindsFaults reports whether the rules have any, and Faults returns the ticks of those found so far, in order.
	FindsFaults() bool
	Faults() []int
}
