package lesson

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// blocks need a bar as it lies, a corner that is turned, and then two parts.
var blocks = []conveyor.Block{0xF8FF, 0xF9DF, 0x8D73}

var beltLesson = Lesson{
	Name: profile.BeltLesson, Title: "The belt", About: "Drag, turn, and waste no parts",
	config:  conveyor.Config{Mode: conveyor.Zen, First: blocks, Length: len(blocks)},
	coach:   coachBelt,
	summary: beltSummary,
}

func coachBelt(game *conveyor.Game, p pupil) string {
	belt := game.Belt()
	hanging := slices.IndexFunc(belt, func(job conveyor.Job) bool { return job.Overhangs() })
	switch {
	case len(belt) == 0 && game.Score() == len(blocks):
		return "Well done."
	case len(belt) == 0:
		return "That is all three. A block with a part hanging out of it scored 0."
	case hanging >= 0 && belt[hanging].Complete():
		return "A part hangs out, so that block would score 0. Pick it up and fit it inside."
	case hanging >= 0:
		return "A part hangs out of that block. Pick it up and fit it inside."
	case zeroIsNews(game):
		return "A block scored 0, as a part hung out. " + nextStep(game, p)
	}
	return nextStep(game, p)
}

// zeroIsNews reports whether a block has scored 0, and the player has not yet gone on to the one now in front.
func zeroIsNews(game *conveyor.Game) bool {
	stats := game.Stats()
	// A streak means that a block has been on par since.
	if stats.Overhung == 0 || stats.Streak > 0 {
		return false
	}
	return len(game.Belt()[0].Parts()) == 0
}

func nextStep(game *conveyor.Game, p pupil) string {
	belt := game.Belt()
	next := slices.IndexFunc(belt, func(job conveyor.Job) bool { return !job.Complete() })
	switch {
	case next < 0 && belt[len(belt)-1].Waste() > 0:
		return "That took more parts than par. In Arcade, such waste heats the belt and speeds it up."
	case next < 0:
		return fmt.Sprintf("Complete! It scores at the gate. Hold %s to rush the belt.", rushControl(p.Player))
	case belt[next].Number == 1:
		return p.howToPlace(game, conveyor.Bar)
	case belt[next].Number == 2:
		return p.howToTurn(conveyor.Corner)
	}
	return "Par is the fewest parts that fill a block. This one takes two. More than that heats the belt."
}

func rushControl(in *input.Player) string { return control(in, input.Rush, "Rush") }

func beltSummary(_ *conveyor.Game, in *input.Player) (string, []string) {
	const scoring = "At the gate, a complete block is +1 and an incomplete one is -1. " +
		"Hold %s to speed the belt when you are ahead. In Arcade it will not wait, and three misses end the game."
	const parts = "Singles fill anything, but each part over par is waste: it heats Arcade's belt for good, " +
		"and takes time in Shift. A placed part can be picked up again."
	return "You are hired", []string{fmt.Sprintf(scoring, rushControl(in)), parts}
}
