package bot

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

var (
	ladderRounds = flag.Int("rounds", 0, "play this many rounds of Versus between each level and the one below")
	seedPrefix   = flag.String("seeds", "", "any text, for other games in the rounds and in BenchmarkLevels")
)

func startVersus(t testing.TB, config tetris.Config) *match.Versus {
	t.Helper()
	config.Mode = tetris.Versus
	config.Revision = tetris.NewestRevision()
	config.Previews = new(tetris.MaxPreviews)
	game, err := match.TetrisSetup(config).Start()
	if err != nil {
		t.Fatal(err)
	}
	return game.(*match.Versus)
}

// playRound plays the first round of a match between two levels.
func playRound(t testing.TB, seed string, levels [match.MostSeats]int) *match.Versus {
	t.Helper()
	game := startVersus(t, tetris.Config{Seed: seed})
	seats := match.Seats{NewRival(game, 0, levels[0]), NewRival(game, 1, levels[1])}
	var inputs []match.Input
	for game.Standing().Break == 0 {
		inputs = seats.Next(inputs[:0])
		game.Step(inputs)
	}
	return game
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	if *ladderRounds == 0 {
		t.Skip("it takes minutes; ask for it with -rounds")
	}
	for level := LowestLevel + 1; level <= TopLevel; level++ {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			var wins, ticks int
			var pieces, sent [match.MostSeats]int
			for round := range *ladderRounds {
				game := playRound(t, fmt.Sprint(*seedPrefix, "ladder ", round), [...]int{level, level - 1})
				wins += game.Standing().Wins[0]
				ticks += game.Result().Ticks
				for seat := range match.MostSeats {
					pieces[seat] += game.Well(seat).Engine.Stats().Pieces
					sent[seat] += game.Well(seat).Engine.Sent()
				}
			}
			seconds := float64(ticks) / match.Second
			t.Logf("won %d of %d rounds, which lasted %.0f s each", wins, *ladderRounds, seconds/float64(*ladderRounds))
			for seat := range match.MostSeats {
				t.Logf("level %d: %.2f pieces a second, %.1f rows a minute",
					level-seat, float64(pieces[seat])/seconds, 60*float64(sent[seat])/seconds)
			}
			if 4*wins < 3**ladderRounds {
				t.Error("want at least three wins in four")
			}
		})
	}
}

// BenchmarkLevels plays 2,000 pieces by their buttons in each iteration, with five previews and no garbage or gravity.
// Each iteration has a seed of its own, and the tuner uses none of them.
func BenchmarkLevels(b *testing.B) {
	const pieces = 2000
	for level := LowestLevel; level <= TopLevel; level++ {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			var played, sent, positions int
			worst := math.Inf(1)
			start := processorTime(b)
			for i := 0; b.Loop(); i++ {
				seed := fmt.Sprint(*seedPrefix, "benchmark ", i)
				game := startVersus(b, tetris.Config{Seed: seed, Gravity: tetris.NoGravity})
				well := game.Well(0).Engine
				thinker := &searcher{skill: skillOf(level)}
				player := hands{skill: thinker.skill, thinker: thinker}
				for well.Stats().Pieces < pieces && well.Reason() == "" {
					before := well.Stats().Pieces
					well.Step(player.next(well))
					positions += (well.Stats().Pieces - before) * thinker.search.Positions()
				}
				// The lowest level slips so often that it loses by itself in the end.
				if well.Reason() != "" && level > LowestLevel {
					b.Errorf("seed %q topped out after %d pieces", seed, well.Stats().Pieces)
				}
				played += well.Stats().Pieces
				sent += well.Sent()
				worst = min(worst, float64(well.Sent())/float64(well.Stats().Pieces))
			}
			seconds := (processorTime(b) - start).Seconds()
			b.ReportMetric(worst, "worst-rows/piece")
			b.ReportMetric(float64(sent)/float64(played), "rows/piece")
			b.ReportMetric(1000*seconds/float64(played), "ms/piece")
			b.ReportMetric(float64(positions)/seconds, "positions/s")
		})
	}
}

// BenchmarkSlowestTick times each tick of every level under fire. The top level has the longest search, but the
// lowest has the longest routes, and the gravity decides how many moves turn out to be out of reach.
func BenchmarkSlowestTick(b *testing.B) {
	lowest, highest := tetris.Modern.Levels()
	for level := LowestLevel; level <= TopLevel; level++ {
		for _, gravity := range []int{lowest, 10, highest} {
			name := fmt.Sprintf("level=%d/gravity=%d", level, gravity)
			b.Run(name, func(b *testing.B) { timeTicks(b, level, gravity) })
		}
	}
}

// timeTicks plays the same game in every iteration, so a tick's least time is free of the machine's interruptions.
func timeTicks(b *testing.B, level, gravity int) {
	const pieces, piecesPerAttack, attackRows, quickestPiece = 120, 12, 4, 15
	pieceTicks := int(max(skillOf(level).pieceTicks, quickestPiece))
	ticks, attackTicks := pieces*pieceTicks, piecesPerAttack*pieceTicks
	least := slices.Repeat([]time.Duration{time.Hour}, ticks)
	for b.Loop() {
		well := startVersus(b, tetris.Config{Level: &gravity}).Well(0).Engine
		player := hands{skill: skillOf(level), thinker: newThinker(level)}
		for tick := range ticks {
			start := time.Now()
			in := player.next(well)
			least[tick] = min(least[tick], time.Since(start))
			well.Step(in)
			if tick%attackTicks == 0 {
				well.Receive(attackRows)
			}
		}
	}
	slices.Sort(least)
	b.ReportMetric(1000*least[ticks*99/100].Seconds(), "ms/99th-percentile")
	b.ReportMetric(1000*least[ticks-1].Seconds(), "ms/slowest")
}
