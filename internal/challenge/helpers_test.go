package challenge_test

import (
	"os"
	"testing"
	"time"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

const (
	minute       = 60 * match.Second
	tetrisHead   = "conveyor-replay 1\ngame: tetris\n"
	conveyorHead = "conveyor-replay 1\ngame: conveyor\n"
)

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

// must is for what cannot fail unless the test is wrong, or the code under it badly so.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func record(t testing.TB, setup match.Setup) *replay.Recorder {
	t.Helper()
	return must(replay.Record(setup, time.Unix(0, 0)))
}

func parse(text string) *replay.Replay { return must(replay.Parse(text)) }

func readFile(name string) string { return string(must(os.ReadFile(name))) }

func open(text string) (*challenge.Challenge, error) {
	code, _ := sealed.Find(text)
	return challenge.Open(code, task.Unwatched)
}

func builtIn(name string) conveyor.Pack {
	pack, _, err := conveyor.ReadPack(must(assets.Files().Open("packs/" + name + ".blocks")))
	return must(pack, err)
}

// conveyorSetup is a mode as the menus start it: on Mixed, on all the puzzles, or on the first chapter of orders.
func conveyorSetup(mode conveyor.Mode, revision int, seed string) match.Setup {
	config := conveyor.Config{Mode: mode, Revision: revision, Seed: seed}
	switch has := mode.Traits(); {
	case has.Dated:
		config.Seed = "2026-12-2" + seed[len(seed)-1:]
	case has.OwnBlocks:
	case has.Kit:
		config.Orders = builtIn("orders").Orders[:12]
	case has.Still:
		config.Pack = builtIn("puzzles").Blocks()
	default:
		var mix conveyor.Mix
		for _, name := range []string{"starter", "workshop", "foundry"} {
			mix.Blocks = append(mix.Blocks, builtIn(name).Blocks()...)
		}
		return match.MixedSetup(config, mix, "Mixed")
	}
	return match.ConveyorSetup(config, "")
}

func tetrisSetup(rules tetris.Rules, mode tetris.Mode, seed string) match.Setup {
	return match.TetrisSetup(tetris.Config{Rules: rules, Mode: mode, Seed: seed})
}

// everySetup has each mode of both games, under each revision and each set of rules.
func everySetup() (all []match.Setup) {
	for _, mode := range conveyor.AllModes() {
		if mode.Traits().ForTwo {
			continue
		}
		for revision := 1; revision <= conveyor.NewestRevision(); revision++ {
			all = append(all, conveyorSetup(mode, revision, "seed 1"))
		}
	}
	for _, rules := range tetris.Modern.Values() {
		for _, mode := range rules.Modes() {
			all = append(all, tetrisSetup(rules, mode, "seed 1"))
		}
	}
	return all
}

// hashesOf returns the state hash at the start and after each tick.
func hashesOf(r *replay.Replay) (hashes []uint32) {
	_, _, err := r.Play(func(g match.Game) { hashes = append(hashes, g.Hash()) })
	return must(hashes, err)
}
