package replay_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// recordGames returns the rows of the outside reference data.
func recordGames(t testing.TB) (games [][]string) {
	data, err := os.ReadFile("../../../shared/data/hatetris-replays.tsv")
	if err != nil {
		t.Skip("the outside reference data is not beside this checkout:", err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		games = append(games, strings.Split(line, "\t"))
	}
	return games
}

func TestRecordGames(t *testing.T) {
	for _, game := range recordGames(t) {
		report := check(t, game[5])
		var masks []string
		for _, row := range append(make([]string, tetris.VisibleRows-len(report.Board)), report.Board...) {
			mask := 0
			for x := range row {
				mask |= strings.Count(row[x:x+1], "#") << x
			}
			masks = append(masks, fmt.Sprint(mask))
		}
		name := game[0] + " in " + game[1]
		got := fmt.Sprint(report.Score, " ", report.Dealt, " ", strings.Join(masks, ","))
		want(t, name, got, game[0]+" "+game[3]+" "+game[4])
		want(t, name+", from our own code", fmt.Sprint(check(t, report.Code).Board), fmt.Sprint(report.Board))
	}
}

func TestFourSpellings(t *testing.T) {
	for _, code := range []string{"DDDRUD", "A9E", " a9 e#\n", "𤺤", "ਹԇ"} {
		report := check(t, code)
		want(t, code, fmt.Sprint(report.Ticks, " ", report.Code), "6 ਹԇ")
	}
}

func TestCodeOfAPlayedGameLeavesOutWhatWasUndone(t *testing.T) {
	for seed := range 60 {
		chance := rng.Source(seed)
		setup := replay.Setup{Game: replay.Tetris, Tetris: tetris.Config{Rules: tetris.Hatetris}}
		live, _ := replay.Record(setup, time.Unix(0, 0))
		for !live.Over() {
			held := replay.Buttons(chance.Below(512) & int(chance.Next()))
			live.Step(replay.Input{Held: held, Pressed: tetris.SoftDrop * replay.Buttons(chance.Below(2))})
		}
		played := check(t, string(live.Snapshot().Format()))
		shared := check(t, played.Code)
		got := fmt.Sprint(shared.Over, shared.Dealt, shared.Board)
		want(t, "game", got, fmt.Sprint(true, played.Dealt, played.Board))
	}
}

// BenchmarkRecordGame reports the time for each piece of the longest outside game, moves and choice together.
func BenchmarkRecordGame(b *testing.B) {
	var longest []string
	for _, game := range recordGames(b) {
		if longest == nil || len(game[3]) > len(longest[3]) {
			longest = game
		}
	}
	for b.Loop() {
		check(b, longest[5])
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(longest[3])), "µs/piece")
}
