package input

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A desk is made-up devices, and a Player with the default bindings who reads them.
type desk struct {
	Player
	now     Reading
	printed map[ebiten.Key]string
}

func newDesk() *desk {
	d := &desk{now: Reading{Focused: true}}
	d.Tracker = &Tracker{Devices: d}
	d.Bindings, _ = NewBindings(nil, nil)
	return d.wait(1)
}

// Read gives what lasts only one tick, such as a tap, just once.
func (d *desk) Read() Reading {
	r := d.now
	d.now.Tapped = Controls{}
	d.now.Text = nil
	d.now.MouseTapped = false
	d.now.Wheel = 0
	return r
}

func (d *desk) Printed(key ebiten.Key) string { return d.printed[key] }

func (d *desk) wait(ticks int) *desk {
	for range ticks {
		d.Frame = d.Tracker.Next(1)
	}
	return d
}

// hold passes a tick with just these controls down.
func (d *desk) hold(some ...Control) *desk {
	d.now.Held = Controls{}
	for _, c := range some {
		d.now.Held[c] = true
	}
	return d.wait(1)
}

// mouse passes a tick with the mouse at a place, and its button down or not.
func (d *desk) mouse(x, y float64, down bool) *desk {
	d.now.Mouse = paint.Point{X: x, Y: y}
	d.now.MouseDown = down
	return d.wait(1)
}

// touch passes a tick with just these fingers down.
func (d *desk) touch(fingers ...Finger) *desk {
	d.now.Fingers = fingers
	return d.wait(1)
}

func finger(id int, x, y float64) Finger { return Finger{ID: id, At: paint.Point{X: x, Y: y}} }

func (d *desk) changeScreen() *desk {
	d.Tracker.Restart()
	return d
}

// names lists a set of controls.
func names(set Controls) string {
	var all []string
	for c := range controls {
		if set[c] {
			all = append(all, c.String())
		}
	}
	return strings.Join(all, ", ")
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

const (
	keyA       = Control(ebiten.KeyA)
	keyS       = Control(ebiten.KeyS)
	keyZ       = Control(ebiten.KeyZ)
	keyLeft    = Control(ebiten.KeyArrowLeft)
	keySpace   = Control(ebiten.KeySpace)
	keyTab     = Control(ebiten.KeyTab)
	keyShift   = Control(ebiten.KeyShiftLeft)
	keyControl = Control(ebiten.KeyControlLeft)
)
