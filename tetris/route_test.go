package tetris_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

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

func randomHandling(chance *rng.Source) *tetris.Handling {
	softDrops := []int{5, 20, 40, tetris.InstantSoftDrop}
	return &tetris.Handling{
		DAS:       tetris.Ticks(1 + chance.Below(3)*chance.Below(10)),
		ARR:       tetris.Ticks(chance.Below(3)),
		SoftDrop:  softDrops[chance.Below(len(softDrops))],
		KeepDAS:   chance.Below(2) == 0,
		DropGuard: tetris.Ticks(chance.Below(21)),
	}
}

// routeTrial starts a game on a random board with random handling, and returns it with its first piece's moves.
func routeTrial(t *testing.T, chance *rng.Source, c tetris.Config) (*player, []tetris.Move) {
	t.Helper()
	kind := tetris.T
	if chance.Below(2) == 0 {
		kind = randomKind(chance)
	}
	c.Queue = []tetris.Kind{kind}
	c.Board = cavedBoard(chance, chance.Below(17))
	c.Handling = randomHandling(chance)
	c.Revision = 1 + chance.Below(tetris.NewestRevision())
	game := start(t, c)
	position := game.Position()
	return game, position.AppendMoves(nil, kind)
}

func (p *player) clone() *player { return &player{Game: p.Clone(), t: p.t} }

func TestEveryMoveHasARouteUnderSlowGravity(t *testing.T) {
	chance := new(rng.New("routes"))
	var spins [tetris.FullSpin + 1]int
	for trial := range trials(120) {
		game, moves := routeTrial(t, chance, tetris.Config{Level: new(1 + chance.Below(3))})
		pace := tetris.Ticks(1 + chance.Below(2))
		for _, move := range moves {
			inputs, found := game.Route(move, pace)
			if !found {
				t.Fatalf("trial %d: no route at pace %d to %v with spin %d in\n%s",
					trial, pace, move.Piece(), move.Spin(), drawPosition(game.Position()))
			}
			game.clone().follow(move, inputs)
			spins[move.Spin()]++
		}
	}
	if spins[tetris.MiniSpin] == 0 || spins[tetris.FullSpin] == 0 {
		t.Errorf("got these counts of spins: %v, want some of each", spins)
	}
}

func TestRoutesAreExactUnderAnyGravity(t *testing.T) {
	chance := new(rng.New("gravities"))
	gravities := tetris.ModernGravity.Values()
	var reached, outOfReach int
	for trial := range trials(96) {
		game, moves := routeTrial(t, chance, tetris.Config{
			Level:    new(1 + chance.Below(15)),
			Gravity:  gravities[trial%len(gravities)],
			HardDrop: new(chance.Below(4) > 0),
		})
		pace := tetris.Ticks(1 + chance.Below(8))
		for _, move := range moves {
			inputs, found := game.Route(move, pace)
			if !found {
				outOfReach++
				continue
			}
			game.clone().follow(move, inputs)
			reached++
		}
	}
	if outOfReach == 0 || reached < 3*outOfReach {
		t.Errorf("reached %d moves and not %d, want most but not all", reached, outOfReach)
	}
}

func firstMove(game *player, kind tetris.Kind) tetris.Move {
	position := game.Position()
	return position.AppendMoves(nil, kind)[0]
}

func TestRouteHoldsForAnotherKind(t *testing.T) {
	game := start(t, tetris.Config{Queue: kinds("TIO")})
	if _, found := game.Route(firstMove(game, tetris.O), 1); found {
		t.Error("got a route for O, want none, as holding brings an I")
	}
	if _, found := game.clone().play("hold").Route(firstMove(game, tetris.T), 1); found {
		t.Error("got a route for the held T, want none, as hold is spent")
	}
	move := firstMove(game, tetris.I)
	inputs, _ := game.Route(move, 1)
	game.follow(move, inputs)
	want(t, "held", game.Position().Held, tetris.T)
}

func TestRouteKeepsItsPaceAndLeavesTheGameAlone(t *testing.T) {
	game := start(t, tetris.Config{Queue: kinds("O")})
	before := game.at()
	// The first move is against the right wall, four columns away.
	inputs, _ := game.Route(firstMove(game, tetris.O), 5)
	var pressedOn []int
	for tick, input := range inputs {
		if input.Pressed != 0 {
			pressedOn = append(pressedOn, tick)
		}
	}
	want(t, "presses", fmt.Sprint(pressedOn), "[0 5 10 15 20]")
	want(t, "piece", game.at(), before)
	want(t, "ticks", game.Ticks(), 0)
}

func TestRouteWaitsForTheDropGuard(t *testing.T) {
	handling := tetris.DefaultHandling()
	handling.DropGuard = 20
	game := start(t, tetris.Config{Queue: kinds("OO"), Handling: &handling})
	game.until(tetris.Locked, tetris.SoftDrop)
	move := firstMove(game, tetris.O)
	inputs, _ := game.Route(move, 1)
	game.follow(move, inputs)
	want(t, "ticks", len(inputs), 21)
}

func TestNoRouteWithoutAPieceOrAMove(t *testing.T) {
	game := start(t, tetris.Config{Queue: kinds("OO"), EntryDelay: new(tetris.Ticks(10))})
	if _, found := game.Route(tetris.Move{}, 1); found {
		t.Error("got a route for the zero Move, want none")
	}
	game.play("hard")
	if _, found := game.Route(firstMove(game, tetris.O), 1); found {
		t.Error("got a route between two pieces, want none")
	}
}

// BenchmarkRoute finds a route to each move of a T on boards with caves.
func BenchmarkRoute(b *testing.B) {
	chance := new(rng.New("routes"))
	routes := 0
	for b.Loop() {
		game, err := tetris.New(tetris.Config{Board: cavedBoard(chance, 8), Queue: kinds("T")})
		if err != nil {
			b.Fatal(err)
		}
		position := game.Position()
		for _, move := range position.AppendMoves(nil, tetris.T) {
			game.Route(move, 2)
			routes++
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(routes), "µs/route")
}

// BenchmarkNoRoute is the worst case: a slow pace, and a move in mid-air, which only a whole search can rule out.
func BenchmarkNoRoute(b *testing.B) {
	game, err := tetris.New(tetris.Config{Queue: kinds("T")})
	if err != nil {
		b.Fatal(err)
	}
	var shelf tetris.Position
	shelf.SetRow(5, 0b1111111110)
	move := shelf.AppendMoves(nil, tetris.T)[1]
	for b.Loop() {
		if _, found := game.Route(move, 14); found {
			b.Fatalf("got a route to %v, want none", move.Piece())
		}
	}
}
