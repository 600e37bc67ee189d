package paint

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

func TestDrawingFadesTowardsAnEdgeAndNowhereElse(t *testing.T) {
	c := newCanvas()
	view := Rect{0, 100, 50, 200}
	c.Record(func() {
		c.Fill(c.Area, theme.Black)
		restore := c.FadeEdges(view, 0, 36)
		c.Fill(view, theme.White)
		restore()
		c.Fill(view.Moved(50, 0), theme.White)
	})
	lightAt := func(x, y float64) uint8 { return c.ColorAt(Point{x, y}).R }
	for name, got := range map[string]uint8{
		"the top": lightAt(10, 100), "just above the fade": lightAt(10, 263), "after restore": lightAt(60, 299),
	} {
		if got != 0xFF {
			t.Errorf("%s: got %d, want 255", name, got)
		}
	}
	for y := 264.0; y < 294; y += 6 {
		if upper, lower := lightAt(10, y), lightAt(10, y+6); lower >= upper {
			t.Errorf("at %v: got %d and then %d, want it to get darker", y, upper, lower)
		}
	}
	if got := lightAt(10, 299); got > 2 {
		t.Errorf("the last row: got %d, want at most 2", got)
	}
}
