package bot

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func play(t *testing.T, c tetris.Config, rest int, enough func(*tetris.Game) bool) *tetris.Game {
	t.Helper()
	g, err := tetris.New(c)
	if err != nil {
		t.Fatal(err)
	}
	for b := (Bot{Rest: rest}); g.Reason() == "" && !enough(g); {
		g.Step(b.Next(g))
	}
	t.Logf("%s %s seed %q: %d lines, level %d, %d points, grade %q, %q after %d ticks",
		c.Rules, c.Mode, c.Seed, g.Lines(), g.Level(), g.Score(), g.Grade(), g.Reason(), g.Ticks())
	return g
}

func never(*tetris.Game) bool { return false }

func TestFinishesMarathon(t *testing.T) {
	for seed := range 20 {
		if g := play(t, tetris.Config{Seed: fmt.Sprint(seed)}, seed%2*4, never); g.Reason() != tetris.GoalReached {
			t.Errorf("seed %d ended by %s", seed, g.Reason())
		}
	}
}

func TestClearsAHundredLinesOfClassic(t *testing.T) {
	for seed := range 5 {
		c := tetris.Config{Rules: tetris.Classic, Level: new(9), Seed: fmt.Sprint(seed)}
		if g := play(t, c, 4, func(g *tetris.Game) bool { return g.Lines() >= 100 }); g.Lines() < 100 {
			t.Errorf("seed %d cleared %d lines", seed, g.Lines())
		}
	}
}

func TestReachesLevel500InMaster(t *testing.T) {
	for seed := range 5 {
		if g := play(t, tetris.Config{Rules: tetris.Master, Seed: fmt.Sprint(seed)}, 0, never); g.Level() < 500 {
			t.Errorf("seed %d reached level %d", seed, g.Level())
		}
	}
}

func TestPlaysEveryRuleSetAndMode(t *testing.T) {
	for _, rules := range tetris.Modern.Values() {
		for _, mode := range rules.Modes() {
			g := play(t, tetris.Config{Rules: rules, Mode: mode}, 2, func(g *tetris.Game) bool { return g.Lines() >= 12 || g.Ticks() > 30_000 })
			if g.Lines() < 10 && (rules != tetris.Hatetris || g.Stats().Pieces < 20) {
				t.Errorf("%s %s: %d lines from %d pieces", rules, mode, g.Lines(), g.Stats().Pieces)
			}
		}
	}
}

func TestHintClearsFourLines(t *testing.T) {
	const x = tetris.Garbage
	row := [tetris.Width]tetris.Kind{x, x, x, x, x, x, x, x, x}
	g, err := tetris.New(tetris.Config{Mode: tetris.Zen, Queue: []tetris.Kind{tetris.I}, Board: [][tetris.Width]tetris.Kind{row, row, row, row}})
	if err != nil {
		t.Fatal(err)
	}
	if hint, _ := Hint(g); hint.Cells[3] != (tetris.Cell{X: 9}) {
		t.Errorf("the hint is %v", hint)
	}
}
