package match

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
)

// HandicapKey is the key of the option that says how hard the well's rows jolt the belt in a Duel.
const HandicapKey = "handicap"

// A handicap is how far one row jolts the belt, in tenths of the gap between two blocks.
const (
	highestHandicap = 10
	usualHandicap   = 4
	joltPerHandicap = conveyor.Spacing / 10
)

// beltRevision is that of Conveyor's rules in every Duel. The Duel's own revision is its well's.
const beltRevision = 2

// DuelSetup returns the usual Setup for a Duel. The opponent plays the well.
func DuelSetup(opponent Opponent) Setup { return Setup{duelChoices{opponent: opponent}} }

type duelChoices struct {
	// well has the seed and the revision of the whole game, and the well's handling and position.
	well tetris.Config
	// first is the blocks that come before the generated ones.
	first    []conveyor.Block
	handicap int
	opponent Opponent
}

var duelOptions = []row[duelChoices]{
	{
		key: HandicapKey, label: "Handicap", role: naming, main: always[duelChoices], flag: true,
		note:   "How hard a row jolts the belt. Lower helps the belt, and higher the well.",
		field:  func(c *duelChoices) field { return countFromOne(&c.handicap) },
		values: func(duelChoices) []string { return numbers(1, highestHandicap) },
	},
	{
		key: OpponentKey, label: "Opponent", note: "The level of the bot in the well.", role: incidental, flag: true,
		field:  func(c *duelChoices) field { return opponentField(&c.opponent) },
		values: botLevels[duelChoices],
	},
	{
		key: SeedKey, role: incidental,
		field: func(c *duelChoices) field { return freeText(&c.well.Seed) },
	},
}

func (duelChoices) kind() Kind         { return DuelKind }
func (c duelChoices) options() options { return readAgainst(duelOptions, c) }

// beltConfig is Arcade on generated blocks, which is what Daily is. So a Duel needs no pack.
func (c duelChoices) beltConfig(seed string) conveyor.Config {
	return conveyor.Config{Revision: beltRevision, Mode: conveyor.Daily, Seed: "duel " + seed, First: c.first}
}

func (c duelChoices) wellConfig(seed string) tetris.Config {
	config := c.well
	config.Mode = tetris.Versus
	config.Seed = seed
	return config
}

// check does not start the belt, whose blocks take some time to make.
func (c duelChoices) check() error {
	if c.handicap > highestHandicap {
		cause := fmt.Errorf("handicap %d is not valid; choose from 1 to %d", c.handicap, highestHandicap)
		return &optionError{HandicapKey, cause}
	}
	_, err := startWell(c.wellConfig(""))
	return err
}

func (c duelChoices) start() (Game, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	d := &Duel{choices: c, rounds: newRounds()}
	d.belt.joltEach = conveyor.Distance(c.withDefaults().handicap) * joltPerHandicap
	if err := d.beginRound(); err != nil {
		return nil, err
	}
	return d, nil
}

func (c duelChoices) wellChoices() tetrisChoices { return tetrisChoices{Config: c.well} }

func (c duelChoices) traits() Traits {
	return Traits{ForTwo: true, Opposed: true, Staged: len(c.first) > 0 || c.wellChoices().staged()}
}

func (c duelChoices) withDefaults() duelChoices {
	c.handicap = cmp.Or(c.handicap, usualHandicap)
	return c
}

func (c duelChoices) resolved() choices { return c.withDefaults() }

func (c duelChoices) again() choices { return c.forAnyone().withRevision(0) }

func (c duelChoices) forAnyone() choices {
	c.well.Handling = nil
	return c
}

func (c duelChoices) withSeatHandling(seat int, h tetris.Handling) choices {
	if seat == WellSeat {
		c.well.Handling = new(c.wellChoices().fitted(h))
	}
	return c
}

func (duelChoices) isCostly(Input) bool { return false }

func (c duelChoices) revisions() (own, newest int) { return c.wellChoices().revisions() }

func (c duelChoices) withRevision(revision int) choices {
	c.well.Revision = revision
	return c
}

func (c duelChoices) names() names {
	handicap := fmt.Sprint(HandicapKey, " ", c.withDefaults().handicap)
	return names{
		id:    []string{string(DuelKind), handicap},
		short: "Duel", title: "Duel", detail: c.opponent.detail() + ", " + handicap,
	}
}
