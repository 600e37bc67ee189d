package tetris_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// wantStates turns each piece four times, and compares it with pictures whose top-left cell is at (3, top).
func wantStates(t *testing.T, c tetris.Config, top int, pictures map[string]string) {
	t.Helper()
	c.Gravity = tetris.NoGravity
	for letter, states := range pictures {
		c.Queue = kinds(letter)
		p := start(t, c)
		cycle := strings.Fields(states)
		for turn := range 5 {
			wanted := fmt.Sprintf("%s %c", letter, stateLetters[turn%4])
			for dy, row := range strings.Split(cycle[turn%len(cycle)], "/") {
				for dx, mark := range row {
					if mark == '#' {
						wanted += fmt.Sprintf(" %d,%d", 3+dx, top-dy)
					}
				}
			}
			p.wantAt(fmt.Sprint(letter, " after ", turn, " turns"), wanted)
			p.play("cw")
		}
	}
}

var srsStates = map[string]string{
	"T": ".#./### .#./.##/.#. .../###/.#. .#./##./.#.",
	"J": "#../### .##/.#./.#. .../###/..# .#./.#./##.",
	"L": "..#/### .#./.#./.## .../###/#.. ##./.#./.#.",
	"S": ".##/##. .#./.##/..# .../.##/##. #../##./.#.",
	"Z": "##./.## ..#/.##/.#. .../##./.## .#./##./#..",
	"I": "..../#### ..#./..#./..#./..#. ..../..../#### .#../.#../.#../.#..",
	"O": ".##/.##",
}

func TestModernShapesAndSpawn(t *testing.T) { wantStates(t, tetris.Config{}, 20, srsStates) }

func TestReferenceKicks(t *testing.T) {
	data, err := os.ReadFile("../../shared/data/srs-kicks.tsv")
	if err != nil {
		t.Skip("the outside reference data is not beside this checkout:", err)
	}
	cases := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	want(t, "cases", len(cases), 132)
	const (
		nameColumn = iota
		boardColumn
		kindColumn
		stateColumn
		cellsColumn
		turnColumn
		resultColumn
	)
	quarters := map[string]int{"cw": 1, "ccw": 3}
	for _, line := range cases {
		row := strings.Split(line, "\t")
		turn := row[turnColumn]
		before := placed(row[kindColumn] + " " + row[stateColumn] + " " + row[cellsColumn])
		p := start(t, tetris.Config{Mode: tetris.Zen, Board: board(row[boardColumn]), Piece: before}).play(turn)
		after := before
		if row[resultColumn] != "blocked" {
			after = placed(row[kindColumn] + " 0 " + row[resultColumn])
			after.State = (before.State + quarters[turn]) % 4
		}
		want(t, row[nameColumn], p.at(), spell(*after))
	}
}

func TestHalfTurnKicks(t *testing.T) {
	for before, after := range map[string]string{
		"T 0 3,0 4,0 5,0 4,1": "T 2 3,1 4,1 5,1 4,0",
		"T R 0,0 0,1 0,2 1,1": "T L 1,0 1,1 1,2 0,1",
		"T L 9,0 9,1 9,2 8,1": "T R 8,0 8,1 8,2 9,1",
	} {
		start(t, tetris.Config{Piece: placed(before)}).play("flip").wantAt(before, after)
	}
	roof := board("....#..... .......... .......... ..........")
	p := start(t, tetris.Config{Board: roof, Piece: placed("T 2 3,2 4,2 5,2 4,1")})
	p.play("flip").wantAt("under a roof", "T 0 3,1 4,1 5,1 4,2")
}

func TestModernGravity(t *testing.T) {
	for level := 1; level <= 15; level++ {
		p := start(t, tetris.Config{Level: &level, Piece: placed("O 0 4,38 5,38 4,39 5,39")})
		ticksARow := 60 * math.Pow(0.8-0.007*float64(level-1), float64(level-1))
		ticks := 0
		for now, _ := p.Piece(); now.Cells[0].Y > 9; now, _ = p.Piece() {
			p.play("1")
			ticks++
		}
		want(t, fmt.Sprint("ticks for 30 rows at level ", level), ticks, int(math.Ceil(30*ticksARow-1e-6)))
	}
}

const restingT = "T 0 3,0 4,0 5,0 4,1"

