package paint

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

func newCanvas() *Canvas {
	c := &Canvas{}
	c.Resize(640, 480, 1)
	c.SetTheme(theme.Load("factory"))
	return c
}

func TestOnlyWhatChangedIsDrawnAgain(t *testing.T) {
	c := newCanvas()
	damage := func(x float64) string {
		c.Record(func() {
			c.Write(Rect{0, 400, 300, 40}, "Still", c.Strong(20))
			c.Fill(Rect{x, 40, 20, 40}, c.Accent)
		})
		return fmt.Sprint(c.shown.compare(c.quads, c.pixels))
	}
	for i, step := range []struct {
		x    float64
		want string
	}{
		{4, "[{0 0 640 480}]"},
		{4, "[]"},
		{100, "[{0 32 32 96} {96 32 128 96}]"},
	} {
		if got := damage(step.x); got != step.want {
			t.Errorf("frame %d: got %s, want %s", i, got, step.want)
		}
	}
}

func TestAtlasStaysBoundedAndLosesNothing(t *testing.T) {
	c := newCanvas()
	for side := 100.0; side < 260; side++ {
		c.Record(func() { c.Tile(Rect{0, 0, side, side}, Steel, c.Steel) })
		tile := c.quads[len(c.quads)-1]
		if w, _ := tile.from.size(); w != int32(side) || c.atlas.side != minAtlas {
			t.Fatalf("got a tile of %d in an atlas of %d, want %v in %d", w, c.atlas.side, side, minAtlas)
		}
	}
}

func TestAtlasGrowsForAFrameThatDoesNotFit(t *testing.T) {
	c := newCanvas()
	const width = minAtlas/2 + 1
	c.Record(func() { c.Hazard(Rect{0, 0, width, width}, c.Accent, c.Hole) })
	if c.atlas.full || c.atlas.side != 2*minAtlas {
		t.Errorf("got an atlas of %d with full %v, want %d and false", c.atlas.side, c.atlas.full, 2*minAtlas)
	}
}

func TestTextShrinksAndThenLosesItsEnd(t *testing.T) {
	const roomForEllipsis = 20
	c := newCanvas()
	for width, shortened := range map[float64]bool{200: false, 120: false, 50: true, 0: true} {
		c.Record(func() { c.Write(Rect{0, 0, width, 30}, "Conveyor belt", c.Strong(20)) })
		widest := max(width, roomForEllipsis)
		if label := c.Labels[0]; label.Shortened != shortened || label.Area.W > widest {
			t.Errorf("in %v: got %+v, want shortened %v and no wider than %v", width, label, shortened, widest)
		}
	}
}

func TestWrapBreaksAtSpacesAndWithinALongWord(t *testing.T) {
	c := newCanvas()
	got := c.Wrap("one two averyveryverylongword", c.Strong(20), 90)
	if want := []string{"one two", "averyver", "yverylon", "gword"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheTextureTakesInEverySprite(t *testing.T) {
	var a atlas
	a.reset()
	if got, want := a.extent(), image.Rect(0, 0, minAtlas, minAtlas/2); got != want {
		t.Errorf("got a first texture of %v, want %v", got, want)
	}
	for !a.full {
		if place := a.add(image.NewRGBA(image.Rect(0, 0, 300, 50))); !place.bounds().In(a.extent()) {
			t.Fatalf("got a sprite at %v, want it within the texture of %v", place, a.extent())
		}
	}
}
