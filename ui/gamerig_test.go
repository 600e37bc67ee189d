package ui

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file is the part of the rig that starts games and looks into them.

// The screens' timings in ticks, as the player is promised them.
const (
	countdownTicks = 75
	restartTicks   = 40
	endingTicks    = 80
	quietTicks     = 30
)

// belt returns the options for a game of Conveyor with these blocks.
func belt(mode conveyor.Mode, blocks ...conveyor.Block) Options {
	return Options{Conveyor: &conveyor.Config{Mode: mode, Pack: blocks, Seed: "1"}}
}

func beltModesForOne() []conveyor.Mode {
	return slices.DeleteFunc(conveyor.AllModes(), func(m conveyor.Mode) bool { return m.Traits().ForTwo })
}

// well returns the options for a game of Tetris that starts with the pieces in queue, such as "TO".
func well(config tetris.Config, queue string) Options {
	kinds, err := tetris.ParseKinds(queue)
	if err != nil {
		panic(err)
	}
	config.Seed = "1"
	config.Queue = kinds
	return Options{Tetris: &config}
}

// playing returns the topmost game's screen, even if it is covered.
func (r *rig) playing() *play.Game {
	r.t.Helper()
	for _, s := range slices.Backward(r.stage.Screens()) {
		if game, ok := s.(*play.Game); ok {
			return game
		}
	}
	r.t.Fatalf("no game is on: %s", r.text())
	return nil
}

func (r *rig) recorder() *replay.Recorder { return r.playing().Recorder() }

func (r *rig) tetris() *tetris.Game { return r.recorder().Game.(*match.Tetris).Engine }

func (r *rig) conveyor() *conveyor.Game {
	if duel, ok := r.recorder().Game.(*match.Duel); ok {
		return duel.Belt().Engine
	}
	return r.recorder().Game.(*match.Conveyor).Engine
}

func (r *rig) tetrisConfig() tetris.Config {
	config, _ := match.TetrisConfig(r.recorder().Setup())
	return config
}

func (r *rig) conveyorConfig() conveyor.Config {
	config, _, _ := match.ConveyorConfig(r.recorder().Setup())
	return config
}

// piece describes the falling piece by its kind, its turn and its first cell.
func (r *rig) piece() string {
	piece, _ := r.tetris().Piece()
	return fmt.Sprint(piece.Kind, piece.State, piece.Cells[0])
}

// pressUntilOver presses a key again and again until the game ends.
func (r *rig) pressUntilOver(key string) *rig {
	r.t.Helper()
	return r.repeatUntil("the game is over", r.recorder().Over, func() { r.keys(key) })
}

// lose hard-drops until the results show.
func (r *rig) lose() *rig {
	r.t.Helper()
	return r.pressUntilOver("Space").wait(endingTicks).settle()
}

// place puts parts into a block without going through the view.
func (r *rig) place(block int, placements []conveyor.Placement) {
	for _, p := range placements {
		move := conveyor.Move{Action: conveyor.Place, Block: block, Part: p.Part, At: p.At}
		r.recorder().Step([]match.Input{match.ConveyorInput(conveyor.Input{Move: move})})
	}
}

// A tappedBoard is a real view that tells which game it shows, and can let a bot play in the player's place.
type tappedBoard struct {
	play.Board
	shown match.Game
	bot   match.Controller
}

// tapNextBoard taps the view of the next game or replay to be opened.
func (r *rig) tapNextBoard() *tappedBoard {
	tapped := &tappedBoard{}
	r.launcher.NewBoard = func(setup match.Setup, use play.Use) play.Board {
		r.launcher.NewBoard = r.newBoard
		tapped.Board = r.newBoard(setup, use)
		return tapped
	}
	return tapped
}

func (b *tappedBoard) Show(game match.Game, area paint.Rect, player *input.Player) {
	b.shown = game
	if b.bot != nil {
		player = nil
	}
	b.Board.Show(game, area, player)
}

func (b *tappedBoard) Next() match.Input {
	if b.bot != nil {
		return b.bot.Next()
	}
	return b.Board.Next()
}