func TestLockDelay(t *testing.T) {
	resting := func() *player { return start(t, tetris.Config{Piece: placed(restingT)}) }
	want(t, "left alone", resting().until(tetris.Locked, 0), 30)
	want(t, "soft drop does not lock", resting().until(tetris.Locked, tetris.SoftDrop), 30)
	want(t, "after a move", resting().play("20, left").until(tetris.Locked, 0), 29)

	p := resting().play(strings.Repeat("left, 20, right, 20, ", 7) + "1")
	want(t, "pieces after fourteen moves", p.Stats().Pieces, 0)
	want(t, "pieces after the fifteenth", p.play("left").Stats().Pieces, 1)

	ledge := start(t, tetris.Config{Board: board("#####....."), Piece: placed("O 0 3,1 4,1 3,2 4,2")})
	ledge.play(strings.Repeat("left, right, ", 6) + "right, right, 3 soft")
	ledge.play(strings.Repeat("right, left, ", 7) + "1")
	want(t, "pieces after a new lowest row renews the moves", ledge.Stats().Pieces, 0)
}

func TestSpawnAfterLock(t *testing.T) {
	start(t, tetris.Config{Queue: kinds("TO")}).play("hard").wantAt("at once", "O 0 4,19 5,19 4,20 5,20")
	want(t, "after a clear", clearing(t, tetris.Config{}, 1).play("hard").until(tetris.Dealt, 0), 12)
	_, inPlay := clearing(t, tetris.Config{Mode: tetris.Sprint}, 1).play("hard").Piece()
	want(t, "dealt at once in Sprint", inPlay, true)
}

func TestAutoRepeat(t *testing.T) {
	with := func(das, arr tetris.Ticks, keep bool) *player {
		handling := tetris.Handling{DAS: das, ARR: arr, SoftDrop: 20, KeepDAS: keep}
		return start(t, tetris.Config{Queue: kinds("O"), Handling: &handling})
	}
	wantTicks(t, "default", queued(t, "O").ticksOf(tetris.Shifted, tetris.Left, 40), 1, 11, 13, 15)
	wantTicks(t, "DAS 4, ARR 6", with(4, 6, false).ticksOf(tetris.Shifted, tetris.Right, 40), 1, 5, 11, 17)
	with(3, 0, false).play("4 left").wantAt("ARR 0", "O 0 0,19 1,19 0,20 1,20")
	wantTicks(t, "DAS restarts", with(5, 1, false).play("9 left").ticksOf(tetris.Shifted, tetris.Right, 7), 1, 6, 7)
	wantTicks(t, "DAS is kept", with(5, 1, true).play("9 left").ticksOf(tetris.Shifted, tetris.Right, 3), 1, 2, 3)
}

func TestDropPoints(t *testing.T) {
	p := start(t, tetris.Config{Queue: kinds("O"), Level: new(1)}).play("30 soft")
	want(t, "ten rows of soft drop", p.Score(), 10)
	want(t, "and nine of hard drop", p.play("hard").Score(), 28)
	instant := tetris.Handling{DAS: 10, SoftDrop: tetris.InstantSoftDrop}
	p = start(t, tetris.Config{Queue: kinds("O"), Handling: &instant})
	p.play("soft").wantAt("instant", "O 0 4,0 5,0 4,1 5,1")
}

func TestHold(t *testing.T) {
	p := start(t, tetris.Config{Queue: kinds("TIOS")}).play("cw, left, hold")
	p.wantAt("the next piece comes", "I 0 3,19 4,19 5,19 6,19")
	p.play("hold").wantAt("only once", "I 0 3,19 4,19 5,19 6,19")
	p.play("hard, hold").wantAt("afresh", "T 0 3,19 4,19 5,19 4,20")

	p = start(t, tetris.Config{Queue: kinds("TIOS"), Hold: tetris.HoldNext}).play("hold")
	want(t, "swapped with next", fmt.Sprintf("%v %v", p.kind(), p.Next()), "I [T O S]")
	want(t, "each is dealt once", p.play("hard, hard").Stats().Dealt, [8]int{tetris.T: 1, tetris.I: 1, tetris.O: 1})
}

func TestModernLineScores(t *testing.T) {
	for lines, points := range []int64{0, 100, 300, 500, 800} {
		p := clearing(t, tetris.Config{Level: new(3)}, lines).play("hard")
		want(t, fmt.Sprint(lines, " lines"), p.Score(), 3*points)
	}
	for picture, c := range map[string]struct {
		piece  string
		points int64
	}{
		"###....###":                       {"I 0 3,0 4,0 5,0 6,0", 100 + 800},
		rowsOf(2, "####..####"):            {"O 0 4,0 5,0 4,1 5,1", 300 + 1200},
		"########.. #########. #########.": {"L L 8,2 9,2 9,1 9,0", 500 + 1800},
		rowsOf(4, "#########."):            {"I R 9,0 9,1 9,2 9,3", 800 + 2000},
	} {
		p := start(t, tetris.Config{Board: board(picture), Piece: placed(c.piece)}).play("hard")
		want(t, "empty well by "+c.piece, p.Score(), c.points)
	}
}

