package finder

import (
	"maps"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

type positions map[turning.Position]bool

// plainSearch is what the finder must agree with: one position at a time, by the moves that the game itself makes.
func plainSearch(p *turning.Piece, turns []int, w *well.Well, start turning.Position) positions {
	rests := positions{}
	seen := positions{}
	for queue := []turning.Position{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if seen[at] || !p.Fits(w, at) {
			continue
		}
		seen[at] = true
		left, right, down := at, at, at
		left.X--
		right.X++
		down.Top--
		queue = append(queue, left, right, down)
		for _, turn := range turns {
			to, _, _ := p.Turn(w, at, turn)
			queue = append(queue, to)
		}
		if !p.Fits(w, down) {
			rests[p.Canonical(at)] = true
		}
	}
	return rests
}

func randomWell(chance *rng.Source, ceiling, height int) *well.Well {
	w := &well.Well{Ceiling: ceiling}
	density := 1 + chance.Below(6) // in tenths
	for y := range height {
		for x := range well.Width {
			if chance.Below(10) < density {
				w.Rows[y] |= well.Column(x)
			}
		}
	}
	return w
}

func TestAgreesWithThePlainSearch(t *testing.T) {
	wells := 3000
	if testing.Short() {
		wells = 100
	}
	ceilings := []int{20, 21, 22, 40}
	allTurns := []int{turning.Right, turning.Left, turning.Half}
	chance := new(rng.New("wells"))
	for name, system := range map[string]*turning.System{
		"srs":               turning.SRS,
		"srs without kicks": turning.SRS.WithoutKicks(),
		"nes":               turning.NES,
		"ars":               turning.ARS,
		"box":               turning.Box,
	} {
		for range wells {
			ceiling := ceilings[chance.Below(len(ceilings))]
			w := randomWell(chance, ceiling, chance.Below(ceiling))
			piece := &system[chance.Below(turning.Kinds)]
			turns := allTurns[:1+chance.Below(len(allTurns))]
			start := turning.Position{
				State: chance.Below(turning.States),
				X:     chance.Below(9) - 1,
				Top:   ceiling - chance.Below(ceiling/2),
			}

			f := New(piece, turns)
			rests := f.Find(w, start)
			got := positions{}
			for at := range rests.All {
				got[at] = true
			}
			want := plainSearch(piece, turns, w, start)
			if !maps.Equal(got, want) || rests.Count() != len(want) {
				t.Fatalf("%s, turns %v, from %v in %v with\n%v\ngot  %v\nwant %v",
					name, turns, start, w, piece.Shapes[0], got, want)
			}
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	chance := new(rng.New("wells"))
	turns := []int{turning.Right, turning.Left}
	start := turning.Position{X: turning.SpawnX, Top: 20}
	var wells [100]*well.Well
	for i := range wells {
		wells[i] = randomWell(chance, 40, chance.Below(16))
	}
	var finders [turning.Kinds]Finder
	for kind := range finders {
		finders[kind] = New(&turning.SRS[kind], turns)
	}
	b.Run("finder", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			finders[i%turning.Kinds].Find(wells[i%len(wells)], start)
		}
	})
	b.Run("plain", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			plainSearch(&turning.SRS[i%turning.Kinds], turns, wells[i%len(wells)], start)
		}
	})
}
