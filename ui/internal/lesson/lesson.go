// Package lesson teaches Conveyor: a game of Zen with three blocks, and a line that follows what the player does.
package lesson

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// blocks need a bar as it lies, a corner that is turned, and then two parts.
var blocks = []conveyor.Block{0xF8FF, 0xF9DF, 0x8D73}

// Setup returns the lesson's game.
func Setup() match.Setup {
	return match.ConveyorSetup(conveyor.Config{Mode: conveyor.Zen, First: blocks, Length: len(blocks)}, "")
}

// Coach returns the line for a game as it stands.
func Coach(game *conveyor.Game, in *input.Player, byKeys bool) string {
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
		return "A block scored 0, as a part hung out. " + nextStep(belt, in, byKeys)
	}
	return nextStep(belt, in, byKeys)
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

func nextStep(belt []conveyor.Job, in *input.Player, byKeys bool) string {
	next := slices.IndexFunc(belt, func(job conveyor.Job) bool { return !job.Complete() })
	switch {
	case next < 0:
		return fmt.Sprintf("Complete! It scores at the gate. Hold %s to rush the belt.", rushControl(in))
	case belt[next].Number == 1:
		return howToPlace(in, byKeys)
	case belt[next].Number == 2:
		return howToTurn(in)
	}
	return "Par is the fewest parts that fill a block. This one takes two."
}

func howToPlace(in *input.Player, byKeys bool) string {
	const steps = "Pick the bar with %s, move it over the dotted holes, and press %s."
	switch {
	case in.Device == input.Gamepad:
		return fmt.Sprintf(steps, in.Label(input.NextPart), in.Label(input.PlaceOrLift))
	case in.Device == input.Touch:
		return "Drag the blue bar into the block's dotted holes."
	case byKeys:
		return fmt.Sprintf(steps, in.Label(input.PickBar), in.Label(input.PlaceOrLift))
	}
	return "Drag the blue bar from the bin into the block's dotted holes."
}

func howToTurn(in *input.Player) string {
	turn := in.Label(input.TurnPartRight)
	switch in.Device {
	case input.Gamepad:
		return fmt.Sprintf("The corner fits the next block once it is turned: press %s.", turn)
	case input.Touch:
		return "The corner fits the next block once it is turned: tap Turn, or a second finger."
	}
	return fmt.Sprintf("The corner fits the next block once it is turned: press %s or right-click.", turn)
}

func rushControl(in *input.Player) string {
	if in.Device == input.Touch {
		return "Rush"
	}
	return in.Label(input.Rush)
}

// Conclude sums the rules up. It then offers the game that the player had asked for, if start is not nil.
func Conclude(stage *screen.Stage, start func()) {
	done := widget.Button{ID: "done", Label: "Done", Primary: true, Do: func() {}}
	if start != nil {
		done.Label = "Play"
		done.Do = start
	}
	const scoring = "At the gate, a complete block is +1 and an incomplete one is -1. " +
		"Hold %s to speed the belt when you are ahead. In Arcade it will not wait, and three misses end the game."
	const parts = "Singles fill anything, but big parts are quicker. " +
		"A placed part can be picked up again, and one left hanging out costs the block its point."
	stage.ShowDialog("You are hired", func() []widget.Row {
		return widget.Column(
			stage.Note(fmt.Sprintf(scoring, rushControl(stage.In))), stage.Note(parts), stage.Closing(done),
		)
	})
}
