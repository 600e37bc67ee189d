package forms_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/forms"
)

// grid is the plain cell-by-cell Form that the laws are checked against.
type grid [4][4]bool

func gridOf(f forms.Form) (g grid) {
	for i := range 16 {
		g[i/4][i%4] = f>>(15-i)&1 == 1
	}
	return g
}

func inside(x, y int) bool { return x >= 0 && x < 4 && y >= 0 && y < 4 }

// moved sends each present cell through to, dropping what leaves the grid.
func (g grid) moved(to func(x, y int) (int, int)) (out grid) {
	for i := range 16 {
		if x, y := to(i%4, i/4); g[i/4][i%4] && inside(x, y) {
			out[y][x] = true
		}
	}
	return out
}

func forAll(t *testing.T, name string, law func(f forms.Form, g grid) bool) {
	t.Helper()
	for n := range 1 << 16 {
		if f := forms.Form(n); !law(f, gridOf(f)) {
			t.Fatalf("%s fails on\n%v", name, f)
		}
	}
}

func TestCellsAndBounds(t *testing.T) {
	forAll(t, "cells", func(f forms.Form, g grid) bool {
		var listed grid
		count, low, high := 0, forms.Point{X: 4, Y: 4}, forms.Point{}
		for p := range f.Cells() {
			listed[p.Y][p.X] = bool(f.At(p))
			count++
			low = forms.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = forms.Point{X: max(high.X, p.X+1), Y: max(high.Y, p.Y+1)}
		}
		corner, size := f.Bounds()
		cornered := g.moved(func(x, y int) (int, int) { return x - low.X, y - low.Y })
		return listed == g && count == f.Count() && gridOf(f.Corner()) == cornered &&
			(f == forms.Empty || corner == low && corner.Add(size) == high)
	})
}

func TestTurning(t *testing.T) {
	for side := 2; side <= 4; side++ {
		forAll(t, fmt.Sprint("turning in a box of ", side), func(f forms.Form, g grid) bool {
			want := g.moved(func(x, y int) (int, int) {
				if x >= side || y >= side {
					return x, y
				}
				return side - 1 - y, x
			})
			once := f.TurnIn(side, 1)
			return gridOf(once) == want && once.TurnIn(side, -1) == f && once.TurnIn(side, 1) == f.TurnIn(side, 6)
		})
	}
}

func TestMirrorAndCanonical(t *testing.T) {
	classes := map[forms.Form]bool{}
	forAll(t, "mirror", func(f forms.Form, g grid) bool {
		c := f.Canonical()
		classes[c] = true
		return gridOf(f.Mirror()) == g.moved(func(x, y int) (int, int) { return 3 - x, y }) &&
			f.Mirror().Turn(1) == f.Turn(-1).Mirror() &&
			f.Turn(1).Canonical() == c && f.Mirror().Canonical() == c &&
			f.Invert()&f == forms.Empty && f.Invert()|f == forms.Full
	})
	// Burnside's lemma: (2^16 + 2*2^4 + 3*2^8 + 2*2^10) / 8.
	if len(classes) != 8548 {
		t.Errorf("%d shapes up to turning and mirroring, want 8548", len(classes))
	}
}

func TestRingOrder(t *testing.T) {
	order := [4][4]int{{0, 1, 2, 3}, {11, 12, 13, 4}, {10, 15, 14, 5}, {9, 8, 7, 6}}
	forAll(t, "ring order", func(f forms.Form, g grid) bool {
		ring, turned := f.Ring(), f.Turn(1).Ring()
		for i := range 16 {
			next := (i + 3) % 12
			if i >= 12 {
				next = 12 + (i+1)%4
			}
			if bool(ring[order[i/4][i%4]]) != g[i/4][i%4] || turned[next] != ring[i] {
				return false
			}
		}
		for quarters := range 4 {
			topLeft := forms.TopLeft(0).Turn(quarters)
			if f.Turn(quarters).At(forms.Point{}) != ring[topLeft] || topLeft.Quarters() != quarters {
				return false
			}
		}
		return ring.Form() == f
	})
}

func TestFitAtEveryOffset(t *testing.T) {
	forAll(t, "fit", func(f forms.Form, g grid) bool {
		base := f*40503 + 12345 // an odd multiplier, so every Form is a base once too
		under := gridOf(base)
		for n := range 81 {
			at := forms.Point{X: n%9 - 4, Y: n/9 - 4}
			var filled, overlap, outside grid
			for i := range 16 {
				switch x, y := i%4+at.X, i/4+at.Y; {
				case !g[i/4][i%4]:
				case !inside(x, y):
					outside[i/4][i%4] = true
				case under[y][x]:
					overlap[y][x] = true
				default:
					filled[y][x] = true
				}
			}
			fit := f.Fit(base, at)
			if gridOf(fit.Filled) != filled || gridOf(fit.Overlap) != overlap || gridOf(fit.Outside) != outside {
				return false
			}
		}
		return true
	})
}

func TestTextRoundTrips(t *testing.T) {
	forAll(t, "text", func(f forms.Form, _ grid) bool {
		fromCode, err := forms.ParseCode(strings.ToLower(f.Code()))
		return err == nil && fromCode == f && forms.MustParse(f.String()) == f
	})
	if got := forms.MustParse("#.../##.#/.###/..##").Code(); got != "8D73" {
		t.Errorf("Faucet's code is %s, want 8D73", got)
	}
}

func TestBadTextNamesTheCause(t *testing.T) {
	for picture, want := range map[string]string{"#/#/#/#/#": "5 rows", "#/#####": "row 2 has 5 cells", "#é": `'é'`} {
		if _, err := forms.Parse(picture); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, want an error with %q", picture, err, want)
		}
	}
	for _, code := range []string{"", "8D7", "8D733", "+D73", "8G73"} {
		if _, err := forms.ParseCode(code); err == nil {
			t.Errorf("ParseCode(%q) passed", code)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("#.../##.#\n.###")
	f.Fuzz(func(t *testing.T, picture string) {
		if form, err := forms.Parse(picture); err == nil && form.Count() != strings.Count(picture, "#") {
			t.Errorf("%q lost cells:\n%v", picture, form)
		}
	})
}
