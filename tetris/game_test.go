package tetris_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

func TestGoals(t *testing.T) {
	for mode, lines := range map[tetris.Mode]int{tetris.Marathon: 150, tetris.Sprint: 40} {
		p := start(t, tetris.Config{Rules: tetris.Basic, Mode: mode, Gravity: tetris.NoGravity, Queue: manyOs()})
		for p.Reason() == "" {
			p.clearTwoLines()
		}
		want(t, string(mode), fmt.Sprint(p.Reason(), " ", p.Lines()), fmt.Sprint("goal ", lines))
	}
	p := start(t, tetris.Config{Mode: tetris.Ultra, Gravity: tetris.NoGravity}).play("8000")
	want(t, "ultra", fmt.Sprint(p.Reason(), " ", p.Ticks()), "time 7200")

	want(t, "garbage rows", start(t, tetris.Config{Mode: tetris.Dig}).GarbageLeft(), 10)
	p = start(t, tetris.Config{Mode: tetris.Dig, Board: board("###....###"), Queue: kinds("I")}).play("hard")
	want(t, "dig", p.Reason(), tetris.GoalReached)
}

func TestZen(t *testing.T) {
	p := start(t, tetris.Config{Mode: tetris.Zen, Queue: kinds("OT")}).play("1000")
	p.wantAt("no gravity", "O 0 4,19 5,19 4,20 5,20")
	p.play("1000 soft").wantAt("no lock timer", "O 0 4,0 5,0 4,1 5,1")
	p.play("hard, left, undo").wantAt("undo", "O 0 4,19 5,19 4,20 5,20")
	want(t, "score, height and next", fmt.Sprint(p.Score(), p.Height(), p.Next()[0]), "0 0 T")
	want(t, "undo during a clear", clearing(t, tetris.Config{Mode: tetris.Zen}, 2).play("hard, 3, undo").Lines(), 0)
	weightless := tetris.Config{Gravity: tetris.NoGravity, Piece: placed(restingT)}
	want(t, "gravity none keeps the timer", start(t, weightless).until(tetris.Locked, 0), 30)
	want(t, "no undo elsewhere", start(t, tetris.Config{}).play("hard, undo").Stats().Pieces, 1)
}

func TestCustomRules(t *testing.T) {
	c := tetris.Config{
		EntryDelay: new(tetris.Ticks(7)),
		ClearDelay: new(tetris.Ticks(3)),
		LockDelay:  new(tetris.Ticks(9)),
	}
	want(t, "lock delay", clearing(t, c, 1).until(tetris.Locked, 0), 9)
	want(t, "entry and clear", clearing(t, c, 1).lockNow().until(tetris.Dealt, 0), 10)

	c = tetris.Config{Kicks: new(false), Piece: placed(restingT)}
	start(t, c).play("cw").wantAt("no kicks", restingT)

	c = tetris.Config{LockReset: tetris.ResetNever, Piece: placed(restingT)}
	want(t, "no reset", start(t, c).play("10, left").until(tetris.Locked, 0), 19)

	c = tetris.Config{Rules: tetris.Classic, HardDrop: new(true)}
	want(t, "hard drop in Classic", start(t, c).play("hard").Stats().Pieces, 1)

	c = tetris.Config{Gravity: tetris.NESGravity}
	want(t, "the NES curve from Modern's first level", start(t, c).until(tetris.Fell, 0), 48)
}

func TestEfficiency(t *testing.T) {
	for script, efficient := range map[string]int{
		"hard":                         1,
		"30 left, hard":                1,
		"left, left, left, hard":       0,
		"30 left, right, hard":         1,
		"left, right, hard":            0,
		"cw, cw, cw, hard":             0,
		"flip, hard":                   1,
		"ccw, 30 right, 80 soft, hard": 1,
	} {
		want(t, script, start(t, tetris.Config{Queue: kinds("T")}).play(script).Stats().Efficient, efficient)
	}
	tuck := tetris.Config{Queue: kinds("O"), Board: board("####...... .......... ..........")}
	want(t, "a tuck", start(t, tuck).play("60 soft, 20 left, hard").Stats().Efficient, 1)
	want(t, "a slow tuck", start(t, tuck).play("60 soft, left, left, left, left, hard").Stats().Efficient, 0)
}

// listed joins names as an error message does.
func listed[Name ~string](names []Name) string {
	var words []string
	for _, name := range names {
		words = append(words, string(name))
	}
	return strings.Join(words, ", ")
}

func TestBadConfigNamesTheValidValues(t *testing.T) {
	for message, c := range map[string]tetris.Config{
		listed(tetris.Modern.Values()):            {Rules: "nes"},
		"under master rules; choose from endless": {Rules: tetris.Master, Mode: tetris.Sprint},
		"from 1 to 15":                        {Level: new(0)},
		"from 0 to 19":                        {Rules: tetris.Classic, Level: new(20)},
		"das 0":                               {Handling: &tetris.Handling{}},
		"not the shape":                       {Piece: placed("T R 3,0 4,0 5,0 4,1")},
		"overlaps":                            {Piece: placed(restingT), Board: board("....#.....")},
		"outside":                             {Piece: placed("O 0 90,0 91,0 90,1 91,1")},
		"41 rows":                             {Board: board(rowsOf(41, "#........."))},
		"not a piece":                         {Queue: []tetris.Kind{tetris.Garbage}},
		listed(tetris.BagRandomizer.Values()): {Randomizer: "dice"},
	} {
		_, err := tetris.New(c)
		if cause, ok := errors.AsType[*tetris.ConfigError](err); !ok || !strings.Contains(cause.Error(), message) {
			t.Errorf("got %v, want an error with %q", err, message)
		}
	}
}

