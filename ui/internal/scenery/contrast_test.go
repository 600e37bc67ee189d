package scenery

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

func TestPartsSteelAndDotsStandOutFromHoles(t *testing.T) {
	for _, id := range theme.BuiltIn() {
		colors := theme.Load(id)
		marks := map[string]theme.Color{"steel": steelColor(colors), "a hole's dots": dotColor(colors)}
		for shape := range conveyor.Shape(len(partLooks)) {
			marks[shape.String()] = PartColor(colors, shape)
		}
		for mood := Watchful; mood <= Glum; mood++ {
			marks["face "+string(rune('0'+mood))] = mood.color(PaletteOf(colors))
		}
		for name, mark := range marks {
			if got := mark.Contrast(PaletteOf(colors).Hollow); got < ShapeContrast {
				t.Errorf("%s in %s: got a contrast of %.2f, want %v", name, id, got, ShapeContrast)
			}
		}
	}
}

func TestNoSkyOrLampShowsThroughABlock(t *testing.T) {
	const hours = 10
	const empty conveyor.Block = 0x8000
	for _, id := range theme.BuiltIn() {
		c := &paint.Canvas{}
		c.Resize(640, 480, 1)
		c.SetTheme(theme.Load(id))
		want := dotColor(c.Theme).Contrast(PaletteOf(c.Theme).Hollow)
		for hour := range hours + 1 {
			time := float64(hour) / hours
			c.Record(func() {
				Room{Sill: 300, Floor: 400, Time: time}.Draw(c)
				Lamp{At: at(320, 100), Reach: 400, Warmth: time}.Draw(c)
				grid := GridAround(c, at(320, 220), 40)
				Thumbnail(c, grid, empty, nil, NoEdge)
				// A letter in the dots' colour measures what is behind it.
				c.Write(grid.At(2, 2), "o", c.Note(12).In(dotColor(c.Theme)))
			})
			if got, _ := c.Contrast(c.Labels[0]); got != want {
				t.Errorf("%s at %v: got a contrast of %.2f in a hole, want %.2f", id, time, got, want)
			}
		}
	}
}

func TestEachPartHasAColourOfItsOwn(t *testing.T) {
	const leastDifference = 35
	for _, id := range theme.BuiltIn() {
		colors := theme.Load(id)
		for shape := range conveyor.Shape(len(partLooks)) {
			for other := range shape {
				if got := PartColor(colors, shape).Difference(PartColor(colors, other)); got < leastDifference {
					t.Errorf("%s: got %v and %v only %d apart, want %d", id, shape, other, got, leastDifference)
				}
			}
		}
	}
}
