package conveyor

import (
	"cmp"
	"slices"
)

// A mode is one line of the table; the game never asks for its name.
type mode struct {
	name Mode
	Traits
	flow flow
	// interval is the time between blocks at the start.
	interval Ticks
	// inOrder deals the blocks once each, in the order given, and does not shuffle them.
	inOrder bool
	// about describes the mode to a player, in a line.
	about string
}

// modes is every mode. A new one is a line here.
var modes = []mode{
	{
		name: Arcade, flow: beltFlow{}, Traits: Traits{Misses: 3, Quickens: true}, interval: 8 * Second,
		about: "Parts over par speed the belt up. The third miss ends it.",
	},
	{
		name: Shift, flow: beltFlow{}, Traits: Traits{Time: 3 * 60 * Second}, interval: 6 * Second,
		about: "Three minutes. Each part over par takes three seconds.",
	},
	{
		name: Daily, flow: beltFlow{}, Traits: Traits{Misses: 3, Quickens: true, OwnBlocks: true, Dated: true},
		interval: 8 * Second, about: "Arcade on today's blocks, the same for everyone.",
	},
	{
		name: Zen, flow: beltFlow{}, Traits: Traits{Waits: true, Hints: true}, interval: 8 * Second,
		about: "The belt waits. Ranked by blocks on par, if you take no hint.",
	},
	{
		name: Puzzles, flow: puzzleFlow{}, Traits: Traits{Still: true, Hints: true, Undo: true}, interval: 8 * Second,
		inOrder: true, about: "One still block at a time, to fill in the fewest parts.",
	},
	{
		name: Contract, flow: contractFlow{}, Traits: Traits{Dealt: true, OwnBlocks: true}, interval: 8 * Second,
		about: "No clock. Meet each quota with the parts that you are dealt.",
	},
	{
		name: Orders, flow: orderFlow{}, Traits: Traits{Still: true, Kit: true, Hints: true, Undo: true},
		interval: 8 * Second, about: "A kit of parts, and one way to use them all.",
	},
	{
		name: DailyOrder, flow: orderFlow{},
		Traits:   Traits{Still: true, Kit: true, Hints: true, Undo: true, OwnBlocks: true, Dated: true},
		interval: 8 * Second, about: "One kit and one answer a day, the same for everyone.",
	},
	{
		name: Team, flow: beltFlow{}, Traits: Traits{Misses: 3, Quickens: true, ForTwo: true},
		interval: 15 * Second / 2, about: "Arcade for two hands, with half of the bin each.",
	},
}

func (m Mode) lookUp() mode {
	for _, known := range modes {
		if known.name == cmp.Or(m, Arcade) {
			return known
		}
	}
	return mode{}
}

// Traits returns what the mode allows and what ends it.
func (m Mode) Traits() Traits { return m.lookUp().Traits }

// About describes the mode to a player, in a line. Its wording may change.
func (m Mode) About() string { return m.lookUp().about }

// Values lists the modes for one player with the endless bin, which any Config that has blocks can start.
// AllModes has the others too.
func (Mode) Values() []Mode {
	return slices.DeleteFunc(AllModes(), func(m Mode) bool {
		has := m.Traits()
		return has.Dealt || has.Kit || has.ForTwo
	})
}

// AllModes lists every mode, and later releases may add more. A mode's Traits say what it asks of a program.
func AllModes() []Mode {
	names := make([]Mode, len(modes))
	for i, m := range modes {
		names[i] = m.name
	}
	return names
}

// Traits are what a mode allows and what ends it. Parts that do not apply are zero.
type Traits struct {
	// Misses is the number of incomplete blocks that ends the game.
	Misses int
	Time   Ticks
	// Quickens means that the belt speeds up with every block.
	Quickens bool
	// Waits means that the belt stops while an incomplete block is at the gate.
	Waits bool
	// Still means no belt: the blocks stand until they are solved, and earn stars.
	Still       bool
	Hints, Undo bool
	// OwnBlocks means that the blocks are generated from the seed.
	OwnBlocks bool
	// Dated means that the seed is a date, so that everyone plays the same game on one day.
	Dated bool
	// Dealt means that parts come from a bag, and the belt moves only when the player does.
	Dealt bool
	// Kit means that the parts are counted out, and all must be used.
	Kit bool
	// ForTwo means that two seats share the belt, and each has its own shapes. See Game.StepTeam.
	ForTwo bool
}
