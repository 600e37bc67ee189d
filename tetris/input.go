package tetris

// Ticks is a time in sixtieths of a second.
type Ticks int

// Second is the number of ticks in a second.
const Second Ticks = 60

// Buttons is a set of buttons.
type Buttons uint16

// The buttons. One that the rules or the mode lack does nothing.
const (
	Left Buttons = 1 << iota
	Right
	SoftDrop
	HardDrop
	TurnRight
	TurnLeft
	HalfTurn
	Hold
	Undo
)

// Has reports whether any of the given buttons is in the set.
func (b Buttons) Has(some Buttons) bool { return b&some != 0 }

// Input is the buttons on one tick.
type Input struct {
	// Held buttons are down. One that was not down on the last tick is a press.
	Held Buttons
	// Pressed adds the presses that Held cannot show: a tap shorter than a tick,
	// or a release and a new press within one. They count as held for this tick.
	Pressed Buttons
}

// Handling is how a player likes the buttons to feel. It applies to Modern,
// Basic and Hatetris; Classic and Master keep their own timings.
type Handling struct {
	// DAS is the delay from a press to its first repeat, 1 to 20.
	DAS Ticks
	// ARR is the time between repeats, 0 to 6; 0 goes straight to the wall.
	ARR Ticks
	// SoftDrop multiplies gravity, 5 to 40, or is InstantSoftDrop.
	SoftDrop int
	// KeepDAS carries the delay already served over a change of direction.
	KeepDAS bool
	// DropGuard is how long a hard drop is ignored after a piece locks by itself, 0 to 20.
	DropGuard Ticks
}

// InstantSoftDrop is the Handling.SoftDrop that goes straight to the floor.
const InstantSoftDrop = -1

const fastestSoftDrop = 40

// HandlingLimits returns the lowest and the highest value of each number in a Handling.
// InstantSoftDrop is allowed besides.
func HandlingLimits() (lowest, highest Handling) {
	return Handling{DAS: 1, SoftDrop: 5}, Handling{DAS: 20, ARR: 6, SoftDrop: fastestSoftDrop, DropGuard: 20}
}

// DefaultHandling returns the Handling of a Config that has none.
func DefaultHandling() Handling { return Handling{DAS: 10, ARR: 2, SoftDrop: 20, DropGuard: 6} }
