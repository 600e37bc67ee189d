package codes_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// A recordGame is a row of the outside reference data.
type recordGame struct {
	name, code string
	// score, dealt and well are how it ends. The well is a number for each row, with a bit for each cell.
	score, dealt, well string
}

// recordGames returns them all or, in a short run, the first few.
func recordGames(t testing.TB) (games []recordGame) {
	data, err := os.ReadFile("../../../shared/data/hatetris-replays.tsv")
	if err != nil {
		t.Skip("the outside reference data is not beside this checkout:", err)
	}
	_, rows, _ := strings.Cut(strings.TrimSpace(string(data)), "\n")
	for row := range strings.SplitSeq(rows, "\n") {
		cells := strings.Split(row, "\t")
		games = append(games, recordGame{
			name: cells[0] + " in " + cells[1], score: cells[0], dealt: cells[3], well: cells[4], code: cells[5],
		})
	}
	if testing.Short() {
		return games[:min(len(games), 4)]
	}
	return games
}

// wellOf writes a board as a recordGame has it.
func wellOf(board []string) string {
	masks := slices.Repeat([]string{"0"}, tetris.VisibleRows-len(board))
	for _, row := range board {
		mask := 0
		for x, cell := range row {
			if cell == '#' {
				mask |= 1 << x
			}
		}
		masks = append(masks, fmt.Sprint(mask))
	}
	return strings.Join(masks, ",")
}

func TestRecordGames(t *testing.T) {
	for _, game := range recordGames(t) {
		report := checkTetris(t, game.code)
		want(t, game.name+": score", fmt.Sprint(report.Score), game.score)
		want(t, game.name+": pieces", report.Dealt, game.dealt)
		want(t, game.name+": well", wellOf(report.Board), game.well)
		want(t, game.name+": well from our own code", wellOf(checkTetris(t, report.Code).Board), game.well)
	}
}

func TestFourSpellings(t *testing.T) {
	for _, code := range []string{"DDDRUD", "A9E", " a9 e#\n", "𤺤", "ਹԇ"} {
		report := checkTetris(t, code)
		want(t, code, fmt.Sprint(report.Ticks, " ", report.Code), "6 ਹԇ")
	}
}

func TestCodeOfAPlayedGameLeavesOutWhatWasUndone(t *testing.T) {
	const anyButtons = 2 * int(tetris.Undo)
	games := 60
	if testing.Short() {
		games = 10
	}
	for seed := range games {
		chance := rng.Source(seed)
		live := record(t, match.TetrisSetup(tetris.Config{Rules: tetris.Hatetris}))
		for !live.Over() {
			// Each button is down one time in four.
			in := tetris.Input{Held: tetris.Buttons(chance.Below(anyButtons) & int(chance.Next()))}
			if chance.Below(2) == 1 {
				in.Pressed = tetris.SoftDrop
			}
			live.Step([]match.Input{match.TetrisInput(in, false)})
		}
		played := checkTetris(t, string(live.Snapshot().Format()))
		shared := checkTetris(t, played.Code)
		got := fmt.Sprint(shared.Over, shared.Dealt, shared.Board)
		want(t, "game", got, fmt.Sprint(true, played.Dealt, played.Board))
	}
}

// BenchmarkRecordGame reports the time for each piece of the longest outside game, moves and choice together.
func BenchmarkRecordGame(b *testing.B) {
	var longest recordGame
	for _, game := range recordGames(b) {
		if len(game.dealt) > len(longest.dealt) {
			longest = game
		}
	}
	for b.Loop() {
		check(b, longest.code)
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(longest.dealt)), "µs/piece")
}
