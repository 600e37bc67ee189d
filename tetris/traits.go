package tetris

import "github.com/conveyor/conveyor/tetris/internal/turning"

// Traits are what a game has once its rules, mode and options are put together.
// A program that shows a game asks them, and never the name of its rules. Later releases may add fields.
type Traits struct {
	// Race means that games are compared by their time, and not by their score.
	Race bool
	// Hints means that the mode offers hints and undo, and that a game which uses them is not to be compared.
	Hints bool
	// TakesBack means that a piece which is placed with more presses than it needs returns to the top.
	TakesBack bool
	// Combos means that clears in a row pay more, and Levels that the level rises.
	Combos, Levels bool
	// Spins means that a T which is turned into its place pays more.
	Spins bool
	// Console means that the rules follow a home console's game, as Classic does. Their players expect its look,
	// and counts such as Stats.Drought and Stats.Burned.
	Console bool
	// HoldSlot means that a held piece waits in a place of its own.
	HoldSlot bool
	// Headroom is how many rows above the visible well a player must see to play a new piece.
	Headroom int
	// Relaxed means that the mode takes away gravity and the lock timer.
	Relaxed bool
	// CanKick means that the turning system has kicks, whether or not they are switched on.
	CanKick bool
	// CanPreview means that the randomizer knows its pieces ahead, whether or not any are shown.
	CanPreview bool
	// Ghost means that Game.Ghost shows the landing place at the start. GhostUntil is the level that ends that, or 0.
	Ghost      bool
	GhostUntil int
	// EntryDelay is the wait for the next piece, and ClearDelay what a clear adds to it.
	EntryDelay, ClearDelay Delay
}

// A Delay is a wait whose length may change during a game, within these limits.
type Delay struct{ Shortest, Longest Ticks }

// Traits returns what the game has.
func (g *Game) Traits() Traits { return g.rules.traits }

// findTraits works the traits out from rules that are otherwise resolved.
func (r *ruleSet) findTraits(startLevel int) Traits {
	entryFromRow := func(top int) Ticks { return r.waits.entry(turning.Position{Top: top}) }
	clearOnTick := func(now int) Ticks { return r.waits.clear(Ticks(now)) }
	t := Traits{
		Race:       r.goal.race,
		Hints:      r.goal.help,
		TakesBack:  r.goal.takesBack,
		Combos:     r.combos,
		Levels:     !r.oneLevel,
		Spins:      r.spins,
		Console:    r.console,
		HoldSlot:   r.hold == HoldSlot,
		Headroom:   r.headroom(),
		Relaxed:    r.goal.relaxed,
		CanKick:    systems.get(r.turning).HasKicks(),
		CanPreview: !r.dealing.watchesStack,
		Ghost:      r.showsGhost(startLevel),
		EntryDelay: delayOver(r.ceiling, entryFromRow),
		ClearDelay: delayOver(int(Second), clearOnTick),
	}
	if t.Ghost {
		t.GhostUntil = r.ghostUntil
	}
	return t
}

// delayOver returns the shortest and the longest of a delay in some cases, numbered from 0.
func delayOver(cases int, delay func(int) Ticks) Delay {
	d := Delay{delay(0), delay(0)}
	for i := range cases {
		d.Shortest = min(d.Shortest, delay(i))
		d.Longest = max(d.Longest, delay(i))
	}
	return d
}

// headroom shows the top half of a piece that drops in as it spawns. One that spawns
// wholly above the well is meant to be hidden until it falls, so it is shown only if it never will.
func (r *ruleSet) headroom() int {
	aboveTheWell := r.spawn.anchor == lowestCell && r.spawn.y >= VisibleRows
	switch {
	case aboveTheWell && r.spawn.drop:
		return 1
	case aboveTheWell && !r.falls:
		return 2
	}
	return 0
}
