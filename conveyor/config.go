package conveyor

import (
	"fmt"
	"slices"
	"strings"
)

// Ticks is a time in sixtieths of a second.
type Ticks int

// Second is the number of ticks in a second.
const Second Ticks = 60

// A Config chooses a game. An empty Mode is Arcade, and an empty Overhang is OverhangPenalty.
type Config struct {
	// Revision chooses among the versions of the rules, up to NewestRevision. Zero means 1.
	Revision int
	Mode     Mode
	Overhang Overhang
	// Seed is any text. For Daily it is the UTC date, as in 2026-12-25.
	Seed string
	// First are the first blocks, in order.
	First []Block
	// Pack supplies the rest: shuffled with low par first, or in order for
	// Puzzles. Daily makes its own. If it is empty, First is used again. Team
	// leaves out those that one seat can fill on par, if enough others are left.
	Pack []Block
	// Early are blocks of the Pack that do not wait for their par: shuffled, they are every second block
	// after First until they run out. Puzzles and Daily ignore them.
	Early []Block
	// Length, if it is not zero, is how many blocks come on. The game ends when the last is judged.
	Length int

	// Grade is Contract's, from 1 to HighestGrade. Zero means 1.
	Grade int
	// Deal is the first parts that Contract deals, before those of the shuffled bag.
	Deal []Shape
	// Orders are what the Orders mode plays, one after another. DailyOrder makes its own from the Seed, a date.
	Orders []Order
}

// NewestRevision returns the highest Config.Revision that this release can play.
func NewestRevision() int { return newestRevision }

// newestRevision rises with each change to play. Earlier revisions go on playing as they did.
const newestRevision = 2

// A Mode names a way to play.
type Mode string

// The modes.
const (
	Arcade  Mode = "arcade"
	Shift   Mode = "shift"
	Daily   Mode = "daily"
	Zen     Mode = "zen"
	Puzzles Mode = "puzzles"

	// Contract deals the parts from a bag, and asks for a quota of points from each batch of blocks.
	Contract Mode = "contract"
	// Orders plays Config.Orders, and DailyOrder the order of the date that is its seed.
	Orders     Mode = "orders"
	DailyOrder Mode = "daily-order"

	// Team is Arcade for two players. See Game.StepTeam.
	Team Mode = "team"
)

// Overhang names what becomes of a part that hangs outside its block.
type Overhang string

// The overhang rules.
const (
	OverhangPenalty   Overhang = "penalty"
	OverhangFree      Overhang = "free"
	OverhangForbidden Overhang = "forbidden"
)

// Values lists the overhang rules.
func (Overhang) Values() []Overhang {
	return []Overhang{OverhangPenalty, OverhangFree, OverhangForbidden}
}

// About describes the overhang rule to a player, in a line. Its wording may change.
func (o Overhang) About() string {
	switch o {
	case OverhangFree:
		return "Parts may hang out of a block at no cost."
	case OverhangForbidden:
		return "Parts must lie wholly inside the block."
	}
	return "A block with a part hanging out of it scores 0."
}

// A ConfigError says which part of a Config is wrong.
type ConfigError struct {
	// Option is the part's name in lower case, such as "mode".
	Option string
	Cause  string
}

// Error returns the cause, which names the option and its valid values.
func (e *ConfigError) Error() string { return e.Cause }

// checkChoice returns an error unless value is among the valid ones, or is empty for the default.
func checkChoice[V ~string](option string, value V, valid []V) error {
	if value == "" || slices.Contains(valid, value) {
		return nil
	}
	names := make([]string, len(valid))
	for i, v := range valid {
		names[i] = string(v)
	}
	list := strings.Join(names, ", ")
	return &ConfigError{option, fmt.Sprintf("%s %.40q is not valid; choose from %s", option, value, list)}
}

func (c Config) check() error {
	if err := checkChoice("mode", c.Mode, AllModes()); err != nil {
		return err
	}
	if err := checkChoice("overhang", c.Overhang, c.Overhang.Values()); err != nil {
		return err
	}
	if err := c.Mode.lookUp().flow.check(c); err != nil {
		return err
	}
	if c.Revision < 0 || c.Revision > newestRevision {
		cause := fmt.Sprintf("revision %d is not valid; the newest is %d", c.Revision, newestRevision)
		return &ConfigError{"revision", cause}
	}
	if c.Length < 0 {
		return &ConfigError{"length", fmt.Sprintf("length %d is not valid; it is a number of blocks", c.Length)}
	}
	for _, b := range slices.Concat(c.First, c.Pack, c.Early) {
		if err := b.Check(); err != nil {
			return &ConfigError{"pack", fmt.Sprintf("%s: %v", b.Code(), err)}
		}
	}
	return nil
}
