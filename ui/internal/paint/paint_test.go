package paint

import (
	"fmt"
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
	}{{4, "[{0 0 640 480}]"}, {4, "[]"}, {100, "[{0 32 32 96} {96 32 128 96}]"}} {
		if got := damage(step.x); got != step.want {
			t.Errorf("frame %d: got %s, want %s", i, got, step.want)
		}
	}
}

func TestAtlasStaysBoundedAndLosesNothing(t *testing.T) {
	c := newCanvas()
	for side := 100.0; side < 260; side++ {
		c.Record(func() { c.Tile(Rect{0, 0, side, side}, Steel, c.Steel) })
		if w, _ := c.quads[len(c.quads)-1].from.size(); w != int32(side) || c.atlas.side != minAtlas {
			t.Fatalf("a tile of %v came out as %d, in an atlas of %d", side, w, c.atlas.side)
		}
	}
}

func TestTextShrinksAndThenLosesItsEnd(t *testing.T) {
	c := newCanvas()
	for width, shortened := range map[float64]bool{200: false, 120: false, 50: true, 0: true} {
		c.Record(func() { c.Write(Rect{0, 0, width, 30}, "Conveyor belt", c.Strong(20)) })
		if label := c.Labels[0]; label.Shortened != shortened || label.Area.W > max(width, 20) {
			t.Errorf("in %v: %+v", width, label)
		}
	}
	if got := fmt.Sprintf("%q", c.Wrap("one two averyveryverylongword", c.Strong(20), 90)); got != `["one two" "averyver" "yverylon" "gword"]` {
		t.Errorf("wrapped as %s", got)
	}
}