func TestSpins(t *testing.T) {
	for name, c := range map[string]struct {
		board, piece, turn string
		spin               tetris.Spin
		points             int64
	}{
		"zero":   {"...#...... .##...#### .###.#####", "T R 4,0 4,1 4,2 5,1", "cw", tetris.FullSpin, 400},
		"single": {"...#...... .##...#### ####.#####", "T R 4,0 4,1 4,2 5,1", "cw", tetris.FullSpin, 800},
		"double": {"...#...... ###...#### ####.#####", "T R 4,0 4,1 4,2 5,1", "cw", tetris.FullSpin, 1200},
		"triple": {
			"##........ #......... #.######## #..####### #.########",
			"T 0 1,3 2,3 3,3 2,4", "cw", tetris.FullSpin, 1600,
		},
		"last kick": {
			"##........ #......... #.#######. #..######. #..######.",
			"T 0 1,3 2,3 3,3 2,4", "cw", tetris.FullSpin, 400,
		},
		"mini":        {".########.", "T 0 0,1 1,1 2,1 1,2", "cw", tetris.MiniSpin, 100},
		"mini single": {".#########", "T 0 0,1 1,1 2,1 1,2", "cw", tetris.MiniSpin, 200},
		"mini double": {
			".#........ .......... #......... #..####### #.########",
			"T 2 0,3 1,3 2,3 1,2", "ccw", tetris.MiniSpin, 400,
		},
		"two corners": {"###...#### ####.#####", "T R 4,0 4,1 4,2 5,1", "cw", tetris.NoSpin, 300 + 1200},
	} {
		p := start(t, tetris.Config{Board: board(c.board), Piece: placed(c.piece)})
		got := p.play(c.turn + ", hard").lastClear()
		want(t, name, fmt.Sprint(got.Spin, got.Points), fmt.Sprint(c.spin, c.points))
	}
}

func TestBackToBackAndCombo(t *testing.T) {
	const tetrisAtRight = "cw, 30 right, hard, 12"
	p := start(t, tetris.Config{Board: board(rowsOf(12, "#########.")), Queue: kinds("III")})
	want(t, "first", p.play(tetrisAtRight).lastClear().Points, 800)
	want(t, "back to back, combo 1", p.play(tetrisAtRight).lastClear().Points, 1200+50)
	want(t, "with an empty well, at the level before", p.play(tetrisAtRight).lastClear().Points, 1200+100+3200)
	want(t, "level", p.Level(), 2)

	p = start(t, tetris.Config{Board: board(rowsOf(9, "#########.")), Queue: kinds("IOII")})
	p.play(tetrisAtRight).play("hard")
	want(t, "a piece between keeps the chain", p.play(tetrisAtRight).lastClear().Points, 1200)
	want(t, "a plain clear is not in it", p.play(tetrisAtRight).lastClear().Points, 100+50)
}

func TestModernToppingOut(t *testing.T) {
	p := start(t, tetris.Config{Board: board(rowsOf(19, "....##....")), Queue: kinds("OO")}).play("hard")
	want(t, "a spawn in the stack", p.Reason(), tetris.BlockOut)
	p = start(t, tetris.Config{Board: board(rowsOf(20, "######....")), Queue: kinds("OO")}).play("30 left, hard")
	want(t, "a lock above the well", p.Reason(), tetris.LockOut)
}

func TestBasic(t *testing.T) {
	basic := tetris.Config{Rules: tetris.Basic, Queue: kinds("TI")}
	wantStates(t, basic, 21, srsStates)
	wantTicks(t, "gravity", start(t, basic).ticksOf(tetris.Fell, 0, 130), 60, 120)
	start(t, basic).play("hard, hold").wantAt("no hard drop or hold", "T 0 3,20 4,20 5,20 4,21")
	want(t, "next", fmt.Sprintf("%v", start(t, basic).Next()), "[I]")
	_, ghost := start(t, basic).Ghost()
	want(t, "ghost", ghost, false)

	basic.Piece = placed(restingT)
	start(t, basic).play("cw").wantAt("no kick", restingT)
	want(t, "sticks when gravity finds it blocked", start(t, basic).until(tetris.Locked, 0), 60)
	want(t, "or a soft drop", start(t, basic).until(tetris.Locked, tetris.SoftDrop), 3)

	basic.Board = board(rowsOf(4, "#########."))
	basic.Piece = placed("I R 9,0 9,1 9,2 9,3")
	p := start(t, basic).lockNow()
	want(t, "no bonus", p.Score(), 800)
	p.wantAt("no delay", "T 0 3,20 4,20 5,20 4,21")
}
