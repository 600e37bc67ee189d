package conveyor_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

// A program that offers each of Values knows only the endless bin, and gives only blocks and a seed.
func TestValuesListsOnlyModesThatNeedNothingButBlocks(t *testing.T) {
	want(t, "modes", fmt.Sprint(conveyor.Arcade.Values()), "[arcade shift daily zen puzzles]")
	for _, mode := range conveyor.Arcade.Values() {
		_, err := conveyor.New(conveyor.Config{Mode: mode, Seed: "any text", Pack: []conveyor.Block{0x8D73}})
		if err != nil {
			t.Errorf("%s: got %v, want a game", mode, err)
		}
	}
}
