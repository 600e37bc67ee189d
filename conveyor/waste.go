package conveyor

// secondsPerWaste is what each part over par takes off the clock, in a mode that has one.
const secondsPerWaste = 3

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

// WasteCost returns what waste costs in this game.
func (g *Game) WasteCost() WasteCost {
	switch {
	case g.revision < 2:
		return WasteIsFree
	case g.mode.Quickens:
		return WasteHeats
	case g.mode.Time > 0:
		return WasteTakesTime
	}
	return WasteIsFree
}

// TimeLeft returns what is on the clock, in a mode that has one.
func (g *Game) TimeLeft() Ticks { return max(0, g.mode.Time-g.now) }
