package challenge_test

import (
	"bytes"
	"compress/flate"
	"flag"
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

var sizeGames = flag.Int("size-games", 1, "how many games of each sort to measure the codes of")

// page is as long as the address of a site is likely to be.
const page = "https://a-long-name-of-a-user.example.com/conveyor/"

// deflatedLength is how long a code would be if it were only the replay's text, deflated.
func deflatedLength(t *testing.T, r *replay.Replay) int {
	var data bytes.Buffer
	w := must(flate.NewWriter(&data, flate.BestCompression))
	must(w.Write(r.WithRuns(r.Runs()).Format()))
	want(t, "closing", w.Close(), nil)
	return data.Len() * 11 / 8
}

func TestFiveMinutesFitInAChat(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays long games")
	}
	belt := func(mode conveyor.Mode) func(string) match.Setup {
		return func(seed string) match.Setup { return conveyorSetup(mode, 2, seed) }
	}
	well := func(rules tetris.Rules, mode tetris.Mode) func(string) match.Setup {
		return func(seed string) match.Setup { return tetrisSetup(rules, mode, seed) }
	}
	for _, c := range []struct {
		setup func(seed string) match.Setup
		think int
	}{
		{belt(conveyor.Arcade), 60},
		{belt(conveyor.Zen), 30},
		{belt(conveyor.Contract), 90},
		{belt(conveyor.Orders), 120},
		{well(tetris.Classic, tetris.Endless), 20},
		{well(tetris.Modern, tetris.Zen), 26},
		{well(tetris.Modern, tetris.Zen), 8},
		{well(tetris.Modern, tetris.Marathon), 26},
	} {
		for game := range *sizeGames {
			played := play(t, c.setup(fmt.Sprint("1x7kq2", game)), c.think, 5*minute)
			r := played.Snapshot()
			link := challenge.Link(page, must(challenge.Make(r, "Annabel")))
			pace := played.Game.Pace()
			t.Logf("%s, think %d: %d s, %d done, link %d, deflated text %d", r.Setup.Name(), c.think,
				len(pace), pace[len(pace)-1], len(link), deflatedLength(t, r))
			if len(pace) < 100 {
				t.Errorf("%s: got a game of %d s, want a long one", r.Setup.Name(), len(pace))
			}
			if len(link) > challenge.ChatLimit {
				t.Errorf("%s: got %d characters, want at most %d", r.Setup.Name(), len(link), challenge.ChatLimit)
			}
		}
	}
}

func BenchmarkFiveMinutes(b *testing.B) {
	r := play(b, tetrisSetup(tetris.Modern, tetris.Zen, "bench"), 26, 5*minute).Snapshot()
	code := must(challenge.Make(r, "Ann"))
	b.Run("Make", func(b *testing.B) {
		for b.Loop() {
			must(challenge.Make(r, "Ann"))
		}
	})
	b.Run("Open", func(b *testing.B) {
		for b.Loop() {
			must(open(code))
		}
	})
	b.Run("Beside", func(b *testing.B) {
		rival := must(open(code)).Rival
		game := must(rival.Setup().Start())
		for b.Loop() {
			rival.Beside(game)
		}
	})
}
