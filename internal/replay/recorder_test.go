package replay_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

var (
	anyBlock = rapid.Map(rapid.IntRange(1, 0xFFFE), func(n int) conveyor.Block { return conveyor.Block(n) })
	anyShape = rapid.SampledFrom(conveyor.Single.Values())
)

var anyOrder = rapid.Custom(func(t *rapid.T) conveyor.Order {
	order := conveyor.Order{
		Name:   rapid.StringMatching(`[a-c :"/>]{0,8}`).Draw(t, "name"),
		Blocks: rapid.SliceOfN(anyBlock, 1, conveyor.MaxOrderBlocks).Draw(t, "blocks"),
	}
	for _, shape := range rapid.SliceOfN(anyShape, 1, conveyor.MaxKitParts).Draw(t, "kit") {
		order.Kit[shape]++
	}
	return order
})

// anyConveyorSetup fills in what other modes use too, which must make no difference.
func anyConveyorSetup(t *rapid.T) match.Setup {
	blocks := rapid.SliceOfN(anyBlock, 1, 40).Draw(t, "blocks")
	first := rapid.IntRange(0, len(blocks)).Draw(t, "first")
	return match.ConveyorSetup(conveyor.Config{
		Revision: rapid.IntRange(1, conveyor.NewestRevision()).Draw(t, "revision"),
		Mode:     rapid.SampledFrom(conveyor.AllModes()).Draw(t, "mode"),
		Overhang: rapid.SampledFrom(conveyor.OverhangFree.Values()).Draw(t, "overhang"),
		First:    blocks[:first],
		Pack:     blocks[first:],
		Grade:    rapid.IntRange(0, conveyor.HighestGrade()).Draw(t, "grade"),
		Deal:     rapid.SliceOfN(anyShape, 0, 20).Draw(t, "deal"),
		Orders:   rapid.SliceOfN(anyOrder, 1, 3).Draw(t, "orders"),
	}, "")
}

func anyTetrisSetup(t *rapid.T) match.Setup {
	rules := rapid.SampledFrom(tetris.Modern.Values()).Draw(t, "rules")
	// The empty values make it likelier that an option is left to the rules.
	gravities := append(tetris.NoGravity.Values(), "", "", "")
	randomizers := append(tetris.BagRandomizer.Values(), "", "")
	return match.TetrisSetup(tetris.Config{
		Rules:      rules,
		Mode:       rapid.SampledFrom(rules.Modes()).Draw(t, "mode"),
		Gravity:    rapid.SampledFrom(gravities).Draw(t, "gravity"),
		Randomizer: rapid.SampledFrom(randomizers).Draw(t, "randomizer"),
		Kicks:      rapid.Ptr(rapid.Bool(), true).Draw(t, "kicks"),
		Previews:   rapid.Ptr(rapid.IntRange(0, 5), true).Draw(t, "previews"),
		Handling: &tetris.Handling{
			DAS:      3,
			SoftDrop: tetris.InstantSoftDrop,
			ARR:      tetris.Ticks(rapid.IntRange(0, 2).Draw(t, "arr")),
			KeepDAS:  rapid.Bool().Draw(t, "keep"),
		},
	})
}

var setups = rapid.Custom(func(t *rapid.T) match.Setup {
	seed := rapid.String().Draw(t, "seed")
	if rapid.Bool().Draw(t, "conveyor") {
		setup := anyConveyorSetup(t)
		if setup.Get(match.ModeKey) == string(conveyor.DailyOrder) {
			seed = fmt.Sprint("2026-12-", rapid.IntRange(10, 31).Draw(t, "day"))
		}
		return setup.Seeded(seed)
	}
	return anyTetrisSetup(t).Seeded(seed)
})

// A masher is a Controller that plays at random, with buttons that its game lacks too.
type masher struct {
	chance rng.Source
	held   match.Buttons
}

// rareButtons has each button one time in 32.
func (m *masher) rareButtons() match.Buttons {
	buttons := ^match.Buttons(0)
	for range 5 {
		buttons &= match.Buttons(m.chance.Next())
	}
	return buttons
}

// shape is mostly one of the endless bin's, which every mode deals.
func (m *masher) shape() conveyor.Shape {
	if m.chance.Below(3) > 0 {
		return conveyor.Shape(m.chance.Below(conveyor.Shapes))
	}
	all := conveyor.Single.Values()
	return all[m.chance.Below(len(all))]
}

func (m *masher) Next() (in match.Input) {
	if m.chance.Below(3) == 0 {
		in = match.ConveyorInput(conveyor.Input{Move: conveyor.Move{
			Action: conveyor.Action(m.chance.Below(int(conveyor.Take) + 1)),
			Offer:  m.chance.Below(5),
			Block:  m.chance.Below(5),
			At:     forms.Point{X: m.chance.Below(6) - 1, Y: m.chance.Below(6) - 1},
			Part:   conveyor.Part{Shape: m.shape()}.Turn(m.chance.Below(4)),
		}})
	}
	m.held ^= m.rareButtons()
	in.Held = m.held
	in.Pressed = m.rareButtons()
	in.Once = m.rareButtons()
	return in
}

