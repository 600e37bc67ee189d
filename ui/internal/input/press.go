package input

// In ticks. A control that is held for longer than repeatDelay is more than a tap.
const (
	repeatDelay = 18
	repeatEvery = 4
)

// A press is what a Seat knows of a control that is down.
type press struct {
	// age is the ticks that it has been down, or 0.
	age   int
	owner owner
	// rolled means that it is a gamepad's direction, which the thumb came to from another or with another.
	rolled bool
}

// presses has one for each Control.
type presses [controls]press

// An owner is what a press was meant for. Only the present screen's presses are in the Frame.
type owner uint8

const (
	thisScreen owner = iota
	earlierScreen
	// changeOfScreen owns a press made on the very tick that the screen changed.
	changeOfScreen
	shortcut
)

// leaveScreen takes a press away from the present screen, which is about to change.
func (p *press) leaveScreen() {
	if p.owner != thisScreen {
		return
	}
	switch {
	case p.age == 1:
		p.owner = changeOfScreen
	case p.age > 1:
		p.owner = earlierScreen
	}
}

// heldOver reports whether the control has been kept down on purpose since before the screen changed.
func (p press) heldOver() bool {
	switch p.owner {
	case earlierScreen:
		return p.age > 0
	case changeOfScreen:
		// The control that changed the screen is still down for a moment anyway, so it has to outlast a tap.
		return p.age > repeatDelay
	default:
		return false
	}
}

// repeatsNow reports whether the control has been down long enough to act again on this tick.
func (p press) repeatsNow() bool {
	return p.age > repeatDelay && (p.age-repeatDelay)%repeatEvery == 1
}
