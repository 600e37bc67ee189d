package tetris

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/tetris/internal/finder"
)

// resolve checks a Config and lays its options over its rule set.
func resolve(c Config) (*ruleSet, error) {
	name := cmp.Or(c.Rules, defaultRules)
	if err := checkChoice("rules", name, name.Values(), ""); err != nil {
		return nil, err
	}
	r := ruleSets.get(name)
	mode := cmp.Or(c.Mode, r.modes[0])
	level := valueOr(c.Level, r.lowestLevel)
	ownGravity := r.gravity
	r.setOptions(c)

	underRules := fmt.Sprintf(" under %s rules", name)
	firstFault := cmp.Or(
		checkRange("revision", r.revision, 1, newestRevision, ""),
		checkChoice("mode", mode, r.playableModes(), underRules),
		checkRange("level", level, r.lowestLevel, r.highestLevel, underRules),
		checkChoice("lines", valueOr(c.Lines, raceLengths[0]), raceLengths, ""),
		checkChoice("gravity", r.gravity, r.gravity.Values(), ""),
		checkChoice("randomizer", r.randomizer, r.randomizer.Values(), ""),
		checkChoice("turning", r.turning, r.turning.Values(), ""),
		checkChoice("lock-reset", r.lockReset, r.lockReset.Values(), ""),
		checkChoice("hold", r.hold, r.hold.Values(), ""),
		checkRange("previews", r.previews, 0, MaxPreviews, ""),
		checkRange("entry-delay", valueOr(c.EntryDelay, 0), 0, MaxDelay, ""),
		checkRange("clear-delay", valueOr(c.ClearDelay, 0), 0, MaxDelay, ""),
		checkRange("lock-delay", r.lockDelay, 0, MaxDelay, ""),
		valueOr(c.Handling, DefaultHandling()).check(r.revision),
	)
	if firstFault != nil {
		return nil, firstFault
	}

	r.setGoal(mode, c.Lines)
	r.setDelays(c)
	r.setCurve(ownGravity)
	r.setPieces()
	r.traits = r.findTraits(level)
	return &r, nil
}

// setOptions replaces each rule for which the Config has a value.
func (r *ruleSet) setOptions(c Config) {
	r.revision = cmp.Or(c.Revision, 1)
	if r.revision >= feelRevision && r.revise != nil {
		r.revise(r)
	}
	r.gravity = cmp.Or(c.Gravity, r.gravity)
	r.randomizer = cmp.Or(c.Randomizer, r.randomizer)
	r.turning = cmp.Or(c.Turning, r.turning)
	r.lockReset = cmp.Or(c.LockReset, r.lockReset)
	r.hold = cmp.Or(c.Hold, r.hold)
	r.kicks = valueOr(c.Kicks, r.kicks)
	r.lockDelay = valueOr(c.LockDelay, r.lockDelay)
	r.previews = valueOr(c.Previews, r.previews)
	r.hardDrop = valueOr(c.HardDrop, r.hardDrop)
	if c.Ghost != nil {
		r.ghost = *c.Ghost
		r.ghostUntil = 0
	}
	if !r.fixedHandling {
		r.handling = valueOr(c.Handling, DefaultHandling())
	}
}

func valueOr[T any](chosen *T, otherwise T) T {
	if chosen == nil {
		return otherwise
	}
	return *chosen
}

// setGoal applies the mode.
func (r *ruleSet) setGoal(mode Mode, lines *int) {
	r.goal = goals.get(mode)
	if r.goal.isLineRace() {
		r.goal.Lines = valueOr(lines, r.goal.Lines)
	}
	r.goal.Level = cmp.Or(r.goal.Level, r.finalLevel)
	if r.goal.help {
		r.undo = undoPiece
	}
	if r.goal.levelEvery > 0 {
		r.levelOnClear = func(t tally, _ int) int { return t.level }
	}
}

// setDelays starts from the rules' delays. The mode may change them, and the player has the last word.
func (r *ruleSet) setDelays(c Config) {
	r.waits = r.delays(curves.get(r.gravity))
	if r.goal.noClearDelay && !r.keepsClearDelay {
		r.waits.clear = fixedClearDelay(0)
	}
	if c.EntryDelay != nil {
		r.waits.entry = fixedEntryDelay(*c.EntryDelay)
	}
	if c.ClearDelay != nil {
		r.waits.clear = fixedClearDelay(*c.ClearDelay)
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

// setPieces prepares the turning system and the randomizer.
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
	c.Rules = cmp.Or(c.Rules, defaultRules)
	c.Mode = cmp.Or(c.Mode, r.modes[0])
	c.Level = new(g.startLevel)
	c.Handling = new(valueOr(c.Handling, DefaultHandling()))
	c.Lines = nil
	if r.goal.isLineRace() {
		c.Lines = new(r.goal.Lines)
	}
	c.Gravity = r.gravity
	c.Randomizer = r.randomizer
	c.Turning = r.turning
	c.LockReset = r.lockReset
	c.Hold = r.hold
	c.Kicks = new(r.kicks)
	c.LockDelay = new(r.lockDelay)
	c.Previews = new(r.previews)
	c.HardDrop = new(r.hardDrop)
	return c, nil
}
