package input

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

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

// leanStick holds one of the stick's directions at most, so that a sloppy diagonal does not drop a piece.
func (p *presses) leanStick(stick paint.Point, held *Controls) {
	// How far it leans in each of the stickDirections.
	leans := [...]float64{-stick.Y, stick.Y, -stick.X, stick.X}
	for i, c := range stickDirections {
		held[c] = false
		if p[c].age > 0 {
			leans[i] += stickEdge
		}
	}
	if most := slices.Max(leans[:]); most > deadZone {
		furthest := slices.Index(leans[:], most)
		held[stickDirections[furthest]] = true
	}
}

// markRolls marks each direction that is not yet down as rolled if another under the same thumb is, or just was.
func (p *presses) markRolls(held *Controls) {
	for _, directions := range [...][4]Control{dPadDirections, stickDirections} {
		for _, c := range directions {
			if p[c].age > 0 {
				continue
			}
			p[c].rolled = slices.ContainsFunc(directions[:], func(other Control) bool {
				return other != c && (held[other] || p[other].age > 0)
			})
		}
	}
}
