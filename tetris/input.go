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
	// Charged is not a key. Pressed along with a held direction, it says that the direction has been held through
	// a countdown or a pause, so that it repeats at once. It came with revision 2, and Classic does not have it.
	Charged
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
