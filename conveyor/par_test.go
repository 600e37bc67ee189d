package conveyor_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// The blocks that can be played are the numbers from 1 up to lastBlock.
const lastBlock = 0xFFFE

// stride is the step between the blocks that a test tries, which is wider under -short.
func stride(full int) int {
	if testing.Short() {
		return full * 11
	}
	return full
}

// flushPlaces lists the cells of each flush place of some shapes.
func flushPlaces(shapes ...conveyor.Shape) (places []forms.Form) {
	seen := map[forms.Form]bool{}
	for _, shape := range shapes {
		for turns := range 4 {
			for at := range forms.Full.Cells() {
				fit := conveyor.Part{Shape: shape}.Turn(turns).Form().Fit(forms.Empty, at)
				if fit.Outside == forms.Empty && !seen[fit.Filled] {
					seen[fit.Filled] = true
					places = append(places, fit.Filled)
				}
			}
		}
	}
	return places
}

func TestFlushPlaces(t *testing.T) {
	for shape, count := range []int{16, 16, 36, 24} {
		want(t, conveyor.Shape(shape).String(), len(flushPlaces(conveyor.Shape(shape))), count)
	}
}

func TestParTable(t *testing.T) {
	var patterns [conveyor.MaxPar + 1]int
	for n := range lastBlock + 1 {
		patterns[conveyor.Block(n).Par()]++
	}
	want(t, "patterns by par", fmt.Sprint(patterns[1:]), "[92 2059 13606 26020 16656 5789 1188 125]")
}

func TestEveryBestWayFillsItsBlockByTheRules(t *testing.T) {
	var all []conveyor.Block
	for n := 1; n <= lastBlock; n += stride(1) {
		all = append(all, conveyor.Block(n))
	}
	g := start(t, conveyor.Config{Mode: conveyor.Puzzles, Overhang: conveyor.OverhangForbidden}, all...)
	for i, b := range all {
		fillOnPar(g, g.Belt()[0])
		if stats := g.Stats(); stats.OnPar != i+1 || stats.Refused > 0 {
			t.Fatalf("after the best way for %s: got %+v, want %d on par and none refused", b.Code(), stats, i+1)
		}
	}
}

// sets counts the sets of that many places that cover the holes exactly.
func sets(places []forms.Form, holes forms.Form, parts int) (n int) {
	if parts == 0 && holes == forms.Empty {
		return 1
	}
	for i, place := range places {
		if place&^holes == forms.Empty && holes.Count() <= 4*parts {
			n += sets(places[i+1:], holes&^place, parts-1)
		}
	}
	return n
}

func TestWaysAgreeWithCountingSets(t *testing.T) {
	places := flushPlaces(conveyor.Tee, conveyor.Corner, conveyor.Bar, conveyor.Single)
	for n := 0; n <= lastBlock; n += stride(7) {
		b := conveyor.Block(n)
		if wanted := sets(places, b.Holes(), b.Par()); b.Ways() != wanted {
			t.Fatalf("%s has %d ways, want %d", b.Code(), b.Ways(), wanted)
		}
	}
}

// following returns the move that a hint asks for.
func following(hint conveyor.Hint, number int) conveyor.Move {
	if !hint.Lift {
		return placing(number, hint.Placement)
	}
	cells := slices.Collect(hint.Placement.Part.Form().Cells())
	lastCell := hint.Placement.At.Add(cells[len(cells)-1])
	return conveyor.Move{Action: conveyor.Lift, Block: number, At: lastCell}
}

func TestHintsLeadToParFromAnyPosition(t *testing.T) {
	const mostHints = 30
	chance := rng.New("hints")
	for range fewerIfShort(3000, 500) {
		b := conveyor.Block(1 + chance.Below(lastBlock))
		g := start(t, conveyor.Config{Mode: conveyor.Puzzles}, b)
		for range 30 {
			shape := conveyor.Shape(chance.Below(conveyor.Shapes))
			turns := chance.Below(4)
			x, y := chance.Below(6)-2, chance.Below(6)-2
			place(g, 1, shape, turns, x, y)
		}
		for hints := 0; g.Reason() == ""; hints++ {
			move(g, conveyor.Move{Action: conveyor.AskHint})
			hint, number, ok := g.Hint()
			if !ok || hints > mostHints {
				t.Fatalf("%s: got the parts %v after %d hints, want it solved", b.Code(), g.Belt()[0].Parts(), hints)
			}
			legal := move(g, following(hint, number))
			if !legal {
				t.Fatalf("%s: got the hint %+v, want a legal move", b.Code(), hint)
			}
		}
	}
}

func TestGeneratorGivesEveryShapeBeforeItRepeats(t *testing.T) {
	shapesByPar := map[int]map[forms.Form]bool{}
	for n := 1; n <= lastBlock; n++ {
		par := conveyor.Block(n).Par()
		if shapesByPar[par] == nil {
			shapesByPar[par] = map[forms.Form]bool{}
		}
		shapesByPar[par][forms.Form(n).Canonical()] = true
	}
	pars := []int{1, 2, 3, 8}
	if testing.Short() {
		pars = []int{1, 2}
	}
	for _, par := range pars {
		g := conveyor.NewGenerator("seed")
		left := shapesByPar[par]
		for {
			b, fresh := g.Next(par)
			if b.Par() != par || b.Check() != nil {
				t.Fatalf("got %s of par %d, want a block of par %d that can be played", b.Code(), b.Par(), par)
			}
			shape := b.Solid().Canonical()
			if fresh != left[shape] || !fresh && len(left) > 0 {
				t.Fatalf("par %d: got %s, fresh %v; want one of the %d shapes left", par, b.Code(), fresh, len(left))
			}
			if !fresh {
				break
			}
			delete(left, shape)
		}
	}
}
