package play

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
)

// A mashGuard keeps a menu shut until nothing has been pressed for a moment. With two at the controls,
// one is often still hammering away when the game ends, and must not start the next or close the results.
type mashGuard struct {
	age, quietFor int
	open          bool
}

// longestGuard is in ticks. Whoever is still pressing by then wants to get on.
const longestGuard = 180

// holdsBack is called on each tick, and reports whether its input is to be ignored.
func (g *mashGuard) holdsBack(f *input.Frame) bool {
	if g.open {
		return false
	}
	g.age++
	g.quietFor++
	touched := slices.ContainsFunc(f.Pointers, func(p input.Pointer) bool { return p.Pressed })
	if touched || f.Pressed != (input.Controls{}) {
		g.quietFor = 0
	}
	g.open = g.quietFor >= quietTicks || g.age >= longestGuard
	return true
}
