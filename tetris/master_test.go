package tetris_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func master(level int, letters string) tetris.Config {
	return tetris.Config{Rules: tetris.Master, Level: &level, Queue: kinds(letters)}
}

func TestMasterShapes(t *testing.T) {
	wantStates(t, master(0, ""), 20, map[string]string{
		"T": ".../###/.#. .#./##./.#. .../.#./### .#./.##/.#.",
		"J": ".../###/..# .#./.#./##. .../#../### .##/.#./.#.",
		"L": ".../###/#.. ##./.#./.#. .../..#/### .#./.#./.##",
		"S": ".../.##/##. #../##./.#.",
		"Z": ".../##./.## ..#/.##/.#.",
		"I": "..../#### ..#./..#./..#./..#.",
		"O": "/.##/.##",
	})
}

func TestMasterKicks(t *testing.T) {
	for name, c := range map[string]struct{ board, before, turn, after string }{
		"right":            {"", "T L 0,0 0,1 0,2 1,1", "cw", "T 0 0,1 1,1 2,1 1,0"},
		"left":             {"", "T R 9,0 9,1 9,2 8,1", "ccw", "T 0 7,1 8,1 9,1 8,0"},
		"I never":          {"", "I R 9,0 9,1 9,2 9,3", "cw", "I R 9,0 9,1 9,2 9,3"},
		"centre column":    {"....#..... .......... ..........", "T 0 3,1 4,1 5,1 4,0", "cw", "T 0 3,1 4,1 5,1 4,0"},
		"side comes first": {"...#...... .......... ....#.....", "L 0 3,1 4,1 5,1 3,0", "cw", "L R 4,2 5,2 5,1 5,0"},
	} {
		p := start(t, tetris.Config{Rules: tetris.Master, Board: board(c.board), Piece: placed(c.before)})
		p.play(c.turn).wantAt(name, c.after)
	}
}

// wantMasterSpeed follows an I from its spawn to the floor. The speed is in 256ths of a row a tick.
func wantMasterSpeed(t *testing.T, level, speed int) {
	t.Helper()
	const spawnRow, perRow = 19, 256
	p := start(t, master(level, "I"))
	// The spawn counts as a tick of gravity.
	for ticks := 1; (ticks-1)*speed < spawnRow*perRow; ticks++ {
		now, _ := p.Piece()
		row := max(0, spawnRow-ticks*speed/perRow)
		want(t, fmt.Sprintf("row at level %d, tick %d", level, ticks), now.Cells[0].Y, row)
		p.play("1")
	}
}

func TestMasterGravityTable(t *testing.T) {
	steps := []struct{ level, speed int }{
		{0, 4}, {30, 6}, {35, 8}, {40, 10}, {50, 12}, {60, 16}, {70, 32}, {80, 48}, {90, 64}, {100, 80},
		{120, 96}, {140, 112}, {160, 128}, {170, 144}, {200, 4}, {220, 32}, {230, 64}, {233, 96}, {236, 128},
		{239, 160}, {243, 192}, {247, 224}, {251, 256}, {300, 512}, {330, 768}, {360, 1024}, {400, 1280},
		{420, 1024}, {450, 768}, {500, 5120},
	}
	for i, step := range steps {
		wantMasterSpeed(t, step.level, step.speed)
		if i > 0 {
			wantMasterSpeed(t, step.level-1, steps[i-1].speed)
		}
	}
	c := tetris.Config{Rules: tetris.Master, Gravity: tetris.TwentyG, Queue: kinds("I")}
	start(t, c).wantAt("20G", "I 0 3,0 4,0 5,0 6,0")
}

func TestMasterTimings(t *testing.T) {
	want(t, "lock", start(t, master(500, "O")).until(tetris.Locked, 0), 30)
	want(t, "a move does not reset it", start(t, master(500, "O")).play("10, left").until(tetris.Locked, 0), 19)
	ledge := master(500, "O")
	ledge.Board = board("#####.....")
	want(t, "a fall does", start(t, ledge).play("10, right").until(tetris.Locked, 0), 29)
	want(t, "soft drop locks at once", start(t, master(0, "O")).until(tetris.Locked, tetris.SoftDrop), 18)
	want(t, "entry", start(t, master(500, "O")).lockNow().until(tetris.Dealt, 0), 30)
	want(t, "clear", clearing(t, master(0, ""), 1).lockNow().until(tetris.Dealt, 0), 71)
	wantTicks(t, "repeat", start(t, master(0, "O")).ticksOf(tetris.Shifted, tetris.Left, 30), 1, 16, 17, 18)
	p := start(t, master(0, "OO")).lockNow()
	wantTicks(t, "charged during entry", p.ticksOf(tetris.Shifted, tetris.Left, 40), 31, 32, 33, 34)
}

func TestMasterInitialTurn(t *testing.T) {
	start(t, master(0, "OT")).lockNow().play("30 cw left").wantAt("held", "T R 4,18 4,19 4,20 3,19")
	start(t, master(0, "OT")).lockNow().play("cw, 29").wantAt("only tapped", "T 0 3,19 4,19 5,19 4,18")
}

func TestMasterLevels(t *testing.T) {
	for from, to := range map[int]int{0: 1, 98: 99, 99: 99, 599: 599, 997: 998, 998: 998} {
		want(t, fmt.Sprint("a spawn at ", from), start(t, master(from, "OO")).lockNow().play("30").Level(), to)
	}
	want(t, "a clear passes the stop", clearing(t, master(99, ""), 2).lockNow().Level(), 101)
	p := clearing(t, master(998, ""), 4).lockNow()
	want(t, "the end", fmt.Sprint(p.Level(), " ", p.Reason()), "999 goal")
	_, early := start(t, master(99, "")).Ghost()
	_, late := start(t, master(100, "")).Ghost()
	want(t, "ghost at level 99", early, true)
	want(t, "ghost at level 100", late, false)
}

func TestMasterScore(t *testing.T) {
	want(t, "single", clearing(t, master(10, ""), 1).play("30").Score(), 3)
	want(t, "with a tick of soft drop", clearing(t, master(10, ""), 4).lockNow().Score(), (4+1)*4*7)

	c := master(100, "I")
	c.Board = board(rowsOf(8, "#########."))
	c.Piece = placed("I R 9,0 9,1 9,2 9,3")
	p := start(t, c).play("30, 71 cw right, 200 +right")
	want(t, "combo and bravo", p.lastClear().Points, 28*4*13*4)
	want(t, "grade", fmt.Sprint(p.Score(), " ", p.Grade()), "6552 3")
}

func TestMasterGradesFollowTheScore(t *testing.T) {
	names := []string{"9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9"}
	from := []int64{
		0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12_000,
		16_000, 22_000, 30_000, 40_000, 52_000, 66_000, 82_000, 100_000, 120_000, math.MaxInt64,
	}
	// Each double empties the well, which is enough for every mark; only idling misses one.
	for idle, last := range map[int]string{0: "GM", 200: "S9"} {
		p := start(t, tetris.Config{Rules: tetris.Master, Gravity: tetris.NoGravity, Queue: manyOs()})
		grade := 0
		p.clearTwoLines()
		for p.Reason() == "" {
			for p.Score() >= from[grade+1] {
				grade++
			}
			want(t, fmt.Sprint("grade at ", p.Score()), p.Grade(), names[grade])
			p.play(fmt.Sprint(idle))
			p.clearTwoLines()
		}
		want(t, fmt.Sprint("last grade after ", p.Ticks(), " ticks"), p.Grade(), last)
	}
}
