package input

import "slices"

const (
	// deadZone is how far a stick must lean to press a direction.
	deadZone = 0.5
	// stickEdge is the advantage of a direction that is down already, so that a wobble is no new press.
	stickEdge = 0.15
)

// A gamepad's two sets of directions, each of which is under one thumb.
var (
	dPadDirections  = [...]Control{PadUp, PadDown, PadLeft, PadRight}
	stickDirections = [...]Control{StickUp, StickDown, StickLeft, StickRight}
)

// leanStick presses one direction at most, so that a sloppy diagonal does not drop a piece.
func (t *Tracker) leanStick(r *Reading) {
	leans := [...]float64{-r.Stick.Y, r.Stick.Y, -r.Stick.X, r.Stick.X}
	for i, c := range stickDirections {
		r.Held[c] = false
		if t.presses[c].age > 0 {
			leans[i] += stickEdge
		}
	}
	if most := slices.Max(leans[:]); most > deadZone {
		r.Held[stickDirections[slices.Index(leans[:], most)]] = true
	}
}

// markRolls notes of each direction that is going down whether it comes alone and from the middle.
func (t *Tracker) markRolls(r *Reading) {
	for _, directions := range [...][4]Control{dPadDirections, stickDirections} {
		for _, c := range directions {
			if t.presses[c].age > 0 {
				continue
			}
			t.presses[c].rolled = slices.ContainsFunc(directions[:], func(other Control) bool {
				return other != c && (r.Held[other] || t.presses[other].age > 0)
			})
		}
	}
}
