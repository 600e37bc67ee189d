package codes

import (
	"errors"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestALongTextIsReadOnlyOneWay(t *testing.T) {
	game := "conveyor-replay 1\ngame: tetris\nmode: zen\ninput:\n" + strings.Repeat("1 left\n1\n", 8000)
	pack := strings.Repeat("name: A step\n#...\n##.#\n.###\n..##\n\n", 2000)
	for name, c := range map[string]struct {
		text               string
		meaning            Meaning
		notPack, notReplay error
	}{
		"a replay": {game, Game, errReplayNotPack, nil},
		"a pack":   {pack, Blocks, nil, errPackNotReplay},
		"a film":   {strings.Repeat("\x01\xFFmoov", 20000), Unknown, errNotText, errNotText},
		"a log":    {strings.Repeat("x", conveyor.MaxPackBytes+1), Unknown, errHugeText, errHugeText},
	} {
		reports := 0
		got := RecognizeReporting(c.text, func(float64) { reports++ })
		if got.Meaning != c.meaning || !errors.Is(got.NotPack, c.notPack) || !errors.Is(got.NotReplay, c.notReplay) {
			t.Errorf("%s: got %v, %v and %v, want %v, %v and %v",
				name, got.Meaning, got.NotPack, got.NotReplay, c.meaning, c.notPack, c.notReplay)
		}
		if c.meaning != Unknown && reports < 50 {
			t.Errorf("%s: got %d reports, want 50 or more", name, reports)
		}
	}
	if got := Recognize("Look:\n```\n" + game + "```\nGood?"); got.Meaning != Game || got.NotReplay != nil {
		t.Errorf("a long replay in a message: got %v and %v, want a game", got.Meaning, got.NotReplay)
	}
}
