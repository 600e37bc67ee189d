package tetris_test

import (
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func TestHatetrisShapes(t *testing.T) {
	wantStates(t, tetris.Config{Rules: tetris.Hatetris}, 19, map[string]string{
		"S": "/..##/.##. /.#../.##./..#. /.##./##.. .#../.##./..#.",
		"I": "/#### ..#./..#./..#./..#. //#### .#../.#../.#../.#..",
		"O": "/.##./.##.",
	})
}

func TestHatetrisMoves(t *testing.T) {
	hatetris := tetris.Config{Rules: tetris.Hatetris}
	const spawned = "S 0 5,18 6,18 4,17 5,17"
	start(t, hatetris).play("1000, ccw, flip, hard, hold").wantAt("no gravity and no other buttons", spawned)
	p := start(t, hatetris).play("left, soft, undo")
	p.wantAt("undo takes back a move", "S 0 4,18 5,18 3,17 4,17")
	p.play("undo, undo").wantAt("and stops at the start", spawned)
	want(t, "a held key locks one piece", p.play("500 soft").Stats().Pieces, 1)
	p.wantAt("and leaves the next alone", spawned)
	want(t, "undo takes back a lock", p.play("undo").Height(), 0)
}

func TestHatetrisBar(t *testing.T) {
	c := tetris.Config{
		Rules: tetris.Hatetris,
		Board: board("#########. " + rowsOf(13, ".#########")),
		Piece: placed("I R 9,13 9,14 9,15 9,16"),
	}
	p := start(t, c).lockNow()
	want(t, "lines from above the bar", p.Lines(), 0)
	want(t, "reason", p.Reason(), tetris.LockOut)
	want(t, "a line is a point", clearing(t, tetris.Config{Rules: tetris.Hatetris}, 3).lockNow().Score(), 3)
}

func TestWorstWorksUnderAnyRules(t *testing.T) {
	for _, rules := range tetris.Modern.Values() {
		// S could clear this line; Z is the first that cannot.
		p := start(t, tetris.Config{Rules: rules, Randomizer: tetris.WorstRandomizer, Board: board("#########.")})
		want(t, string(rules), p.kind(), tetris.Z)
		want(t, "previews", len(p.Next()), 0)
	}
}
