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
	bit := forms.Form(0x8000)
	for y := range 4 {
		for x := range 4 {
			g[y][x] = f&bit != 0
			bit >>= 1
		}
	}
	return g
}

func inside(x, y int) bool { return x >= 0 && x < 4 && y >= 0 && y < 4 }

// moved sends each present cell through to, dropping what leaves the grid.
func (g grid) moved(to func(x, y int) (int, int)) (out grid) {
	for y, row := range g {
		for x, present := range row {
			if toX, toY := to(x, y); present && inside(toX, toY) {
				out[toY][toX] = true
			}
		}
	}
	return out
}

func forAll(check func(f forms.Form, g grid)) {
	for n := range 1 << 16 {
		f := forms.Form(n)
		check(f, gridOf(f))
	}
}

// want stops at the first Form that breaks a law.
func want[T comparable](t *testing.T, f forms.Form, what string, got, wanted T) {
	if got != wanted {
		t.Helper()
		t.Fatalf("%s of %s: got %v, want %v", what, f.Code(), got, wanted)
	}
}

func TestCellsAndBounds(t *testing.T) {
	forAll(func(f forms.Form, g grid) {
		var listed grid
		count := 0
		low, high := forms.Point{X: 4, Y: 4}, forms.Point{}
		for p := range f.Cells() {
			listed[p.Y][p.X] = bool(f.At(p))
			count++
			low = forms.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = forms.Point{X: max(high.X, p.X+1), Y: max(high.Y, p.Y+1)}
		}
		want(t, f, "Cells", listed, g)
		want(t, f, "Count", f.Count(), count)
		cornered := g.moved(func(x, y int) (int, int) { return x - low.X, y - low.Y })
		want(t, f, "Corner", gridOf(f.Corner()), cornered)
		if f != forms.Empty {
			corner, size := f.Bounds()
			want(t, f, "the corner", corner, low)
			want(t, f, "the size", size, high.Sub(low))
		}
	})
}

func TestTurning(t *testing.T) {
	for side := 2; side <= 4; side++ {
		turn := func(x, y int) (int, int) {
			if x >= side || y >= side {
				return x, y
			}
			return side - 1 - y, x
		}
		t.Run(fmt.Sprint("in a box of ", side), func(t *testing.T) {
			forAll(func(f forms.Form, g grid) {
				once := f.TurnIn(side, 1)
				want(t, f, "one turn", gridOf(once), g.moved(turn))
				want(t, f, "a turn and back", once.TurnIn(side, -1), f)
				want(t, f, "six turns", f.TurnIn(side, 6), once.TurnIn(side, 1))
			})
		})
	}
}

func TestMirrorAndCanonical(t *testing.T) {
	classes := map[forms.Form]bool{}
	mirror := func(x, y int) (int, int) { return 3 - x, y }
	forAll(func(f forms.Form, g grid) {
		canonical := f.Canonical()
		classes[canonical] = true
		want(t, f, "Mirror", gridOf(f.Mirror()), g.moved(mirror))
		want(t, f, "the turned mirror image", f.Mirror().Turn(1), f.Turn(-1).Mirror())
		want(t, f, "Canonical after a turn", f.Turn(1).Canonical(), canonical)
		want(t, f, "Canonical after mirroring", f.Mirror().Canonical(), canonical)
		want(t, f, "the overlap with the inverse", f.Invert()&f, forms.Empty)
		want(t, f, "the union with the inverse", f.Invert()|f, forms.Full)
	})
	// Burnside's lemma: (2^16 + 2*2^4 + 3*2^8 + 2*2^10) / 8.
	if len(classes) != 8548 {
		t.Errorf("%d shapes up to turning and mirroring, want 8548", len(classes))
	}
}

func TestRingOrder(t *testing.T) {
	const outer, inner = 12, 4
	order := [4][4]int{{0, 1, 2, 3}, {11, 12, 13, 4}, {10, 15, 14, 5}, {9, 8, 7, 6}}
	forAll(func(f forms.Form, g grid) {
		ring := f.Ring()
		var read grid
		for y, row := range order {
			for x, index := range row {
				read[y][x] = bool(ring[index])
			}
		}
		want(t, f, "Ring", read, g)
		want(t, f, "the ring's Form", ring.Form(), f)

		var turned forms.Ring
		for i := range outer {
			turned[(i+3)%outer] = ring[i]
		}
		for i := range inner {
			turned[outer+(i+1)%inner] = ring[outer+i]
		}
		want(t, f, "the ring after a turn", f.Turn(1).Ring(), turned)

		for quarters := range 4 {
			topLeft := forms.TopLeft(0).Turn(quarters)
			want(t, f, "the top left after turning", f.Turn(quarters).At(forms.Point{}), ring[topLeft])
			want(t, f, "Quarters", topLeft.Quarters(), quarters)
		}
	})
}

// gridFit is a Fit in grids.
type gridFit struct{ filled, overlap, outside grid }

func (g grid) fit(base grid, at forms.Point) (fit gridFit) {
	for y, row := range g {
		for x, present := range row {
			baseX, baseY := x+at.X, y+at.Y
			switch {
			case !present:
			case !inside(baseX, baseY):
				fit.outside[y][x] = true
			case base[baseY][baseX]:
				fit.overlap[baseY][baseX] = true
			default:
				fit.filled[baseY][baseX] = true
			}
		}
	}
	return fit
}

func TestFitAtEveryOffset(t *testing.T) {
	forAll(func(f forms.Form, g grid) {
		if testing.Short() && f%13 != 0 {
			return
		}
		base := f*40503 + 12345 // an odd multiplier, so every Form is a base once too
		baseGrid := gridOf(base)
		for y := -4; y <= 4; y++ {
			for x := -4; x <= 4; x++ {
				at := forms.Point{X: x, Y: y}
				fit := f.Fit(base, at)
				got := gridFit{gridOf(fit.Filled), gridOf(fit.Overlap), gridOf(fit.Outside)}
				if wanted := g.fit(baseGrid, at); got != wanted {
					t.Fatalf("%s on %s at %v: got %+v, want %+v", f.Code(), base.Code(), at, got, wanted)
				}
			}
		}
	})
}

func TestTextRoundTrips(t *testing.T) {
	forAll(func(f forms.Form, _ grid) {
		fromCode, err := forms.ParseCode(strings.ToLower(f.Code()))
		want(t, f, "the error from the code", err, nil)
		want(t, f, "the code read back", fromCode, f)
		want(t, f, "the picture read back", forms.MustParse(f.String()), f)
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
		if form, err := forms.ParseCode(code); err == nil {
			t.Errorf("ParseCode(%q) = %s, want an error", code, form.Code())
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("#.../##.#\n.###")
	f.Fuzz(func(t *testing.T, picture string) {
		if form, err := forms.Parse(picture); err == nil && form.Count() != strings.Count(picture, "#") {
			t.Errorf("%q: got\n%v\nwant a cell for each #", picture, form)
		}
	})
}
