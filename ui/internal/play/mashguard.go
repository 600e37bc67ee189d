package play

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
)

// A mashGuard keeps a menu shut until nothing has been pressed for a moment. With two at the controls,
// one is often still hammering away when the game ends, and must not start the next or close the results.
type mashGuard struct {
	quietFor int
	open     bool
}

// holdsBack is called on each tick, and reports whether its input is to be ignored.
func (g *mashGuard) holdsBack(f *input.Frame) bool {
	if g.open {
		return false
	}
	g.quietFor++
	touched := slices.ContainsFunc(f.Pointers, func(p input.Pointer) bool { return p.Pressed })
	if touched || f.Pressed != (input.Controls{}) {
		g.quietFor = 0
	}
	g.open = g.quietFor >= quietTicks
	return true
}
