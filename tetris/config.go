package tetris

import (
	"fmt"
	"slices"
	"strings"
)

// A Config chooses a game. Whatever is empty or nil is left to the rules, so
// the zero Config is a Marathon under Modern rules.
type Config struct {
	// Revision chooses among the versions of the rules, up to NewestRevision. Zero means 1.
	Revision int
	Rules    Rules
	Mode     Mode
	// Seed is any text.
	Seed string
	// Level is the start level, within Rules.Levels.
	Level    *int
	Handling *Handling
	// Lines is the length of a race for lines, one of Mode.Lengths. Other modes pass over it.
	Lines *int

	// The rest of the options each replace one of the rules.
	Gravity    Gravity
	Randomizer Randomizer
	Turning    Turning
	Kicks      *bool
	// EntryDelay, ClearDelay and LockDelay are 0 to MaxDelay. A LockDelay of 0
	// locks a piece when it next fails to fall.
	EntryDelay *Ticks
	ClearDelay *Ticks
	LockDelay  *Ticks
	LockReset  LockReset
	// Previews is 0 to MaxPreviews.
	Previews *int
	Ghost    *bool
	HardDrop *bool
	Hold     HoldRule

	// Queue is the first pieces, before the randomizer's.
	Queue []Kind
	// Board is the bottom rows of the well, the floor's first.
	Board [][Width]Kind
	// Piece is in play before the queue, exactly where it says.
	Piece *Piece
	// Held is in the hold slot, under rules that have one.
	Held Kind
}

// The limits of a Config.
const (
	MaxPreviews       = 5
	MaxDelay    Ticks = 120
)

// NewestRevision returns the highest Config.Revision that this release can play.
func NewestRevision() int { return newestRevision }

// newestRevision rises with each change to play. Earlier revisions go on playing as they did.
const newestRevision = 2

// feelRevision brought the finer handling, five previews, and mercy for kicks and for bouncing switches.
const feelRevision = 2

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

// A ConfigError says which part of a Config is wrong.
type ConfigError struct {
	// Option is the part's name in lower case, such as "mode" or "lock-delay".
	Option string
	Cause  string
}

// Error returns the cause, which names the option and its valid values.
func (e *ConfigError) Error() string { return e.Cause }

// checkChoice returns an error unless value is among the valid ones.
// The scope is empty, or says when they apply, as in " under master rules".
func checkChoice[V ~string | ~int](option string, value V, valid []V, scope string) error {
	if slices.Contains(valid, value) {
		return nil
	}
	names := make([]string, len(valid))
	for i, v := range valid {
		names[i] = fmt.Sprint(v)
	}
	given := fmt.Sprint(value)
	cause := fmt.Sprintf("%s %.40q is not valid%s; choose from %s", option, given, scope, strings.Join(names, ", "))
	return &ConfigError{option, cause}
}

// checkRange is checkChoice for a number.
func checkRange[N ~int](option string, value, lowest, highest N, scope string) error {
	if value >= lowest && value <= highest {
		return nil
	}
	cause := fmt.Sprintf("%s %d is not valid%s; choose from %d to %d", option, value, scope, lowest, highest)
	if lowest == highest {
		cause = fmt.Sprintf("%s %d is not valid%s; it can only be %d", option, value, scope, lowest)
	}
	return &ConfigError{option, cause}
}

// A table holds values that are chosen by name, in the order that menus show.
type table[N ~string, V any] []struct {
	name  N
	value V
}

func (t table[N, V]) names() []N {
	names := make([]N, len(t))
	for i := range t {
		names[i] = t[i].name
	}
	return names
}

// get returns the zero value for a name that is not in the table.
func (t table[N, V]) get(name N) (value V) {
	for i := range t {
		if t[i].name == name {
			return t[i].value
		}
	}
	return value
}
