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

func randomKind(chance *rng.Source) tetris.Kind { return tetris.I + tetris.Kind(chance.Below(7)) }

// trials cuts down a count of random trials under -short.
func trials(n int) int {
	if testing.Short() {
		return n / 8
	}
	return n
}

// fumble presses buttons at random until the piece locks, and returns that event.
func (p *player) fumble(chance *rng.Source) tetris.Event {
	buttons := []tetris.Buttons{tetris.Left, tetris.Right, tetris.TurnLeft, tetris.TurnRight, tetris.SoftDrop}
	for {
		for _, event := range p.Step(tetris.Input{Pressed: buttons[chance.Below(len(buttons))]}) {
			if event.Kind == tetris.Locked {
				return event
			}
		}
	}
}

func TestWhateverAGameLocksIsAMove(t *testing.T) {
	chance := new(rng.New("fumbles"))
	spins := 0
	for range trials(400) {
		kind := []tetris.Kind{tetris.T, randomKind(chance)}[chance.Below(2)]
		// Some stacks reach the spawn, where a piece cannot move freely.
		board := cavedBoard(chance, chance.Below(23))
		game := start(t, tetris.Config{Board: board, Queue: []tetris.Kind{kind}, Handling: randomHandling(chance)})
		position := game.Position()
		moves := position.AppendMoves(nil, kind)
		if game.Reason() == tetris.BlockOut {
			want(t, "moves of a blocked piece", len(moves), 0)
			continue
		}
		for range 10 {
			played := game.clone()
			lock := played.fumble(chance)
			listed := slices.ContainsFunc(moves, func(m tetris.Move) bool {
				return m.Piece().Cells == lock.Piece.Cells && m.Spin() == lock.Clear.Spin
			})
			if lockedOut := played.Reason() == tetris.LockOut; listed == lockedOut {
				t.Fatalf("%+v is listed: %t, locks out: %t, in\n%s", lock, listed, lockedOut, drawPosition(position))
			}
			if lock.Clear.Spin != tetris.NoSpin {
				spins++
			}
		}
	}
	if spins == 0 {
		t.Error("got no spins, want some")
	}
}

func TestMovesAreTheGamesPlacements(t *testing.T) {
	chance := new(rng.New("placements"))
	for range trials(800) {
		kind := randomKind(chance)
		game := start(t, tetris.Config{Board: cavedBoard(chance, chance.Below(23)), Queue: []tetris.Kind{kind}})
		position := game.Position()
		// The game may have more, by its half turn.
		placements := game.Placements()
		seen := map[tetris.Move]bool{}
		for _, move := range position.AppendMoves(nil, kind) {
			if seen[move] || move.Kind() != kind || !slices.Contains(placements, move.Piece()) {
				t.Fatalf("got %v in\n%s\nwant one each of %v", move.Piece(), drawPosition(position), placements)
			}
			seen[move] = true
		}
	}
}

// boldestMove prefers spins and big clears to a tidy stack, so that streaks begin and end often.
func boldestMove(p tetris.Position, kind tetris.Kind) tetris.Move {
	best := tidiestMove(p, kind)
	most := 0
	for _, move := range p.AppendMoves(nil, kind) {
		after := p
		worth := after.Play(move).Lines * (1 + 2*int(move.Spin()))
		if worth > most {
			best = move
			most = worth
		}
	}
	return best
}

func TestAPositionKeepsStepWithAGame(t *testing.T) {
	chance := new(rng.New("games"))
	var combos, backToBacks int
	for range trials(160) {
		queue := make([]tetris.Kind, 12)
		for i := range queue {
			queue[i] = []tetris.Kind{tetris.T, tetris.T, randomKind(chance)}[chance.Below(3)]
		}
		game := start(t, tetris.Config{Board: cavedBoard(chance, 12), Queue: queue, ClearDelay: new(tetris.Ticks(0))})
		for _, kind := range queue {
			move := boldestMove(game.Position(), kind)
			inputs, found := game.Route(move, 1)
			if !found {
				t.Fatalf("no route to %v in\n%s", move.Piece(), drawPosition(game.Position()))
			}
			cleared := game.follow(move, inputs)
			combos += cleared.Combo
			if cleared.BackToBack {
				backToBacks++
			}
		}
	}
	if combos == 0 || backToBacks == 0 {
		t.Errorf("got %d combos and %d clears back to back, want some of each", combos, backToBacks)
	}
}

func TestAPositionFromPlainRows(t *testing.T) {
	position := tetris.Position{Combo: 2, BackToBack: true}
	for y := range 4 {
		position.SetRow(y, 0b0111111111)
	}
	var best tetris.Clear
	for _, move := range position.AppendMoves(nil, tetris.I) {
		after := position
		if cleared := after.Play(move); cleared.Lines > 0 {
			best = cleared
			want(t, "column", move.Piece().Cells[0].X, 0)
			want(t, "position", after, tetris.Position{Combo: 3, BackToBack: true})
		}
	}
	want(t, "clear", best, tetris.Clear{Lines: 4, Rows: 0b1111, BackToBack: true, Combo: 2, EmptyWell: true})
}

func TestAPositionIgnoresWhatIsOutsideIt(t *testing.T) {
	var position tetris.Position
	position.SetRow(-1, 1)
	position.SetRow(tetris.MaxRows, 1)
	position.SetRow(3, 1<<tetris.Width)
	want(t, "clear of the zero Move", position.Play(tetris.Move{}), tetris.Clear{})
	want(t, "piece of the zero Move", tetris.Move{}.Piece(), tetris.Piece{})
	want(t, "position", position, tetris.Position{})
	want(t, "moves of garbage", len(position.AppendMoves(nil, tetris.Garbage)), 0)

	position.SetRow(tetris.MaxRows-1, 0xffff)
	want(t, "top row", position.Row(tetris.MaxRows-1), 0b1111111111)
	want(t, "rows outside", position.Row(-1)|position.Row(tetris.MaxRows), 0)
	want(t, "height", position.Height(), tetris.MaxRows)
	want(t, "moves under a roof", len(position.AppendMoves(nil, tetris.T)), 34)
	position.SetRow(tetris.MaxRows-1, 0)
	want(t, "emptied position", position, tetris.Position{})
}

func TestASearchAllocatesNothing(t *testing.T) {
	position := playedPositions()[5]
	moves := make([]tetris.Move, 0, 200)
	allocations := testing.AllocsPerRun(5, func() {
		for kind := tetris.I; kind <= tetris.Z; kind++ {
			after := position
			after.Play(position.AppendMoves(moves, kind)[0])
		}
	})
	want(t, "allocations", allocations, 0)
}
