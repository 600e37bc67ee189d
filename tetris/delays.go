package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// delays give the wait for the next piece, and what a clear adds to it.
type delays struct {
	entry func(at turning.Position) Ticks
	clear func(now Ticks) Ticks
}

func fixedDelays(entry, clearing Ticks) delays {
	return delays{entry: fixedEntryDelay(entry), clear: fixedClearDelay(clearing)}
}

func fixedEntryDelay(delay Ticks) func(turning.Position) Ticks {
	return func(turning.Position) Ticks { return delay }
}

func fixedClearDelay(delay Ticks) func(Ticks) Ticks {
	return func(Ticks) Ticks { return delay }
}

func underAnyGravity(d delays) func(curve) delays { return func(curve) delays { return d } }
