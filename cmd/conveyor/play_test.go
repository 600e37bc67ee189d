//go:build !js

package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/ui"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

func TestZenFromALostGameCanBePlayed(t *testing.T) {
	input := strings.Repeat("60 soft\n1\n", 400)
	for _, rules := range tetris.Modern.Values() {
		r, err := replay.Parse(fmt.Sprintf("conveyor-replay 1\ngame: tetris\nrules: %s\ninput:\n%s", rules, input))
		if err != nil {
			t.Fatal(err)
		}
		player, err := replay.NewPlayer(r)
		if err != nil {
			t.Fatal(err)
		}
		player.Seek(player.Length())
		if result := player.Game.Result(); !result.Over() {
			t.Fatalf("%s: got %v, want a lost game", rules, result)
		}
		zen, err := tetris.New(lastChance(player).ZenFromHere())
		if err != nil {
			t.Fatalf("%s: got %v, want a game of Zen", rules, err)
		}
		if zen.Reason() != "" {
			t.Errorf("%s: Zen ended at once by %s, want it playable", rules, zen.Reason())
		}
	}
}

func TestHelpOffersEveryRuleSetAndMode(t *testing.T) {
	flags := tetrisCommand(&ui.Options{}).Flags()
	for _, rules := range tetris.Modern.Values() {
		wantInHelp(t, flags.Lookup("rules").Usage, string(rules))
		for _, mode := range rules.Modes() {
			wantInHelp(t, flags.Lookup("mode").Usage, string(mode))
		}
	}
	levels := flags.Lookup("level").Usage
	wantInHelp(t, levels, "the start level: 1 to 15; 0 to 19 in Classic; 0 to 998 in Master, for practice")
}

func wantInHelp(t *testing.T, help, part string) {
	t.Helper()
	if !strings.Contains(help, part) {
		t.Errorf("got the help %q, want %q in it", help, part)
	}
}
