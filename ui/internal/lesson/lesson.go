// Package lesson teaches Conveyor. A lesson is a short game, with a line that follows what the player does.
// The line is worked out from the game as it stands and never from a script, so no play can leave it behind.
package lesson

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Lesson teaches one family of modes.
type Lesson struct {
	// Name is what the profile remembers it by. Title and About are for a menu.
	Name, Title, About string

	config conveyor.Config
	coach  func(*conveyor.Game, pupil) string
	// summary returns the title and the paragraphs that close it.
	summary func(*conveyor.Game, *input.Player) (string, []string)
}

// All returns the lessons, the first one first.
func All() []Lesson { return []Lesson{beltLesson, contractLesson, ordersLesson} }

// For returns the lesson for a mode.
func For(mode conveyor.Mode) Lesson { return forTraits(mode.Traits()) }

func forTraits(traits conveyor.Traits) Lesson {
	switch {
	case traits.Dealt:
		return contractLesson
	case traits.Kit:
		return ordersLesson
	}
	return beltLesson
}

// Setup returns the lesson's game.
func (l Lesson) Setup() match.Setup { return match.ConveyorSetup(l.config, "") }

// Coach returns the line for a lesson's game as it stands.
func Coach(game *conveyor.Game, in *input.Player, byKeys bool) string {
	return forTraits(game.Traits()).coach(game, pupil{in, byKeys})
}

// Conclude sums the rules up after a lesson's game. It then offers what the player had asked for, if start is not nil.
func (l Lesson) Conclude(stage *screen.Stage, game *conveyor.Game, start func()) {
	done := widget.Button{ID: "done", Label: "Done", Primary: true, Do: func() {}}
	if start != nil {
		done.Label = "Play"
		done.Do = start
	}
	title, paragraphs := l.summary(game, stage.In)
	stage.ShowDialog(title, func() (rows []widget.Row) {
		for _, text := range paragraphs {
			rows = append(rows, widget.Row{stage.Note(text)})
		}
		return append(rows, widget.Row{stage.Closing(done)})
	})
}
