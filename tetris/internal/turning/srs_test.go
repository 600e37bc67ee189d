package turning_test

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// SRS can be stated without any table of kicks. Each state has a list of offsets, y up, and a turn
// tries the old state's offset less the new state's, one pair after another.
type offsets [turning.States][]turning.Kick

var (
	threeWideOffsets = offsets{
		{{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
		{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}},
		{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	longOffsets = offsets{
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
		{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
		{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
		{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
	}
	squareOffsets = offsets{{{0, 0}}, {{0, -1}}, {{-1, -1}}, {{-1, 0}}}
)

func offsetsOf(kind turning.Kind) offsets {
	switch kind {
	case turning.I:
		return longOffsets
	case turning.O:
		return squareOffsets
	}
	return threeWideOffsets
}

func minus(a, b turning.Kick) turning.Kick { return turning.Kick{X: a.X - b.X, Y: a.Y - b.Y} }

// kicks returns what a turn tries after its first test. Offsets turn a piece about a cell and the
// engine turns it in a box, so the first test is the engine's turn in place, and the rest count from it.
func (o offsets) kicks(from, to int) []turning.Kick {
	inPlace := minus(o[from][0], o[to][0])
	var kicks []turning.Kick
	for test := 1; test < len(o[from]); test++ {
		kicks = append(kicks, minus(minus(o[from][test], o[to][test]), inPlace))
	}
	return kicks
}

// SRS has no half turn. Ours tries one step, in the direction that a T points before it turns.
func halfTurnKicks(kind turning.Kind, from int) []turning.Kick {
	if kind == turning.O {
		return nil
	}
	pointing := [turning.States]turning.Kick{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	return []turning.Kick{pointing[from]}
}

func TestWholeSRSKickTable(t *testing.T) {
	for kind := range turning.Kind(turning.Kinds) {
		for from := range turning.States {
			for _, turn := range []int{turning.Right, turning.Half, turning.Left} {
				to := (from + turn) % turning.States
				want := offsetsOf(kind).kicks(from, to)
				if turn == turning.Half {
					want = halfTurnKicks(kind, from)
				}
				if got := turning.SRS[kind].Kicks[from][turn]; !slices.Equal(got, want) {
					t.Errorf("%c from state %d to %d: got %v, want %v", turning.Letters[kind], from, to, got, want)
				}
			}
		}
	}
}
