package conveyor

// A jolt starts fast and dies away: each tick takes a share of what is left of it, within these limits.
const (
	joltShare    = 4
	leastJoltRun = Spacing / 400
	// longestJoltRun keeps a tick's run shorter than the gap between two blocks, even in a rush at top speed.
	longestJoltRun = Spacing / 8
)

// Jolt throws the belt forward by a distance, on top of its own run. It covers that over the next few ticks, and
// each block that reaches the gate is judged as usual. Jolts add up, to at most BeltLength at a time. A distance
// below zero does nothing, and neither does a jolt in a mode whose belt does not run by itself.
func (g *Game) Jolt(by Distance) {
	g.joltLeft += min(max(by, 0), BeltLength-g.joltLeft)
}

// Jolted returns how much of Travelled is due to calls of Jolt.
func (g *Game) Jolted() Distance { return g.jolted }

// runOfJolt returns how far a jolt moves the belt on this tick.
func (b *belt) runOfJolt() Distance {
	run := min(max(b.joltLeft/joltShare, leastJoltRun), longestJoltRun, b.joltLeft)
	b.joltLeft -= run
	return run
}
