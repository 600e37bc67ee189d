package paint

import (
	"math"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

func TestLetteringIsCentredAndKeepsItsCounters(t *testing.T) {
	const side = 100
	var c Canvas
	letter := c.Lettering("O", Style{Size: side, Weight: Heavy})
	if middle := letter.bounds().Middle(); math.Hypot(middle.X, middle.Y) > 1 {
		t.Errorf("got the letter's middle at %v, want it at the origin", middle)
	}
	picture := Picture{W: side, H: side, Draw: func(s *Sketch) { s.Fill(letter.Moved(side/2, side/2), theme.White) }}
	pixels := picture.Render(nil, side, side)
	for x, wanted := range map[int]uint8{5: 0, 22: 0xFF, 50: 0, 78: 0xFF} {
		if got := pixels.RGBAAt(x, side/2).A; got != wanted {
			t.Errorf("got the opacity %d at %d across the letter, want %d", got, x, wanted)
		}
	}
}
