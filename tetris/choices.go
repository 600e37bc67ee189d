package tetris

import "slices"

// This file has the names among which a Config chooses.

// Rules names a rule set.
type Rules string

// The rule sets.
const (
	Modern   Rules = "modern"
	Basic    Rules = "basic"
	Classic  Rules = "classic"
	Master   Rules = "master"
	Hatetris Rules = "hatetris"
)

// defaultRules are those of a Config that names none.
const defaultRules = Modern

// A Mode names a goal.
type Mode string

// The modes.
const (
	Marathon Mode = "marathon"
	Endless  Mode = "endless"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
	Dig      Mode = "dig"
	Zen      Mode = "zen"
	// Drill is a race under Modern rules in which a wasteful placement is taken back. See Game.Fault.
	Drill Mode = "drill"
	// Versus is one well of a game for two, under Modern rules. See Game.Receive.
	Versus Mode = "versus"
)

// Gravity names a curve of falling speed by level.
type Gravity string

// The gravity curves.
const (
	ModernGravity Gravity = "modern"
	NESGravity    Gravity = "nes"
	RetroGravity  Gravity = "retro"
	MasterGravity Gravity = "master"
	TwentyG       Gravity = "20g"
	NoGravity     Gravity = "none"
)

// A Randomizer names a way to choose pieces.
type Randomizer string

// The randomizers.
const (
	BagRandomizer     Randomizer = "bag"
	UniformRandomizer Randomizer = "uniform"
	HistoryRandomizer Randomizer = "history"
	NESRandomizer     Randomizer = "nes"
	WorstRandomizer   Randomizer = "worst"
)

// Turning names a set of shapes and kicks.
type Turning string

// The turning systems.
const (
	SRSTurning Turning = "srs"
	NESTurning Turning = "nes"
	ARSTurning Turning = "ars"
	BoxTurning Turning = "box"
)

// LockReset names what restarts the lock timer.
type LockReset string

// The ways to restart the lock timer.
const (
	// ResetOnMove restarts it on up to fifteen moves or turns for each new lowest row.
	ResetOnMove LockReset = "move"
	ResetOnFall LockReset = "fall"
	ResetNever  LockReset = "never"
)

// A HoldRule names what the Hold button does.
type HoldRule string

// The hold rules.
const (
	HoldOff  HoldRule = "off"
	HoldSlot HoldRule = "slot"
	// HoldNext swaps the piece with the next one.
	HoldNext HoldRule = "next"
)

// Values lists the rule sets.
func (Rules) Values() []Rules { return ruleSets.names() }

// Values lists the modes. Not all go with any rules; see Rules.Modes.
func (Mode) Values() []Mode { return goals.names() }

// Values lists the gravity curves.
func (Gravity) Values() []Gravity { return curves.names() }

// Values lists the randomizers.
func (Randomizer) Values() []Randomizer { return randomizers.names() }

// Values lists the turning systems.
func (Turning) Values() []Turning { return systems.names() }

// Values lists the ways to restart the lock timer.
func (LockReset) Values() []LockReset { return []LockReset{ResetOnMove, ResetOnFall, ResetNever} }

// Values lists the hold rules.
func (HoldRule) Values() []HoldRule { return []HoldRule{HoldOff, HoldSlot, HoldNext} }

// Modes lists the modes for one player that go with the rules, the default first.
func (r Rules) Modes() []Mode { return slices.Clone(ruleSets.get(r).modes) }

// Gravities lists the curves that belong to the rules, the default first, if they have more than one.
func (r Rules) Gravities() []Gravity { return slices.Clone(ruleSets.get(r).gravities) }

// Lengths lists the lines that a race in this mode may have. It is empty unless the mode is a race for lines.
func (m Mode) Lengths() []int {
	if !goals.get(m).isLineRace() {
		return nil
	}
	return slices.Clone(raceLengths)
}

// About describes the rules to a player, in a line. Its wording may change.
func (r Rules) About() string { return ruleSets.get(r).about }

// About describes the mode to a player, in a line. Its wording may change.
func (m Mode) About() string { return goals.get(m).about }

// About describes the curve to a player, in a line. Its wording may change.
func (g Gravity) About() string { return curves.get(g).about }

// Levels returns the range of start levels. The lowest is the default.
func (r Rules) Levels() (lowest, highest int) {
	set := ruleSets.get(r)
	return set.lowestLevel, set.highestLevel
}
