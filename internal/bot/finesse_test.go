package bot_test

import (
	"testing"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/tetris"
)

func TestTheBotFinishesADrillWithoutAFault(t *testing.T) {
	const mostTicks = 20_000
	for _, rest := range []int{0, 4} {
		game, err := tetris.New(tetris.Config{Revision: tetris.NewestRevision(), Mode: tetris.Drill, Seed: "drill"})
		if err != nil {
			t.Fatal(err)
		}
		player := bot.Bot{Rest: rest}
		for game.Reason() == "" && game.Ticks() < mostTicks {
			game.Step(player.Next(game))
		}
		if faults := game.Stats().TakenBack; game.Reason() != tetris.GoalReached || faults != 0 {
			t.Errorf("resting %d: got %q and %d faults, want the goal and none", rest, game.Reason(), faults)
		}
	}
}
