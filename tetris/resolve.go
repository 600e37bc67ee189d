package tetris

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/tetris/internal/finder"
)

// resolve checks a Config and lays its options over its rule set.
func resolve(c Config) (*ruleSet, error) {
	name := cmp.Or(c.Rules, Modern)
	if err := badOption("rules", name, name.Values(), ""); err != nil {
		return nil, err
	}
	r := ruleSets.get(name)
	mode := cmp.Or(c.Mode, r.modes[0])
	ownGravity := r.gravity

	r.revision = cmp.Or(c.Revision, 1)
	r.gravity = cmp.Or(c.Gravity, r.gravity)
	r.randomizer = cmp.Or(c.Randomizer, r.randomizer)
	r.turning = cmp.Or(c.Turning, r.turning)
	r.lockReset = cmp.Or(c.LockReset, r.lockReset)
	r.hold = cmp.Or(c.Hold, r.hold)
	r.kicks = or(c.Kicks, r.kicks)
	r.lockDelay = or(c.LockDelay, r.lockDelay)
	r.previews = or(c.Previews, r.previews)
	r.hardDrop = or(c.HardDrop, r.hardDrop)
	if c.Ghost != nil {
		r.ghost = *c.Ghost
		r.ghostUntil = 0
	}
	handling := or(c.Handling, DefaultHandling())
	if !r.fixedHandling {
		r.handling = handling
	}

	under := fmt.Sprintf(" under %s rules", name)
	if err := cmp.Or(
		outOfRange("revision", r.revision, 1, newestRevision, ""),
		badOption("mode", mode, r.modes, under),
		outOfRange("level", or(c.Level, r.lowestLevel), r.lowestLevel, r.highestLevel, under),
		badOption("gravity", r.gravity, r.gravity.Values(), ""),
		badOption("randomizer", r.randomizer, r.randomizer.Values(), ""),
		badOption("turning", r.turning, r.turning.Values(), ""),
		badOption("lock-reset", r.lockReset, r.lockReset.Values(), ""),
		badOption("hold", r.hold, r.hold.Values(), ""),
		outOfRange("previews", r.previews, 0, MaxPreviews, ""),
		outOfRange("entry-delay", or(c.EntryDelay, 0), 0, MaxDelay, ""),
		outOfRange("clear-delay", or(c.ClearDelay, 0), 0, MaxDelay, ""),
		outOfRange("lock-delay", r.lockDelay, 0, MaxDelay, ""),
		handling.check(),
	); err != nil {
		return nil, err
	}

	r.setGoal(mode, c)
	r.setCurve(ownGravity)
	r.setPieces()
	r.traits = r.findTraits(or(c.Level, r.lowestLevel))
	return &r, nil
}

func or[T any](chosen *T, otherwise T) T {
	if chosen == nil {
		return otherwise
	}
	return *chosen
}

func (h Handling) check() error {
	if h.SoftDrop == InstantSoftDrop {
		h.SoftDrop = fastestSoftDrop
	}
	lowest, highest := HandlingLimits()
	return cmp.Or(
		outOfRange("das", h.DAS, lowest.DAS, highest.DAS, ""),
		outOfRange("arr", h.ARR, lowest.ARR, highest.ARR, ""),
		outOfRange("soft-drop", h.SoftDrop, lowest.SoftDrop, highest.SoftDrop, ""),
		outOfRange("drop-guard", h.DropGuard, lowest.DropGuard, highest.DropGuard, ""),
	)
}

// setGoal applies the mode, and then the delays that the player chose.
func (r *ruleSet) setGoal(mode Mode, c Config) {
	r.goal = goals.get(mode)
	r.goal.Level = cmp.Or(r.goal.Level, r.finalLevel)
	if r.goal.help {
		r.undo = undoPiece
	}
	r.waits = r.delays(curves.get(r.gravity))
	chosen := fixedDelays(or(c.EntryDelay, 0), or(c.ClearDelay, 0))
	if c.EntryDelay != nil {
		r.waits.entry = chosen.entry
	}
	if c.ClearDelay != nil || r.goal.noClearDelay && !r.keepsClearDelay {
		r.waits.clear = chosen.clear
	}
}

// setCurve picks the speeds. The rules' own gravity is the one that they have if the Config names none.
func (r *ruleSet) setCurve(own Gravity) {
	name := r.gravity
	still := curves.get(name).still
	r.falls = !still && !r.goal.relaxed
	if still {
		// A soft drop keeps the pace that it has under the rules' own gravity.
		name = own
	}
	chosen := curves.get(name)
	if name == own && !chosen.still {
		r.speedAt = chosen.at
		return
	}
	// The curve was made for rules that count their levels another way.
	stepOf := r.gravityLevel
	r.speedAt = func(level int) speed { return chosen.at(chosen.fromStep(stepOf(level))) }
}

func (r *ruleSet) setPieces() {
	r.system = systems.get(r.turning)
	if !r.kicks {
		r.system = r.system.WithoutKicks()
	}
	for kind := range r.finders {
		r.finders[kind] = finder.New(&r.system[kind], r.turns)
	}
	r.dealing = randomizers.get(r.randomizer)
	if r.dealing.watchesStack {
		r.previews = 0
		if r.hold == HoldNext {
			r.hold = HoldOff
		}
	}
}

// Resolved returns c with its rules' choices filled in, or what is wrong with
// it. Ghost, EntryDelay and ClearDelay stay as given, since under some rules
// they change during the game.
func (c Config) Resolved() (Config, error) {
	g, err := New(c)
	if err != nil {
		return c, err
	}
	r := g.rules
	c.Revision = r.revision
	c.Rules = cmp.Or(c.Rules, Modern)
	c.Mode = cmp.Or(c.Mode, r.modes[0])
	c.Level = new(g.startLevel)
	c.Handling = new(or(c.Handling, DefaultHandling()))
	c.Gravity, c.Randomizer, c.Turning, c.LockReset, c.Hold = r.gravity, r.randomizer, r.turning, r.lockReset, r.hold
	c.Kicks, c.LockDelay, c.Previews, c.HardDrop = new(r.kicks), new(r.lockDelay), new(r.previews), new(r.hardDrop)
	return c, nil
}
