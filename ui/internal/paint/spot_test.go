package paint

import (
	"slices"
	"testing"
)

func TestSpotsAreThoseOfTheLastFrameInFrontOfTheVeil(t *testing.T) {
	c := newCanvas()
	area := Rect{10, 20, 100, 40}
	c.Record(func() { c.Mark("earlier", area) })
	c.Record(func() { c.Mark("later", area) })
	if want := []Spot{{"later", area, area}}; !slices.Equal(c.Spots, want) {
		t.Errorf("after two frames: got %v, want %v", c.Spots, want)
	}

	c.Record(func() {
		c.Mark("behind", area)
		c.Veil()
		restore := c.Clip(Rect{0, 0, 60, 30})
		c.Mark("clipped", area)
		restore()
	})
	if want := []Spot{{"clipped", area, Rect{10, 20, 50, 10}}}; !slices.Equal(c.Spots, want) {
		t.Errorf("with a veil and a clip: got %v, want %v", c.Spots, want)
	}
}

func TestMarkingDrawsNothingAndDoesNotAllocate(t *testing.T) {
	c := newCanvas()
	c.Record(func() {})
	blank := len(c.quads)
	allocations := testing.AllocsPerRun(10, func() {
		c.Record(func() { c.Mark("play", Rect{10, 20, 100, 40}) })
	})
	if allocations != 0 || len(c.quads) != blank {
		t.Errorf("got %v allocations and %d quads, want 0 and %d", allocations, len(c.quads), blank)
	}
}
