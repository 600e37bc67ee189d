package match

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/wording"
)

// ConveyorSetup returns the Setup for a game of Conveyor. The title is only for show; the blocks are in the Config.
func ConveyorSetup(c conveyor.Config, packTitle string) Setup {
	return Setup{conveyorChoices{c, packTitle}}
}

// ConveyorConfig is the inverse of ConveyorSetup. It reports false for another kind of game.
func ConveyorConfig(s Setup) (c conveyor.Config, packTitle string, ok bool) {
	chosen, ok := s.choices.(conveyorChoices)
	return chosen.Config, chosen.packTitle, ok
}

type conveyorChoices struct {
	conveyor.Config
	packTitle string
}

const packKey = "pack"

// conveyorOptions is in the order that score tables' IDs have, so a new row goes at the end.
var conveyorOptions = []row[conveyorChoices]{
	{
		key: ModeKey, label: "Mode", role: naming, main: always[conveyorChoices], flag: true,
		field:  func(c *conveyorChoices) field { return word(&c.Mode) },
		values: func(c conveyorChoices) []string { return texts(c.Mode.Values()...) },
		about:  func(value string) string { return conveyor.Mode(value).About() },
	},
	{
		key: "overhang", label: "Overhang", main: always[conveyorChoices], flag: true,
		field:   func(c *conveyorChoices) field { return word(&c.Overhang) },
		values:  func(c conveyorChoices) []string { return texts(c.Overhang.Values()...) },
		about:   func(value string) string { return conveyor.Overhang(value).About() },
		applies: func(c conveyorChoices) bool { return !c.Mode.Traits().Still },
	},
	{
		key: SeedKey, role: incidental,
		field: func(c *conveyorChoices) field { return freeText(&c.Seed) },
	},
	{
		key: packKey, role: incidental,
		field: func(c *conveyorChoices) field { return freeText(&c.packTitle) },
	},
}

func (conveyorChoices) kind() Kind         { return ConveyorKind }
func (c conveyorChoices) options() options { return readAgainst(conveyorOptions, c) }

func (c conveyorChoices) check() error {
	const anyBlock conveyor.Block = 0x8FFF
	c.Pack = []conveyor.Block{anyBlock}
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
		Undo: has.Undo, Hints: has.Hints, Untimed: has.Waits || has.Still, Puzzles: has.Still,
		Staged: len(c.First) > 0 || c.Length > 0,
	}
}

func (c conveyorChoices) withDefaults() conveyorChoices {
	c.Mode = cmp.Or(c.Mode, conveyor.Arcade)
	c.Overhang = cmp.Or(c.Overhang, conveyor.OverhangPenalty)
	return c
}

func (c conveyorChoices) resolved() choices { return c.withDefaults() }

func (c conveyorChoices) again() choices { return c.withRevision(0) }

func (c conveyorChoices) revisions() (own, newest int) { return c.Revision, conveyor.NewestRevision() }

func (c conveyorChoices) withRevision(revision int) choices {
	c.Revision = revision
	return c
}

func (c conveyorChoices) names() names {
	c = c.withDefaults()
	title := "Conveyor " + wording.Capital(c.Mode)
	blocks := fingerprint(c.Pack)
	detail := cmp.Or(c.packTitle, "Untitled")
	if !strings.HasSuffix(strings.ToLower(detail), " pack") {
		detail += " pack"
	}
	if c.Mode.Traits().OwnBlocks {
		blocks = c.Seed
		detail = plaintext.Name(c.Seed)
	}
	return names{id: []string{string(ConveyorKind), string(c.Mode), blocks}, short: title, title: title, detail: detail}
}

// fingerprint names a pack by its blocks, whatever their order, as the belt shuffles them.
func fingerprint(blocks []conveyor.Block) string {
	var sum uint64
	for _, block := range blocks {
		sum += rng.Mix(uint64(block))
	}
	return fmt.Sprintf("%016x", sum)
}
