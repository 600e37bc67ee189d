package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

func TestOptionsSeatOurBot(t *testing.T) {
	versus := newRig(t, Options{Tetris: &tetris.Config{Mode: tetris.Versus}, Opponent: 2}).recorder().Setup()
	if versus.Opponent() != 2 {
		t.Errorf("got %q, want the opponent 2", versus.Header())
	}
	duel := newRig(t, Options{Duel: &DuelOptions{Seed: "a b", Handicap: 7}, Opponent: 5}).recorder().Setup()
	if duel.Opponent() != 5 || duel.Get(match.HandicapKey) != "7" || duel.Get(match.SeedKey) != "a b" {
		t.Errorf("got %q, want the opponent 5, the handicap 7 and the seed \"a b\"", duel.Header())
	}
}

func TestOptionsThatDoNotSuitTheSeatsAreRefused(t *testing.T) {
	versus := &tetris.Config{Mode: tetris.Versus}
	r := newRig(t, Options{})
	for want, o := range map[string]Options{
		"choose a level from 1 to 6": {Tetris: versus, Opponent: -1},
		"needs the mode versus":      {Tetris: &tetris.Config{}, Opponent: 1},
		"set either Opponent or":     {Tetris: versus, Opponent: 1, OpponentCommand: "true"},
		"for a bot in Versus, set":   {Tetris: versus, Bot: true},
		"handicap 11 is not valid":   {Duel: &DuelOptions{Handicap: 11}},
	} {
		if err := r.open(o); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}
