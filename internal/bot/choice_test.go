package bot

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// boardOf reads rows from the top down, with # for a filled cell.
func boardOf(rows ...string) [][tetris.Width]tetris.Kind {
	board := make([][tetris.Width]tetris.Kind, len(rows))
	for i, row := range rows {
		for x, cell := range row {
			if cell == '#' {
				board[len(rows)-1-i][x] = tetris.Garbage
			}
		}
	}
	return board
}

func startZen(t testing.TB, config tetris.Config, queue string) *tetris.Game {
	t.Helper()
	config.Mode = tetris.Zen
	config.Queue, _ = tetris.ParseKinds(queue)
	g, err := tetris.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

var (
	openWell = slices.Repeat(boardOf("#########."), 4)
	spinSlot = boardOf(
		"####......",
		"###...####",
		"####.#####",
	)
)

func TestChoiceClearsFourLinesUnderAnyRules(t *testing.T) {
	for _, rules := range []tetris.Rules{tetris.Modern, tetris.Basic, tetris.Classic} {
		g := startZen(t, tetris.Config{Rules: rules, Board: openWell}, "IOOO")
		if got, _ := Choice(g); got.Cells[3] != (tetris.Cell{X: 9}) {
			t.Errorf("%s: got %v, want the I on the floor of the right column", rules, got)
		}
	}
}

func TestChoiceHoldsForATSpinOnlyIfItMay(t *testing.T) {
	spin := [4]tetris.Cell{{X: 3, Y: 1}, {X: 4, Y: 1}, {X: 5, Y: 1}, {X: 4}}
	g := startZen(t, tetris.Config{Board: spinSlot, Held: tetris.T, Previews: new(0)}, "S")
	if got, _ := Choice(g); got.Cells != spin {
		t.Errorf("got %v, want the held T in the slot", got)
	}
	for _, hold := range []tetris.HoldRule{tetris.HoldOff, tetris.HoldNext} {
		g = startZen(t, tetris.Config{Board: spinSlot, Hold: hold}, "ST")
		if got, _ := Choice(g); got.Kind != tetris.S {
			t.Errorf("with hold %s: got %v, want the S", hold, got)
		}
	}
}

func TestChoiceIsWithinReachOfAPieceThatIsShutIn(t *testing.T) {
	cave := boardOf("#########.", "#....#####", "#....#####")
	shutIn := tetris.Piece{Kind: tetris.O, Cells: [4]tetris.Cell{{X: 2, Y: 1}, {X: 3, Y: 1}, {X: 2}, {X: 3}}}
	g := startZen(t, tetris.Config{Board: cave, Piece: &shutIn, Hold: tetris.HoldOff}, "")
	if got, _ := Choice(g); !slices.Contains(g.Placements(), got) {
		t.Errorf("got %v, want one of %v", got, g.Placements())
	}
}

func TestThereIsNoChoiceBetweenPieces(t *testing.T) {
	g := startZen(t, tetris.Config{EntryDelay: new(tetris.Second)}, "")
	g.Step(tetris.Input{Pressed: tetris.HardDrop})
	if got, ok := Choice(g); ok {
		t.Errorf("got %v", got)
	}
}

func BenchmarkChoice(b *testing.B) {
	g := startZen(b, tetris.Config{Board: spinSlot, Previews: new(tetris.MaxPreviews)}, "SLTOJI")
	b.ReportAllocs()
	for b.Loop() {
		Choice(g)
	}
}
