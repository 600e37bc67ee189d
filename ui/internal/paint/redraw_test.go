package paint

import (
	"math"
	"testing"
)

// paintedArea returns how many pixels the triangles of a whole frame cover, counting each layer.
func paintedArea(c *Canvas, areas ...box) (pixels float64) {
	s := &shown{}
	for _, area := range areas {
		s.redraw(c.quads, area, c.atlas.white())
	}
	for i := 0; i < len(s.indices); i += 3 {
		a, b, last := s.vertices[s.indices[i]], s.vertices[s.indices[i+1]], s.vertices[s.indices[i+2]]
		twice := (b.DstX-a.DstX)*(last.DstY-a.DstY) - (last.DstX-a.DstX)*(b.DstY-a.DstY)
		pixels += math.Abs(float64(twice)) / 2
	}
	return math.Round(pixels)
}

func TestWhatOpaqueFillsHideIsNotDrawn(t *testing.T) {
	c := newCanvas()
	c.Record(func() {
		c.Fill(Rect{10, 10, 300, 300}, c.Panel)
		c.Fill(Rect{200, 200, 300, 100}, c.Accent)
		c.Fill(Rect{0, 0, 50, 50}, c.Accent.Fade(0.5))
	})
	if got, want := paintedArea(c, c.pixels), 640.0*480+50*50; got != want {
		t.Errorf("got %v pixels painted, want %v", got, want)
	}
}

func TestTurnedQuadIsDrawnOnceAcrossTwoAreas(t *testing.T) {
	c := newCanvas()
	c.Record(func() {
		defer c.Turn(Point{300, 200}, 0.1)()
		c.Fill(Rect{260, 180, 100, 40}, c.Accent)
	})
	got := paintedArea(c, box{0, 0, 320, 480}, box{320, 0, 640, 480})
	if want := 640.0*480 + 100*40; got != want {
		t.Errorf("got %v pixels painted, want %v", got, want)
	}
}

func TestTurningAQuadDamagesWhereItReaches(t *testing.T) {
	c := newCanvas()
	var damage []box
	for _, turns := range []float64{0, 0.25} {
		c.Record(func() {
			defer c.Turn(Point{100, 100}, turns)()
			c.Fill(Rect{100, 100, 200, 4}, c.Accent)
		})
		damage = c.shown.compare(c.quads, c.pixels)
	}
	if tip := (box{97, 298, 99, 299}); len(without([]box{tip}, damage[len(damage)-1])) > 0 {
		t.Errorf("got damage %v, want it to reach %v", damage, tip)
	}
}