func pick[T any](chance *rng.Source, values []T) T { return values[chance.Below(len(values))] }

// maybe returns the value one time in three, and otherwise the zero value.
func maybe[T any](chance *rng.Source, value T) (chosen T) {
	if chance.Below(3) == 0 {
		return value
	}
	return chosen
}

func randomConfig(chance *rng.Source) tetris.Config {
	c := tetris.Config{
		Rules:      pick(chance, tetris.Modern.Values()),
		Seed:       fmt.Sprint(chance.Next()),
		Gravity:    maybe(chance, pick(chance, tetris.NoGravity.Values())),
		Randomizer: maybe(chance, pick(chance, tetris.BagRandomizer.Values())),
		Turning:    maybe(chance, pick(chance, tetris.SRSTurning.Values())),
		Hold:       maybe(chance, pick(chance, tetris.HoldOff.Values())),
		LockReset:  maybe(chance, pick(chance, tetris.ResetNever.Values())),
		LockDelay:  maybe(chance, new(tetris.Ticks(chance.Below(3)))),
		EntryDelay: maybe(chance, new(tetris.Ticks(chance.Below(3)))),
		Previews:   maybe(chance, new(chance.Below(tetris.MaxPreviews+1))),
		Kicks:      maybe(chance, new(true)),
		HardDrop:   maybe(chance, new(true)),
	}
	c.Mode = pick(chance, c.Rules.Modes())
	return c
}

// randomInput holds each button on one tick in four, and presses it anew on one in eight.
func randomInput(chance *rng.Source) tetris.Input {
	bits := chance.Next()
	held := bits & (bits >> 10)
	pressed := (bits >> 20) & (bits >> 30) & (bits >> 40)
	return tetris.Input{Held: tetris.Buttons(held), Pressed: tetris.Buttons(pressed)}
}

func filledCells(g *tetris.Game) (cells int) {
	for y := range tetris.MaxRows {
		for _, kind := range g.Row(y) {
			if kind != tetris.None {
				cells++
			}
		}
	}
	return cells
}

// Any options and any buttons: no crash, every cell accounted for, and a clone plays alike.
func TestRandomGames(t *testing.T) {
	games := 1500
	if testing.Short() {
		games = 200
	}
	chance := new(rng.New("random games"))
	for range games {
		c := randomConfig(chance)
		g := start(t, c).Game
		twin := g.Clone()
		garbageCells := (tetris.Width - 1) * g.GarbageLeft()
		for range 600 {
			in := randomInput(chance)
			wanted := g.Step(in)
			got := twin.Step(in)
			if len(got) != len(wanted) || twin.Stats() != g.Stats() {
				t.Fatalf("a clone under %+v: got %v and %v, want %v and %v", c, got, twin.Stats(), wanted, g.Stats())
			}
		}
		cells := filledCells(g)
		due := garbageCells + 4*g.Stats().Pieces - tetris.Width*g.Lines()
		if cells > due || cells < due && !tetris.LosesHighCells(g) {
			t.Fatalf("%d cells, want %d, under %+v", cells, due, c)
		}
	}
}

func TestStepDoesNotAllocate(t *testing.T) {
	// The pieces are spread over the floor, so that the game goes on.
	var inputs []tetris.Input
	for _, taps := range []int{4, 2, 0} {
		for range taps {
			inputs = append(inputs, tetris.Input{}, tetris.Input{Held: tetris.Left})
		}
		for range 100 {
			inputs = append(inputs, tetris.Input{Held: tetris.SoftDrop})
		}
	}
	for _, rules := range tetris.Modern.Values() {
		g := start(t, tetris.Config{Rules: rules}).play("hold cw left soft hard").Game
		if g.Buttons().Has(tetris.Undo) || !g.Traits().CanPreview {
			continue // undo and the worst randomizer have to keep the game's past
		}
		allocations := testing.AllocsPerRun(1, func() {
			for _, in := range inputs[:300] {
				g.Step(in)
			}
		})
		want(t, string(rules)+" allocations", allocations, 0)
		if pieces := g.Stats().Pieces; pieces <= 3 {
			t.Errorf("%s: got %d pieces locked, want more than 3", rules, pieces)
		}
	}
}

func TestPerft(t *testing.T) {
	for queue, counts := range map[string][]uint64{
		"IOLJSZ": {17, 153, 5266, 188374, 3497187, 67002200},
		"TIOLJS": {34, 600, 5578, 201082, 7451934, 142203595},
		"IIIIII": {17, 289, 5069, 92025, 1725571, 33325345},
	} {
		if testing.Short() {
			counts = counts[:4]
		}
		t.Run(queue, func(t *testing.T) {
			t.Parallel()
			for i, count := range counts {
				want(t, queue[:i+1], tetris.Perft(kinds(queue[:i+1])), count)
			}
		})
	}
}
