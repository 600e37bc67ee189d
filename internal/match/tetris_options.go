package match

import (
	"fmt"

	"github.com/conveyor/conveyor/tetris"
)

// RulesKey is the key of the option that chooses a Tetris rule set.
const RulesKey = "rules"

// LinesKey is the key of the length of a race for lines, which the detail of its table always gives.
const LinesKey = "lines"

// tetrisOptions is in the order that score tables' IDs have, so a new row goes at the end.
var tetrisOptions = []row[tetrisChoices]{
	{
		key: RulesKey, label: "Rules", role: naming, main: always[tetrisChoices], flag: true,
		field:  func(c *tetrisChoices) field { return word(&c.Rules) },
		values: func(c tetrisChoices) []string { return texts(c.Rules.Values()...) },
		about:  func(value string) string { return tetris.Rules(value).About() },
	},
	{
		key: ModeKey, label: "Mode", role: naming, main: always[tetrisChoices], flag: true,
		field:      func(c *tetrisChoices) field { return word(&c.Mode) },
		values:     func(c tetrisChoices) []string { return texts(c.Rules.Modes()...) },
		flagValues: func() []string { return texts(tetris.Mode("").Values()...) },
		about:      func(value string) string { return tetris.Mode(value).About() },
	},
	{
		key: "level", label: "Level", note: "A higher start is faster, and scores more.", main: offerLevel,
		field:  func(c *tetrisChoices) field { return number(&c.Level) },
		values: func(c tetrisChoices) []string { return numbers(c.Rules.Levels()) },
	},
	{
		key: SeedKey, role: incidental,
		field: func(c *tetrisChoices) field { return freeText(&c.Seed) },
	},
	{
		key: "gravity", label: "Gravity", note: "How speed follows the level.",
		custom: 2, headline: true, main: offerOwnGravities, flag: true,
		field:   func(c *tetrisChoices) field { return word(&c.Gravity) },
		values:  func(c tetrisChoices) []string { return texts(c.Gravity.Values()...) },
		about:   func(value string) string { return tetris.Gravity(value).About() },
		applies: func(c tetrisChoices) bool { return !c.has().Relaxed },
	},
	{
		key: "randomizer", label: "Randomizer", note: "Bag is fairest. Worst picks what you need least.",
		custom: 1, headline: true, flag: true,
		field:  func(c *tetrisChoices) field { return word(&c.Randomizer) },
		values: func(c tetrisChoices) []string { return texts(c.Randomizer.Values()...) },
	},
	{
		key: "previews", label: "Next", note: "How many pieces you see ahead.", custom: 6, main: offerPreviews,
		field:   func(c *tetrisChoices) field { return number(&c.Previews) },
		values:  func(tetrisChoices) []string { return numbers(0, tetris.MaxPreviews) },
		applies: func(c tetrisChoices) bool { return c.has().CanPreview },
		ofTaste: tetrisChoices.leavesPreviewsToPlayer,
	},
	{
		key: "turning", label: "Turning", note: "Whose shapes and kicks to use.", custom: 3, headline: true,
		field:  func(c *tetrisChoices) field { return word(&c.Turning) },
		values: func(c tetrisChoices) []string { return texts(c.Turning.Values()...) },
	},
	{
		key: "kicks", label: "Kicks", note: "Whether a blocked turn tries places nearby.", custom: 4, headline: true,
		field:   func(c *tetrisChoices) field { return toggle(&c.Kicks) },
		values:  offAndOn,
		applies: func(c tetrisChoices) bool { return c.has().CanKick },
	},
	{
		key: "entry-delay", label: "Entry delay", note: "Ticks before the next piece.", custom: 7,
		field:  func(c *tetrisChoices) field { return number(&c.EntryDelay) },
		values: someDelays,
		usual:  func(c tetrisChoices) string { return delayText(c.has().EntryDelay) },
	},
	{
		key: "clear-delay", label: "Clear delay", note: "Ticks that a clear adds.", custom: 8,
		field:  func(c *tetrisChoices) field { return number(&c.ClearDelay) },
		values: someDelays,
		usual:  func(c tetrisChoices) string { return delayText(c.has().ClearDelay) },
	},
	{
		key: "lock-delay", label: "Lock delay", note: "Ticks that a piece may rest. With 0 it sticks.",
		custom: 9, headline: true,
		field:   func(c *tetrisChoices) field { return number(&c.LockDelay) },
		values:  someDelays,
		applies: func(c tetrisChoices) bool { return !c.has().Relaxed },
	},
	{
		key: "lock-reset", label: "Lock reset", note: "What restarts the lock delay.", custom: 10,
		field:   func(c *tetrisChoices) field { return word(&c.LockReset) },
		values:  func(c tetrisChoices) []string { return texts(c.LockReset.Values()...) },
		applies: tetrisChoices.hasLockTimer,
	},
	{
		key: "ghost", label: "Ghost", note: "Whether you see where the piece will land.", custom: 11,
		field:  func(c *tetrisChoices) field { return toggle(&c.Ghost) },
		values: offAndOn,
		usual:  usualGhost,
	},
	{
		key: "hard-drop", label: "Hard drop", note: "Whether one press can drop and lock.", custom: 12, headline: true,
		field:  func(c *tetrisChoices) field { return toggle(&c.HardDrop) },
		values: offAndOn,
	},
	{
		key: "hold", label: "Hold", note: "A slot, or a swap with the next piece.", custom: 5, headline: true,
		field:  func(c *tetrisChoices) field { return word(&c.Hold) },
		values: func(c tetrisChoices) []string { return texts(c.Hold.Values()...) },
	},
	{
		key: OpponentKey, label: "Opponent", note: "The level of the bot in the second well.", role: incidental,
		field:   func(c *tetrisChoices) field { return opponentField(&c.opponent) },
		values:  botLevels[tetrisChoices],
		applies: tetrisChoices.isVersus,
	},
	{
		key: LinesKey, label: "Lines", note: "Each length has its own best times.", main: offerLengths, flag: true,
		field:      func(c *tetrisChoices) field { return number(&c.Lines) },
		values:     func(c tetrisChoices) []string { return texts(c.Mode.Lengths()...) },
		flagValues: func() []string { return texts(tetris.Sprint.Lengths()...) },
		applies:    func(c tetrisChoices) bool { return len(c.Mode.Lengths()) > 0 },
	},
}

