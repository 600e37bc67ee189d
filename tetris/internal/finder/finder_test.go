package finder

import (
	"flag"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

var manyWells = flag.Int("wells", 600, "how many random wells each turning system is compared on")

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

// A trial is one search to be made both ways.
type trial struct {
	piece *turning.Piece
	turns []int
	well  *well.Well
	start turning.Position
}

func randomTrial(chance *rng.Source, piece *turning.Piece) trial {
	ceilings := []int{20, 21, 22, 40}
	allTurns := []int{turning.Right, turning.Left, turning.Half}
	ceiling := ceilings[chance.Below(len(ceilings))]
	tr := trial{
		piece: piece,
		turns: allTurns[:1+chance.Below(len(allTurns))],
		well:  randomWell(chance, ceiling, chance.Below(ceiling+1)),
	}
	// The start is inside the well, but the stack may be in its way.
	for {
		tr.start = turning.Position{
			State: chance.Below(turning.States),
			X:     chance.Below(11) - 2,
			Top:   ceiling + 1 - chance.Below(1+chance.Below(ceiling)),
		}
		if piece.Fits(&well.Well{Ceiling: ceiling}, tr.start) {
			return tr
		}
	}
}

func (tr trial) String() string {
	var picture strings.Builder
	for y := tr.well.Height() - 1; y >= 0; y-- {
		fmt.Fprintf(&picture, "%2d %010b\n", y, tr.well.Rows[y]>>well.Margin)
	}
	return fmt.Sprintf("turns %v, from %v under %d, of\n%v\nin\n%s",
		tr.turns, tr.start, tr.well.Ceiling, tr.piece.Shapes[0], &picture)
}

func (tr trial) run(search *Search) *Finder {
	f := New(tr.piece, tr.turns)
	search.Run(&f, new(tr.well.Pack()), tr.well.Ceiling, tr.start)
	return &f
}

func wellsToTry() int {
	if testing.Short() {
		return 100
	}
	return *manyWells
}

func TestAgreesWithThePlainSearch(t *testing.T) {
	// One Search does them all, so that anything left over from an earlier run would show.
	var search Search
	chance := new(rng.New("wells"))
	systems := []*turning.System{turning.SRS, turning.SRS.WithoutKicks(), turning.NES, turning.ARS, turning.Box}
	for i, system := range systems {
		for range wellsToTry() {
			tr := randomTrial(chance, &system[chance.Below(turning.Kinds)])
			f := tr.run(&search)
			got := map[turning.Position]bool{}
			for place := range search.All {
				got[f.Position(place)] = true
			}
			want := map[turning.Position]bool{}
			for _, rest := range plainSearch(tr.piece, tr.turns, tr.well, tr.start) {
				want[tr.piece.Canonical(rest.at)] = true
			}
			if !maps.Equal(got, want) || search.Count() != len(want) {
				t.Fatalf("system %d, %v\ngot  %v\nwant %v", i, tr, got, want)
			}
		}
	}
}

func TestSpinsAgreeWithThePlainSearch(t *testing.T) {
	type spinAt struct {
		at   turning.Position
		spin Spin
	}
	var search Search
	var spins [FullSpin + 1]int
	chance := new(rng.New("spins"))
	for range wellsToTry() {
		tr := randomTrial(chance, &turning.SRS[turning.T])
		f := tr.run(&search)
		got := map[spinAt]int{}
		for place, spin := range search.Spins {
			got[spinAt{f.Position(place), spin}]++
			spins[spin]++
		}
		want := map[spinAt]int{}
		for _, rest := range plainSearch(tr.piece, tr.turns, tr.well, tr.start) {
			want[spinAt{rest.at, plainSpin(tr.piece, tr.well, rest)}] = 1
		}
		if !maps.Equal(got, want) {
			t.Fatalf("%v\ngot  %v\nwant %v", tr, got, want)
		}
	}
	if spins[MiniSpin] == 0 || spins[FullSpin] == 0 {
		t.Errorf("got these counts of spins: %v, want some of each", spins)
	}
}

func TestLockAgreesWithTheWell(t *testing.T) {
	var search Search
	chance := new(rng.New("locks"))
	for range wellsToTry() {
		tr := randomTrial(chance, &turning.SRS[chance.Below(turning.Kinds)])
		// Some rows are full already, and others lack only one cell.
		for y := range tr.well.Height() {
			if chance.Below(3) == 0 {
				tr.well.Rows[y] = well.Full &^ well.Column(chance.Below(well.Width+1))
			}
		}
		f := tr.run(&search)
		for place := range search.All {
			at := f.Position(place)
			want := *tr.well
			want.Place(tr.piece.Shapes[at.State], at.X, at.Top)
			wantLines := want.Clear()
			got := tr.well.Pack()
			gotLines := f.Lock(&got, place)
			if got != want.Pack() || gotLines != wantLines {
				t.Fatalf("at %v, %v\ngot  %x, rows %b\nwant %x, rows %b", at, tr, got, gotLines, want.Pack(), wantLines)
			}
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	chance := new(rng.New("wells"))
	turns := []int{turning.Right, turning.Left}
	start := turning.Position{X: turning.SpawnX, Top: 20}
	var wells [100]*well.Well
	var stacks [len(wells)]well.Packed
	for i := range wells {
		wells[i] = randomWell(chance, well.MaxHeight, chance.Below(16))
		stacks[i] = wells[i].Pack()
	}
	var finders [turning.Kinds]Finder
	for kind := range finders {
		finders[kind] = New(&turning.SRS[kind], turns)
	}
	b.Run("finder", func(b *testing.B) {
		var search Search
		for i := 0; b.Loop(); i++ {
			search.Run(&finders[i%turning.Kinds], &stacks[i%len(stacks)], well.MaxHeight, start)
		}
	})
	b.Run("plain", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			plainSearch(&turning.SRS[i%turning.Kinds], turns, wells[i%len(wells)], start)
		}
	})
}
