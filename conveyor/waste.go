package conveyor

// This file is what parts over par cost.

// wasteTime is what each part over par takes off the clock, where the cost is WasteTakesTime.
const wasteTime = 3 * Second

// A WasteCost is what a part over par in a complete block costs the player.
type WasteCost uint8

// The costs of waste.
const (
	WasteIsFree WasteCost = iota
	// WasteHeats speeds the belt up.
	WasteHeats
	// WasteTakesTime takes seconds off the clock.
	WasteTakesTime
)

// hasSecondRules is true from revision 2 on, in the modes that are a race against the belt or the clock.
// Team is newer than that revision, and has never had other rules.
func (g *Game) hasSecondRules() bool {
	return g.mode.ForTwo || g.revision >= 2 && (g.mode.Quickens || g.mode.Time > 0)
}

// wasteToPay returns the parts that a block is charged for at the gate. A miss has been punished enough.
func (g *Game) wasteToPay(job *Job) int {
	if g.WasteCost() == WasteIsFree || !job.Complete() {
		return 0
	}
	return job.Waste()
}

func (g *Game) payFor(waste int) {
	q := g.quickening()
	for range waste {
		switch g.WasteCost() {
		case WasteHeats:
			g.speed = q.raise(g.speed, q.keptPerWaste)
		case WasteTakesTime:
			g.timeLost += wasteTime
		}
	}
}

// WasteCost returns what parts over par cost in this game.
func (g *Game) WasteCost() WasteCost {
	switch {
	case !g.hasSecondRules():
		return WasteIsFree
	case g.mode.Quickens:
		return WasteHeats
	}
	return WasteTakesTime
}

// Heat returns the percentage by which waste has shortened the time between blocks: 0 after none, and 3 after one
// part. It stays below 100.
func (g *Game) Heat() int { return int(((g.speed-g.coolSpeed)*100 + g.speed/2) / g.speed) }

// TimeLeft returns what is on the clock, in a mode that has one.
func (g *Game) TimeLeft() Ticks { return max(0, g.mode.Time-g.now-g.timeLost) }
