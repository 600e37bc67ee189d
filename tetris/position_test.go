package tetris_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// cavedBoard returns rows that are full but for a winding cave or two, which is where spins and clears happen.
func cavedBoard(chance *rng.Source, height int) [][tetris.Width]tetris.Kind {
	board := make([][tetris.Width]tetris.Kind, height)
	for y := range board {
		for x := range tetris.Width {
			board[y][x] = tetris.Garbage
		}
	}
	for range 1 + chance.Below(2) {
		x := chance.Below(tetris.Width)
		for y := height - 1; y >= 0; y-- {
			// The cave narrows with depth, as a T's slot does: two cells wide, then three, then one.
			width := [...]int{2, 3, 1}[(height-1-y)%3]
			if chance.Below(3) == 0 {
				width = 1 + chance.Below(4)
				x = min(max(x+chance.Below(3)-1, 0), tetris.Width-1)
			}
			left := x - (width-chance.Below(2))/2
			clear(board[y][max(left, 0):min(left+width, tetris.Width)])
		}
	}
	return board
}

func drawPosition(p tetris.Position) string {
	var picture strings.Builder
	for y := p.Height() - 1; y >= 0; y-- {
		fmt.Fprintf(&picture, "%010b\n", p.Row(y))
	}
	fmt.Fprintf(&picture, "held %v, combo %d, back-to-back %v", p.Held, p.Combo, p.BackToBack)
	return picture.String()
}

// follow plays a route, and fails unless its last tick locks the move just as Position.Play says.
func (p *player) follow(move tetris.Move, inputs []tetris.Input) tetris.Clear {
	p.t.Helper()
	before := p.Position()
	want := before
	wantClear := want.Play(move)
	var locks []tetris.Event
	for tick, input := range inputs {
		for _, event := range p.Step(input) {
			if event.Kind == tetris.Locked && tick == len(inputs)-1 {
				event.Clear.Points = 0
				locks = append(locks, event)
			}
		}
	}
	if len(locks) != 1 || locks[0].Piece.Cells != move.Piece().Cells || locks[0].Clear != wantClear {
		p.t.Fatalf("in\n%s\ngot %+v, want %v with %+v", drawPosition(before), locks, move.Piece(), wantClear)
	}
	want.Held, _ = p.Held()
	if got := p.Position(); got != want {
		p.t.Fatalf("got\n%s\nwant\n%s", drawPosition(got), drawPosition(want))
	}
	return wantClear
}

func TestEveryMoveHasARoute(t *testing.T) {
	boards := 150
	if testing.Short() {
		boards = 15
	}
	chance := new(rng.New("routes"))
	spins := map[tetris.Spin]int{}
	for range boards {
		board := cavedBoard(chance, chance.Below(17))
		for _, kind := range []tetris.Kind{tetris.T, tetris.I + tetris.Kind(chance.Below(7))} {
			game := start(t, tetris.Config{Board: board, Queue: []tetris.Kind{kind}, Gravity: tetris.NoGravity})
			position := game.Position()
			moves := position.AppendMoves(nil, kind)
			for _, move := range moves {
				inputs, found := game.Route(move, 1)
				if !found {
					t.Fatalf("no route to %v with spin %d in\n%s", move.Piece(), move.Spin(), drawPosition(position))
				}
				(&player{Game: game.Clone(), t: t}).follow(move, inputs)
				spins[move.Spin()]++
			}
			if len(slices.Compact(slices.Clone(moves))) != len(moves) {
				t.Fatalf("a move is listed twice in %v", moves)
			}
		}
	}
	if spins[tetris.MiniSpin] == 0 || spins[tetris.FullSpin] == 0 {
		t.Errorf("got these counts of spins: %v, want some of each", spins)
	}
}
