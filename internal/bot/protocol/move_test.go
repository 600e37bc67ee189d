package protocol

import (
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// picture draws the five by five cells around 4,4, from the top row down.
func picture(cells [4]tetris.Cell) string {
	var rows []string
	for y := 6; y >= 2; y-- {
		row := []byte(".....")
		for _, cell := range cells {
			if cell.Y == y {
				row[cell.X-2] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestPiecesTurnClockwiseAboutTheirCentres(t *testing.T) {
	for kind, pictures := range map[tetris.Kind][4]string{
		tetris.I: {
			"..... ..... .#### ..... .....", "..... ..#.. ..#.. ..#.. ..#..",
			"..... ..... ####. ..... .....", "..#.. ..#.. ..#.. ..#.. .....",
		},
		tetris.O: {
			"..... ..##. ..##. ..... .....", "..... ..... ..##. ..##. .....",
			"..... ..... .##.. .##.. .....", "..... .##.. .##.. ..... .....",
		},
		tetris.L: {
			"..... ...#. .###. ..... .....", "..... ..#.. ..#.. ..##. .....",
			"..... ..... .###. .#... .....", "..... .##.. ..#.. ..#.. .....",
		},
		tetris.S: {
			"..... ..##. .##.. ..... .....", "..... ..#.. ..##. ...#. .....",
			"..... ..... ..##. .##.. .....", "..... .#... .##.. ..#.. .....",
		},
	} {
		for facing, want := range pictures {
			at := location{Piece: piece(kind), Orientation: orientation(facing), X: 4, Y: 4}
			if got := picture(at.cells()); got != want {
				t.Errorf("%v: got %s, want %s", at, got, want)
			}
		}
	}
}

// The well has a slot for a T-spin double, so that there are moves with each spin.
var slotRows = []string{"GGG.GGGGGG", "GG...GGGGG", "GGG......."}

func TestEveryMoveSurvivesTheProtocol(t *testing.T) {
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		game := tableOf(parsed(t, startText("null", `["`+kind.String()+`"]`, slotRows...)))
		for _, m := range game.position.AppendMoves(nil, kind) {
			played, err := game.try(moveOf(m))
			if err != nil || played.move != m {
				t.Errorf("%v: got %v and %v, want %v", moveOf(m), played.move, err, m)
			}
		}
	}
}

func tried(t *testing.T, start, move string) (turn, error) {
	t.Helper()
	return tableOf(parsed(t, start)).try(parsed(t, playText(move)).Move)
}

func TestAPieceThatIsNotFirstImpliesAHold(t *testing.T) {
	for _, c := range []struct{ hold, play, wantHeld, wantQueue string }{
		{"null", "T", ".", "LJ"},
		{"null", "L", "T", "J"},
		{`"J"`, "T", "J", "LJ"},
		{`"J"`, "J", "T", "LJ"},
		{`"T"`, "T", "T", "LJ"},
	} {
		played, err := tried(t, startText(c.hold, `["T","L","J"]`), moveText(c.play, "north", 4, 0, "none"))
		wantQueue, _ := tetris.ParseKinds(c.wantQueue)
		after := played.after
		if err != nil || after.position.Held.String() != c.wantHeld || !slices.Equal(after.queue, wantQueue) {
			t.Errorf("%+v: got %v held, %v and %v", c, after.position.Held, after.queue, err)
		}
	}
}

func TestIllegalMovesAreRefused(t *testing.T) {
	start := startText(`"I"`, `["T","L"]`, "...GGGGGGG", "G.GGGGGGGG", "GGGGGGGGG.")
	for why, move := range map[string]string{
		"the second piece, with the slot full": moveText("L", "north", 4, 3, "none"),
		"in the air":                           moveText("T", "north", 4, 4, "none"),
		"in the stack":                         moveText("T", "north", 4, 2, "none"),
		"in the wall":                          moveText("T", "north", 0, 3, "none"),
		"in a closed cave":                     moveText("T", "north", 1, 0, "full"),
		"far away":                             moveText("T", "north", 260, 3, "none"),
	} {
		if _, err := tried(t, start, move); err == nil {
			t.Errorf("%s: got a legal move, want an error", why)
		}
	}
}

func TestOurRulesDecideTheSpin(t *testing.T) {
	start := startText("null", `["T"]`, slotRows...)
	for move, want := range map[string]tetris.Spin{
		moveText("T", "south", 3, 1, "full"): tetris.FullSpin,
		moveText("T", "south", 3, 1, "none"): tetris.FullSpin,
		moveText("T", "north", 7, 2, "full"): tetris.NoSpin,
	} {
		played, err := tried(t, start, move)
		if err != nil || played.move.Spin() != want || played.named.Spin != spin(want) {
			t.Errorf("%s: got %+v and %v, want the spin %v", move, played.named, err, want)
		}
	}
}
