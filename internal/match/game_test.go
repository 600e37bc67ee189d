package match_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

// oneBar is a block whose only hole takes a bar.
const oneBar conveyor.Block = 0x8FFF

var fillOneBar = conveyor.Move{
	Action: conveyor.Place, Block: 1, Part: conveyor.Part{Shape: conveyor.Bar}, At: forms.Point{X: 1},
}

// A sample is a game of one kind, and an input that gets something done in it.
type sample struct {
	setup match.Setup
	input match.Input
}

var samples = map[match.Kind]sample{
	match.TetrisKind: {
		match.TetrisSetup(tetris.Config{}),
		match.TetrisInput(tetris.Input{Pressed: tetris.HardDrop}, false),
	},
	match.ConveyorKind: {
		match.ConveyorSetup(conveyor.Config{Pack: []conveyor.Block{oneBar}}, ""),
		match.ConveyorInput(conveyor.Input{Move: fillOneBar, Rush: true}),
	},
	match.DuelKind: {match.DuelSetup(match.Person), match.ConveyorInput(conveyor.Input{Rush: true, RushAnew: true})},
}

func start(t *testing.T, setup match.Setup) match.Game {
	t.Helper()
	game, err := setup.Start()
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func play(game match.Game, in match.Input, ticks int) {
	for range ticks {
		game.Step([]match.Input{in, {}}[:game.Seats()])
	}
}

func forEachKind(t *testing.T, test func(t *testing.T, game match.Game, in match.Input)) {
	for _, kind := range match.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			sample, found := samples[kind]
			if !found {
				t.Fatal("the kind has no sample game")
			}
			test(t, start(t, sample.setup), sample.input)
		})
	}
}

func stateOf(game match.Game) string {
	return fmt.Sprint(game.Result(), game.Hash(), game.Counts(), game.Pace())
}

func TestClonePlaysOnWithoutChangingItsGame(t *testing.T) {
	forEachKind(t, func(t *testing.T, game match.Game, in match.Input) {
		play(game, match.Input{}, 3*match.Second)
		before := stateOf(game)
		clone := game.Clone()
		play(clone, in, 10*match.Second)
		want(t, "the game after its clone has played", stateOf(game), before)
		play(game, in, 10*match.Second)
		want(t, "the game after the same inputs", stateOf(game), stateOf(clone))
	})
}

func TestGameThatIsOverStandsStill(t *testing.T) {
	forEachKind(t, func(t *testing.T, game match.Game, in match.Input) {
		play(game, in, 120*match.Second)
		want(t, "over", game.Result().Over(), true)
		before := stateOf(game)
		play(game, in, match.Second)
		want(t, "state", stateOf(game), before)
	})
}

func TestPaceHasEachSecondThatHasBegun(t *testing.T) {
	forEachKind(t, func(t *testing.T, game match.Game, _ match.Input) {
		want(t, "seconds at the start", len(game.Pace()), 0)
		play(game, match.Input{}, match.Second)
		want(t, "seconds after one", len(game.Pace()), 1)
		play(game, match.Input{}, 1)
		want(t, "seconds a tick later", len(game.Pace()), 2)
	})
}

func TestCountsStartBlank(t *testing.T) {
	forEachKind(t, func(t *testing.T, game match.Game, _ match.Input) {
		want(t, "counts", fmt.Sprint(game.Counts()), fmt.Sprint(match.BlankCounts(game.Setup().Kind())))
	})
}

func TestInputReadsBackFromItsWords(t *testing.T) {
	forEachKind(t, func(t *testing.T, game match.Game, in match.Input) {
		in = in.After(0)
		words := game.Setup().Words()
		// After a line that held the same buttons, each press has to be marked.
		text := words.Append(nil, in, in.Held)
		read, err := words.Read(match.Line(text))
		want(t, "error", err, nil)
		want(t, "input from"+string(text), read.After(in.Held), in)
	})
}

func TestHelpIsAllowedOnlyInModesThatHaveIt(t *testing.T) {
	undoAndHint := match.TetrisInput(tetris.Input{Pressed: tetris.Undo}, true)
	want(t, "in Marathon", start(t, tetrisWith(t, "mode marathon")).Allowed(undoAndHint), match.Input{})
	want(t, "in Zen", start(t, tetrisWith(t, "mode zen")).Allowed(undoAndHint), undoAndHint)

	undo := match.ConveyorInput(conveyor.Input{Move: conveyor.Move{Action: conveyor.Undo}})
	want(t, "in Arcade", start(t, samples[match.ConveyorKind].setup).Allowed(undo), match.Input{})
	want(t, "in Puzzles", start(t, puzzles(oneBar)).Allowed(undo), undo)
}

func puzzles(blocks ...conveyor.Block) match.Setup {
	return match.ConveyorSetup(conveyor.Config{Mode: conveyor.Puzzles, Pack: blocks}, "Mine")
}

func TestPuzzlesLeftStartWithTheOneInHand(t *testing.T) {
	const faucet conveyor.Block = 0x8D73
	game, _ := start(t, puzzles(oneBar, faucet)).(*match.Conveyor)
	play(game, match.ConveyorInput(conveyor.Input{Move: fillOneBar}), 1)
	left, ok := game.PuzzlesLeft()
	if !ok {
		t.Fatalf("got no puzzles at %v, want one", game.Result())
	}
	config, title, _ := match.ConveyorConfig(left)
	want(t, "puzzles", fmt.Sprint(config.Pack), fmt.Sprint([]conveyor.Block{faucet}))
	want(t, "title", title, "Mine")
	want(t, "blocks judged", len(game.History.Blocks), 1)
}

func TestTraits(t *testing.T) {
	for name, c := range map[string]struct {
		setup  match.Setup
		traits match.Traits
	}{
		"Marathon": {tetrisWith(t, "mode marathon"), match.Traits{}},
		"Sprint":   {tetrisWith(t, "mode sprint"), match.Traits{Race: true}},
		"Zen":      {tetrisWith(t, "mode zen"), match.Traits{Undo: true, Hints: true, Untimed: true}},
		"HATETRIS": {tetrisWith(t, "rules hatetris"), match.Traits{Undo: true, Untimed: true}},
		"Classic":  {tetrisWith(t, "rules classic"), match.Traits{Console: true}},
		"a queue":  {match.TetrisSetup(tetris.Config{Queue: []tetris.Kind{tetris.I}}), match.Traits{Staged: true}},
		"Puzzles":  {puzzles(oneBar), match.Traits{Undo: true, Hints: true, Untimed: true, Puzzles: true}},
	} {
		c.traits.QuickRestart = c.setup.Kind() == match.TetrisKind
		want(t, name+"'s Setup", c.setup.Traits(), c.traits)
		want(t, name+"'s Game", start(t, c.setup).Traits(), c.traits)
	}
}
