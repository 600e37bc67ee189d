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
	b := Bot{Rest: rest}
	for g.Reason() == "" && !enough(g) {
		g.Step(b.Next(g))
	}
	t.Logf("%s %s seed %q: %d lines, level %d, %d points, grade %q, %q after %d ticks",
		c.Rules, c.Mode, c.Seed, g.Lines(), g.Level(), g.Score(), g.Grade(), g.Reason(), g.Ticks())
	return g
}

func never(*tetris.Game) bool { return false }

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("each game takes a second or more")
	}
}

func TestFinishesMarathon(t *testing.T) {
	skipIfShort(t)
	for seed := range 20 {
		rest := 0
		if seed%2 == 1 {
			rest = 4
		}
		g := play(t, tetris.Config{Seed: fmt.Sprint(seed)}, rest, never)
		if g.Reason() != tetris.GoalReached {
			t.Errorf("seed %d ended by %s, want %s", seed, g.Reason(), tetris.GoalReached)
		}
	}
}

func TestClearsAHundredLinesOfClassic(t *testing.T) {
	seeds := 5
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		c := tetris.Config{Rules: tetris.Classic, Level: new(9), Seed: fmt.Sprint(seed)}
		g := play(t, c, 4, func(g *tetris.Game) bool { return g.Lines() >= 100 })
		if g.Lines() < 100 {
			t.Errorf("seed %d cleared %d lines, want 100", seed, g.Lines())
		}
	}
}

func TestReachesLevel500InMaster(t *testing.T) {
	skipIfShort(t)
	for seed := range 5 {
		g := play(t, tetris.Config{Rules: tetris.Master, Seed: fmt.Sprint(seed)}, 0, never)
		if g.Level() < 500 {
			t.Errorf("seed %d reached level %d, want 500", seed, g.Level())
		}
	}
}

// linesExpected is ten, unless the goal ends the game sooner.
func linesExpected(goal tetris.Goal) int {
	const timeForALine = 12 * tetris.Second
	lines := 10
	for _, limit := range []int{goal.Lines, goal.Garbage, int(goal.Time / timeForALine)} {
		if limit > 0 {
			lines = min(lines, limit)
		}
	}
	return lines
}

func TestPlaysEveryRuleSetAndMode(t *testing.T) {
	enough := func(g *tetris.Game) bool { return g.Lines() >= 12 || g.Ticks() > 30_000 }
	for _, rules := range tetris.Modern.Values() {
		for _, mode := range rules.Modes() {
			g := play(t, tetris.Config{Rules: rules, Mode: mode}, 2, enough)
			wanted := linesExpected(g.Goal())
			pieces := g.Stats().Pieces
			// Against a randomizer that picks each piece to suit the stack, it is enough to last a while.
			heldOut := !g.Traits().CanPreview && pieces >= 20
			if g.Lines() < wanted && !heldOut {
				t.Errorf("%s %s: got %d lines from %d pieces, want %d", rules, mode, g.Lines(), pieces, wanted)
			}
		}
	}
}
