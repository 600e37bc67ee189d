package tetris_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// This file holds what docs/tetris.md says that each rule set pays for a drop.

func TestWhatADropOfTenRowsPays(t *testing.T) {
	for rules, points := range map[tetris.Rules]struct{ soft, hard int64 }{
		tetris.Modern:   {10, 20},
		tetris.Basic:    {10, 20},
		tetris.Classic:  {10, 0},
		tetris.Master:   {0, 0},
		tetris.Hatetris: {0, 0},
	} {
		lowest, highest := rules.Levels()
		for _, level := range []int{lowest, min(highest, 2)} {
			c := tetris.Config{Rules: rules, Level: &level, HardDrop: new(true)}
			c.Piece = placed("O 0 4,10 5,10 4,11 5,11")
			what := fmt.Sprintf("%s at level %d, ", rules, level)
			want(t, what+"soft", start(t, c).lockNow().Score(), points.soft)
			want(t, what+"hard", start(t, c).play("hard").Score(), points.hard)
		}
	}
}

func TestBasicLineScores(t *testing.T) {
	for lines, points := range []int64{0, 100, 300, 500, 800} {
		p := clearing(t, tetris.Config{Rules: tetris.Basic, Level: new(3)}, lines).lockNow()
		want(t, fmt.Sprint(lines, " lines"), p.Score(), 3*points)
	}
}
