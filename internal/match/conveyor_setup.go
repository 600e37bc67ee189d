package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/wording"
)

// Bare returns the Setup without what makes no difference to play: its
// pack's title, and the seed of puzzles or orders that come in a given order.
func (s Setup) Bare() Setup {
	chosen, isConveyor := s.choices.(conveyorChoices)
	if !isConveyor {
		return s
	}
	chosen.packTitle = ""
	mode := chosen.Mode.Traits()
	if mode.Still && !mode.Dated {
		chosen.Seed = ""
	}
	return Setup{chosen}
}

// ConveyorSetup returns the Setup for a game of Conveyor. The title is only for show; the blocks are in the Config.
func ConveyorSetup(c conveyor.Config, packTitle string) Setup {
	return Setup{conveyorChoices{Config: c, packTitle: packTitle}}
}

// ConveyorConfig is the inverse of ConveyorSetup. It reports false for another kind of game.
func ConveyorConfig(s Setup) (c conveyor.Config, packTitle string, ok bool) {
	chosen, ok := s.choices.(conveyorChoices)
	return chosen.Config, chosen.packTitle, ok
}

type conveyorChoices struct {
	conveyor.Config
	packTitle string
	// mix names the Mix that the Pack was drawn from, if it was.
	mix string
}

const packKey = "pack"

// GradeKey is the option for the grade of a contract.
const GradeKey = "grade"

// conveyorOptions is in the order that score tables' IDs have, so a new row goes at the end.
var conveyorOptions = []row[conveyorChoices]{
	{
		key: ModeKey, label: "Mode", role: naming, main: always[conveyorChoices], flag: true,
		field:  func(c *conveyorChoices) field { return word(&c.Mode) },
		values: func(conveyorChoices) []string { return texts(conveyor.AllModes()...) },
		about:  func(value string) string { return conveyor.Mode(value).About() },
	},
	{
		key: "overhang", label: "Overhang", main: always[conveyorChoices], flag: true,
		field:   func(c *conveyorChoices) field { return word(&c.Overhang) },
		values:  func(c conveyorChoices) []string { return texts(c.Overhang.Values()...) },
		about:   func(value string) string { return conveyor.Overhang(value).About() },
		applies: func(c conveyorChoices) bool { return !c.Mode.Traits().Still && !c.Mode.Traits().Dealt },
	},
	{
		key: SeedKey, role: incidental,
		field: func(c *conveyorChoices) field { return freeText(&c.Seed) },
	},
	{
		key: packKey, role: incidental,
		field: func(c *conveyorChoices) field { return freeText(&c.packTitle) },
	},
	{
		key: GradeKey, label: "Grade", main: always[conveyorChoices], flag: true,
		field:   func(c *conveyorChoices) field { return countFromOne(&c.Grade) },
		values:  func(conveyorChoices) []string { return numbers(1, conveyor.HighestGrade()) },
		about:   aboutGrade,
		applies: func(c conveyorChoices) bool { return c.Mode.Traits().Dealt },
	},
	{
		key: mixKey, role: incidental,
		field: func(c *conveyorChoices) field { return freeText(&c.mix) },
	},
}

func aboutGrade(value string) string {
	// The values on offer are all numbers.
	grade, _ := ParseNumber[int](value)
	return conveyor.AboutGrade(grade)
}

func (conveyorChoices) kind() Kind         { return ConveyorKind }
func (c conveyorChoices) options() options { return readAgainst(conveyorOptions, c) }

func (c conveyorChoices) check() error {
	const anyBlock conveyor.Block = 0x8FFF
	c.Pack = []conveyor.Block{anyBlock}
	c.Orders = []conveyor.Order{{Blocks: c.Pack, Kit: conveyor.Kit{conveyor.Bar: 1}}}
	if c.Mode.Traits().Dated && c.Seed == "" {
		const anyDate = "2026-01-01"
		c.Seed = anyDate
	}
	_, err := c.start()
	return err
}

