package match_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
)

func TestHistoryTellsEachBlockAndKeepsTheClumsiest(t *testing.T) {
	setup := match.ConveyorSetup(conveyor.Config{Pack: []conveyor.Block{oneBar}}, "Mine")
	game, _ := start(t, setup).(*match.Conveyor)
	untilJudged := func(count int) {
		for len(game.History.Blocks) < count {
			play(game, match.Input{}, 1)
		}
	}
	play(game, match.ConveyorInput(conveyor.Input{Move: fillOneBar}), 1)
	untilJudged(1)
	want(t, "the clumsiest after a block on par", game.History.Clumsiest.Number, 0)
	untilJudged(2)
	want(t, "the clumsiest after a miss", game.History.Clumsiest.Number, 0)
	earlier, _ := game.Clone().(*match.Conveyor)
	for x := 1; x < forms.Size; x++ {
		single := conveyor.Move{Action: conveyor.Place, Block: 3, At: forms.Point{X: x}}
		play(game, match.ConveyorInput(conveyor.Input{Move: single}), 1)
	}
	untilJudged(4)
	outcomes := []match.BlockOutcome{match.BlockOnPar, match.BlockMissed, match.BlockComplete, match.BlockMissed}
	want(t, "blocks", fmt.Sprintf("%d", game.History.Blocks), fmt.Sprintf("%d", outcomes))
	want(t, "crates", fmt.Sprint(game.History.Crates), "[true false]")
	want(t, "the clumsiest after waste", game.History.Clumsiest.Number, 3)
	want(t, "the last miss", game.History.LastMiss.Number, 4)
	want(t, "blocks of the copy", len(earlier.History.Blocks), 2)
}