func TestRecordingThenReplayingGivesTheSameGame(t *testing.T) {
	games := 400
	if testing.Short() {
		games = 60
	}
	for seed := range games {
		player := &masher{chance: rng.Source(seed)}
		live := record(t, setups.Example(seed))
		seats := slices.Repeat(match.Seats{player}, live.Game.Seats())
		for range player.chance.Below(1500) {
			live.Step(seats.Next(nil))
		}
		text := string(live.Snapshot().Format())
		check(t, text)
		want(t, "text after reading", string(read(t, text).Format()), text)

		// A continued game is the same game, and goes on the same way.
		continued, err := replay.Continue(read(t, text), time.Unix(99, 0), task.Unwatched)
		if err != nil {
			t.Fatal(err)
		}
		for range 100 {
			inputs := seats.Next(nil)
			live.Step(inputs)
			continued.Step(inputs)
		}
		original, successor := live.Snapshot(), continued.Snapshot()
		want(t, "the ID that is continued", successor.Continues, original.ID)
		want(t, "unranked", successor.Unranked, original.Unranked)
		got, wanted := check(t, string(successor.Format())), check(t, string(original.Format()))
		if !reflect.DeepEqual(got, wanted) {
			t.Fatalf("seed %d: the continued game gave %+v, want %+v, from\n%s", seed, got, wanted, text)
		}
	}
}

func TestHelpCostsARankingOnlyWhenItIsGiven(t *testing.T) {
	marathon := match.TetrisSetup(tetris.Config{})
	hatetris := match.TetrisSetup(tetris.Config{Rules: tetris.Hatetris})
	zen := match.TetrisSetup(tetris.Config{Mode: tetris.Zen, EntryDelay: new(tetris.Ticks(9))})
	belt := match.ConveyorSetup(conveyor.Config{Mode: conveyor.Zen, Pack: []conveyor.Block{0x8FFF}}, "")
	left := press(tetris.Left)
	drop := press(tetris.HardDrop)
	undo := press(tetris.Undo)
	hint := match.TetrisInput(tetris.Input{}, true)
	askHint := match.ConveyorInput(conveyor.Input{Move: conveyor.Move{Action: conveyor.AskHint}})
	fill := match.ConveyorInput(conveyor.Input{Move: conveyor.Move{
		Action: conveyor.Place, Block: 1, Part: conveyor.Part{Shape: conveyor.Bar}, At: forms.Point{X: 1},
	}})
	for name, c := range map[string]struct {
		setup  match.Setup
		inputs []match.Input
		ranked bool
	}{
		"undo in Zen":               {zen, []match.Input{drop, undo}, false},
		"nothing to undo in Zen":    {zen, []match.Input{undo}, true},
		"undo in HATETRIS":          {hatetris, []match.Input{left, undo}, true},
		"a hint in Zen":             {zen, []match.Input{hint}, false},
		"a hint between two pieces": {zen, []match.Input{drop, hint}, true},
		"a mode with no hints":      {marathon, []match.Input{hint}, true},
		"a hint on the belt":        {belt, []match.Input{askHint}, false},
		"a hint for a block on par": {belt, []match.Input{fill, askHint}, true},
	} {
		r := record(t, c.setup)
		for _, in := range c.inputs {
			r.Step([]match.Input{in})
		}
		want(t, name+": ranked", r.Ranked(), c.ranked)
		want(t, name+": its replay is unranked", r.Snapshot().Unranked, !c.ranked)
	}
}

func press(button tetris.Buttons) match.Input {
	return match.TetrisInput(tetris.Input{Pressed: button}, false)
}

func TestNothingIsPlayedAfterQuitting(t *testing.T) {
	r := record(t, match.TetrisSetup(tetris.Config{}))
	r.Step([]match.Input{{}})
	r.Quit()
	r.Step([]match.Input{press(tetris.HardDrop)})
	want(t, "result", r.Result(), match.Result{Ticks: 1, Reason: match.Quit})
	want(t, "reason in the replay", checkTetris(t, string(r.Snapshot().Format())).Reason, match.Quit)
}

func TestHoldingAButtonAllocatesNothing(t *testing.T) {
	r := record(t, match.TetrisSetup(tetris.Config{Mode: tetris.Zen}))
	inputs := []match.Input{match.TetrisInput(tetris.Input{Held: tetris.Left}, false)}
	want(t, "allocations in a tick", testing.AllocsPerRun(100, func() { r.Step(inputs) }), 0)
}
