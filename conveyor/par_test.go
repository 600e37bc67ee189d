package conveyor_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// flushPlaces lists the cells of each flush place of some shapes.
func flushPlaces(shapes ...conveyor.Shape) (places []forms.Form) {
	seen := map[forms.Form]bool{}
	for _, shape := range shapes {
		for turns := range 4 {
			for at := range forms.Full.Cells() {
				fit := conveyor.Part{Shape: shape}.Turn(turns).Form().Fit(forms.Empty, at)
				if fit.Outside == forms.Empty && !seen[fit.Filled] {
					seen[fit.Filled], places = true, append(places, fit.Filled)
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
	for n := range 1<<16 - 1 {
		patterns[conveyor.Block(n).Par()]++
	}
	want(t, "patterns by par", fmt.Sprint(patterns[1:]), "[92 2059 13606 26020 16656 5789 1188 125]")
}

func TestEveryBestWayFillsItsBlockByTheRules(t *testing.T) {
	var all []conveyor.Block
	for n := 1; n < 1<<16-1; n++ {
		all = append(all, conveyor.Block(n))
	}
	g := start(t, conveyor.Config{Mode: conveyor.Puzzles, Overhang: conveyor.OverhangForbidden}, all...)
	for i, b := range all {
		if fillOnPar(g, g.Belt()[0]); g.Stats().OnPar != i+1 || g.Stats().Refused > 0 {
			t.Fatalf("the best way does not fill %s", b.Code())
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
	for n := 0; n < 1<<16-1; n += 7 {
		if b := conveyor.Block(n); b.Ways() != sets(places, b.Holes(), b.Par()) {
			t.Fatalf("%s has %d ways, want %d", b.Code(), b.Ways(), sets(places, b.Holes(), b.Par()))
		}
	}
}

func TestHintsLeadToParFromAnyPosition(t *testing.T) {
	chance := rng.New("hints")
	for range 3000 {
		b := conveyor.Block(1 + chance.Below(1<<16-2))
		g := start(t, conveyor.Config{Mode: conveyor.Puzzles}, b)
		for range 30 {
			place(g, 1, conveyor.Shape(chance.Below(4)), chance.Below(4), chance.Below(6)-2, chance.Below(6)-2)
		}
		for hints := 0; g.Reason() == ""; hints++ {
			move(g, conveyor.Move{Action: conveyor.AskHint})
			hint, number, ok := g.Hint()
			m := conveyor.Move{Action: conveyor.Place, Block: number, Part: hint.Placement.Part, At: hint.Placement.At}
			if hint.Lift {
				for cell := range m.Part.Form().Cells() {
					m = conveyor.Move{Action: conveyor.Lift, Block: number, At: hint.Placement.At.Add(cell)}
				}
			}
			if !ok || !move(g, m) || hints > 30 {
				t.Fatalf("hints lead nowhere on %s", b.Code())
			}
		}
	}
}

func TestGenerator(t *testing.T) {
	shapes := map[int]map[forms.Form]bool{}
	for n := 1; n < 1<<16-1; n++ {
		par := conveyor.Block(n).Par()
		if shapes[par] == nil {
			shapes[par] = map[forms.Form]bool{}
		}
		shapes[par][forms.Form(n).Canonical()] = true
	}
	for _, par := range []int{1, 2, 3, 8} {
		g := conveyor.NewGenerator("seed")
		for left := shapes[par]; ; {
			b, fresh := g.Next(par)
			if b.Par() != par || b.Check() != nil || fresh != left[b.Solid().Canonical()] || !fresh && len(left) > 0 {
				t.Fatalf("par %d with %d shapes left gave %s, fresh %v", par, len(left), b.Code(), fresh)
			}
			if delete(left, b.Solid().Canonical()); !fresh {
				break
			}
		}
	}
}