func offAndOn(tetrisChoices) []string { return []string{"off", "on"} }

func someDelays(tetrisChoices) []string {
	return texts(0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 40, 50, 60, 90, 120)
}

func offerLevel(c tetrisChoices, o *Option) bool {
	engine, err := tetris.New(c.Config)
	if err != nil {
		return false
	}
	if engine.Traits().Relaxed {
		o.Note = "A higher start scores more."
	}
	// Where a level is the goal, the levels are the game's course and not a choice of speed.
	return len(o.Values) > 1 && engine.Goal().Level == 0
}

func offerLengths(_ tetrisChoices, o *Option) bool { return len(o.Values) > 0 }

func offerOwnGravities(c tetrisChoices, o *Option) bool {
	o.Label = "Speed"
	o.Values = texts(c.Rules.Gravities()...)
	return len(o.Values) > 0
}

func offerPreviews(c tetrisChoices, o *Option) bool {
	o.Values = numbers(1, tetris.MaxPreviews)
	return c.leavesPreviewsToPlayer()
}

// leavesPreviewsToPlayer is true where the number of previews is a matter of taste, and not part of the rules.
func (c tetrisChoices) leavesPreviewsToPlayer() bool {
	resolved, err := c.Resolved()
	return err == nil && resolved.Rules == tetris.Modern
}

// hasLockTimer reports whether a resting piece locks by itself after a time.
func (c tetrisChoices) hasLockTimer() bool {
	engine, err := tetris.New(c.Config)
	if err != nil {
		return false
	}
	_, limit := engine.LockTimer()
	return limit > 0 && !engine.Traits().Relaxed
}

func delayText(d tetris.Delay) string {
	if d.Shortest == d.Longest {
		return fmt.Sprint(d.Shortest)
	}
	return fmt.Sprintf("%d to %d", d.Shortest, d.Longest)
}

func usualGhost(c tetrisChoices) string {
	has := c.has()
	if has.GhostUntil > 0 {
		return fmt.Sprint("to level ", has.GhostUntil)
	}
	return onOff(has.Ghost)
}
