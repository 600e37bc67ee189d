package ui

import (
	"strconv"
	"sync"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file is the part of the rig that plays orders and contracts a move at a time.

// A promptedBoard is a real view whose next move may come from a test instead of the devices.
type promptedBoard struct {
	play.Board
	move conveyor.Move
}

func (b *promptedBoard) Next() match.Input {
	move := b.move
	if move.Action == 0 {
		return b.Board.Next()
	}
	b.move = conveyor.Move{}
	return match.ConveyorInput(conveyor.Input{Move: move})
}

// prompted lets move play in every game that is opened from now on.
func (r *rig) prompted() *rig {
	r.launcher.NewBoard = func(setup match.Setup, use play.Use) play.Board {
		return &promptedBoard{Board: r.newBoard(setup, use)}
	}
	return r
}

// taught spares the player every lesson.
func (r *rig) taught() *rig {
	for _, taught := range lesson.All() {
		r.profile.Progress.Update(func(p *profile.Progress) { p.MarkSeen(taught.Name) })
	}
	return r
}

// veteran is at the main menu, and has had every lesson.
func veteran(t *testing.T) *rig { return newRig(t, Options{}).prompted().taught() }

// move plays each on a tick of its own. Unlike place, it goes through the game's screen.
func (r *rig) move(moves ...conveyor.Move) *rig {
	r.t.Helper()
	for _, move := range moves {
		r.playing().Board().(*promptedBoard).move = move
		r.wait(1)
	}
	return r
}

func placing(block int, p conveyor.Placement) conveyor.Move {
	return conveyor.Move{Action: conveyor.Place, Block: block, Part: p.Part, At: p.At}
}

// solution returns the moves that the order in hand still needs, if its parts so far are right.
func (r *rig) solution() (moves []conveyor.Move) {
	order, _ := r.conveyor().Order()
	belt := r.conveyor().Belt()
	for block, parts := range order.Solve().Solution {
		for _, p := range parts {
			if r.conveyor().Check(belt[block].Number, p).Legal {
				moves = append(moves, placing(belt[block].Number, p))
			}
		}
	}
	return moves
}

// solveOrder solves the one in hand, and waits for what follows it.
func (r *rig) solveOrder() *rig { return r.move(r.solution()...).settle().wait(2 * endingTicks) }

// legalPlaces lists every move that puts a part of the bin into a block, the front block first.
func legalPlaces(game *conveyor.Game) (moves []conveyor.Move) {
	const span = 2*forms.Size - 1
	for _, job := range game.Belt() {
		for _, slot := range game.Bin() {
			for i := range 4 * span * span {
				at := forms.Point{X: i%span + 1 - forms.Size, Y: i/span%span + 1 - forms.Size}
				p := conveyor.Placement{Part: conveyor.Part{Shape: slot.Shape}.Turn(i / span / span), At: at}
				if game.Check(job.Number, p).Legal {
					moves = append(moves, placing(job.Number, p))
				}
			}
		}
	}
	return moves
}

func parOf(holes forms.Form) int {
	if holes == forms.Empty {
		return 0
	}
	return conveyor.Block(holes.Invert()).Par()
}

// carefulMove lowers a block's remaining par if it can, and otherwise scraps a part.
func carefulMove(game *conveyor.Game) conveyor.Move {
	if len(game.Contract().Offers) > 0 {
		return conveyor.Move{Action: conveyor.Take, Offer: 1}
	}
	belt := game.Belt()
	for _, move := range legalPlaces(game) {
		holes := belt[move.Block-belt[0].Number].Holes()
		covered := move.Part.Form().Shift(move.At)
		if covered.Count() == move.Part.Shape.Size() && parOf(holes&^covered) < parOf(holes) {
			return move
		}
	}
	return scrapping(game)
}

func scrapping(game *conveyor.Game) conveyor.Move {
	return conveyor.Move{Action: conveyor.Scrap, Part: conveyor.Part{Shape: game.Bin()[0].Shape}}
}

// playOut plays the game in hand to its end, and waits for what follows it.
func (r *rig) playOut(choose func(*conveyor.Game) conveyor.Move) *rig {
	r.t.Helper()
	r.repeatUntil("the game is over", r.recorder().Over, func() { r.move(choose(r.conveyor())) })
	return r.wait(2 * endingTicks).settle()
}

// winningSeed is the first with which carefulMove wins a contract of the first grade.
var winningSeed = sync.OnceValue(func() string {
	const mostSeeds = 200
	for n := range mostSeeds {
		config := conveyor.Config{Mode: conveyor.Contract, Revision: conveyor.NewestRevision(), Seed: strconv.Itoa(n)}
		game, err := conveyor.New(config)
		if err != nil {
			panic(err)
		}
		for game.Reason() == "" {
			game.Step(conveyor.Input{Move: carefulMove(game)})
		}
		if game.Reason() == conveyor.GoalReached {
			return config.Seed
		}
	}
	panic("the careful player wins no contract")
})

// dealWinner makes each new game one that carefulMove wins.
func (r *rig) dealWinner() *rig {
	r.launcher.NewSeed = winningSeed
	return r
}
