package match_test

import (
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

func TestAGivenBoardSetsNoBestCombo(t *testing.T) {
	board, err := match.ParseBoard("XXX....XXX\nXXX....XXX\nXXX....XXX")
	if err != nil {
		t.Fatal(err)
	}
	queue := []tetris.Kind{tetris.I, tetris.I, tetris.I}
	game := start(t, match.TetrisSetup(tetris.Config{Mode: tetris.Zen, Board: board, Queue: queue})).(*match.Tetris)
	for range queue {
		game.Step([]match.Input{match.TetrisInput(tetris.Input{Pressed: tetris.HardDrop}, false)})
		for range match.Second {
			game.Step([]match.Input{{}})
		}
	}
	if game.Engine.Stats().LongestCombo == 0 {
		t.Fatal("got no combo, want one from three clears in a row")
	}
	for _, count := range game.Counts() {
		if count.Key == "longest_combo" && count.Value != 0 {
			t.Errorf("got a best combo of %d for the statistics, want 0", count.Value)
		}
	}
}