func (c conveyorChoices) start() (Game, error) {
	engine, err := conveyor.New(c.Config)
	if fault, ok := errors.AsType[*conveyor.ConfigError](err); ok {
		return nil, &optionError{fault.Option, err}
	}
	if err != nil {
		return nil, err
	}
	return &Conveyor{Engine: engine, choices: c}, nil
}

func (c conveyorChoices) traits() Traits {
	has := c.Mode.Traits()
	return Traits{
		Undo: has.Undo, Hints: has.Hints, Untimed: has.Waits || has.Still || has.Dealt, Puzzles: has.Still,
		Batches: has.Dealt, Dated: has.Dated, Staged: len(c.First) > 0 || len(c.Deal) > 0 || c.Length > 0,
		ByPar: has.Waits && c.Revision >= 2, ForTwo: has.ForTwo,
	}
}

func (c conveyorChoices) withDefaults() conveyorChoices {
	c.Mode = cmp.Or(c.Mode, conveyor.Arcade)
	c.Overhang = cmp.Or(c.Overhang, conveyor.OverhangPenalty)
	if c.Mode.Traits().Dealt {
		c.Grade = cmp.Or(c.Grade, 1)
	}
	return c
}

func (c conveyorChoices) resolved() choices { return c.withDefaults() }

func (c conveyorChoices) again() choices { return c.undrawn().withRevision(0) }

func (c conveyorChoices) forAnyone() choices { return c }

// isCostly is true of a hint for an order, which solves it.
func (c conveyorChoices) isCostly(in Input) bool {
	return conveyor.Action(in.move.verb) == conveyor.AskHint && c.Mode.Traits().Kit
}

func (c conveyorChoices) revisions() (own, newest int) { return c.Revision, conveyor.NewestRevision() }

func (c conveyorChoices) withRevision(revision int) choices {
	c.Revision = revision
	return c
}

func (c conveyorChoices) names() names {
	c = c.withDefaults()
	title := "Conveyor " + wording.Capital(strings.ReplaceAll(string(c.Mode), "-", " "))
	blocks, detail := c.blockNames()
	id := []string{string(ConveyorKind), string(c.Mode), blocks}
	if c.Revision >= 2 && c.changedInRevision2() {
		id = append(id, secondRevision)
	}
	return names{id: id, short: title, title: title, detail: detail}
}

// blockNames says where the blocks come from, for a table's ID and for a player.
func (c conveyorChoices) blockNames() (id, detail string) {
	switch traits := c.Mode.Traits(); {
	case traits.Dated:
		return c.Seed, plaintext.Name(c.Seed)
	case traits.OwnBlocks:
		return "generated", "Eight batches"
	}
	detail = cmp.Or(c.packTitle, "Untitled")
	if !strings.HasSuffix(strings.ToLower(detail), " pack") {
		detail += " pack"
	}
	if c.mix != "" {
		return "mix " + c.mix, detail
	}
	return fingerprint(slices.Concat(c.Pack, c.Early)), detail
}

// secondRevision is the part of a table's ID that keeps its scores apart from those of revision 1.
const secondRevision = "revision 2"

// changedInRevision2 is true of the modes that are played against time, and of Zen, which is ranked another way.
// Team plays alike under both revisions.
func (c conveyorChoices) changedInRevision2() bool {
	traits := c.Mode.Traits()
	return !traits.ForTwo && (traits.Quickens || traits.Time > 0 || traits.Waits)
}

// HasEarlierRules reports whether the table with an ID is for rules that new games no longer play by.
func HasEarlierRules(tableID string) bool {
	parts := strings.Split(tableID, "/")
	if len(parts) < 2 || Kind(parts[0]) != ConveyorKind {
		return false
	}
	played := conveyorChoices{Config: conveyor.Config{Mode: conveyor.Mode(parts[1])}}
	return played.changedInRevision2() && !slices.Contains(parts, secondRevision)
}

// fingerprint names a pack by its blocks, whatever their order, as the belt shuffles them.
func fingerprint(blocks []conveyor.Block) string {
	var sum uint64
	for _, block := range blocks {
		sum += rng.Mix(uint64(block))
	}
	return fmt.Sprintf("%016x", sum)
}
