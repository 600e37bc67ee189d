package scenery

import (
	"sync"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Palette is the factory's materials. They are mixed from a theme's colours, so that any theme has a whole scene.
type Palette struct {
	Wall, Floor, FloorLow theme.Color
	// Iron is for frames and cables, Metal for rails and pipes, and Rubber for the belt.
	Iron, Metal, Rubber theme.Color
	// Enamel is the paint of the lamps and the hopper, and Yellow and Ochre are the press's.
	Enamel, Yellow, Ochre theme.Color
	Wood, Gold, Paper     theme.Color
	// Hollow is dark in every theme. It is the inside of a hole, of a slot, and of the press's screen.
	Hollow theme.Color
	// Glow is lamplight, and the pale marks on Hollow.
	Glow theme.Color
	// Eyes, Happy and Hurt shine on Hollow.
	Eyes, Happy, Hurt theme.Color
}

// The least contrast with its ground that a shape needs, and that small text needs.
const (
	ShapeContrast = 3
	TextContrast  = 4.5
)

// lastMixed spares a frame from mixing the same palette for each thing in it. A theme never changes once it is read.
var lastMixed struct {
	sync.Mutex
	theme   *theme.Theme
	palette Palette
}

// PaletteOf returns a theme's materials.
func PaletteOf(t *theme.Theme) Palette {
	lastMixed.Lock()
	defer lastMixed.Unlock()
	if lastMixed.theme != t {
		lastMixed.palette = mixPalette(t)
		lastMixed.theme = t
	}
	return lastMixed.palette
}

func mixPalette(t *theme.Theme) Palette {
	piece := func(kind tetris.Kind) theme.Color { return t.Piece(kind, theme.NoLevel) }
	yellow, orange := piece(tetris.O), piece(tetris.L)
	p := Palette{
		Wall:     t.Background.Mix(piece(tetris.J), 0.11),
		Floor:    t.Background.Mix(t.BackgroundLow, 0.5),
		FloorLow: t.BackgroundLow.Darker(0.15),
		Iron:     t.BackgroundLow.Mix(t.Edge, 0.15),
		Metal:    t.Steel.Mix(t.Edge, 0.5).Mix(piece(tetris.J), 0.1),
		Rubber:   t.Inset.Mix(t.Edge, 0.35),
		Enamel:   piece(tetris.I).Mix(piece(tetris.S), 0.45).Darker(0.35),
		Yellow:   yellow.Mix(orange, 0.25),
		Ochre:    yellow.Mix(orange, 0.7).Darker(0.18),
		Wood:     orange.Mix(yellow, 0.15).Darker(0.32),
		Gold:     yellow.Mix(orange, 0.15),
		Paper:    t.Text.Mix(yellow, 0.13),
		Hollow:   t.Hole,
		Glow:     theme.White.Mix(yellow, 0.25),
	}
	if t.Light() {
		p.Wall = t.Background.Mix(orange, 0.11)
		p.Floor = t.BackgroundLow
		p.FloorLow = t.BackgroundLow.Darker(0.04)
		p.Iron = t.Steel.Darker(0.35)
		p.Metal = t.Steel.Lighter(0.15)
		p.Rubber = t.Steel.Lighter(0.55)
		p.Enamel = p.Enamel.Lighter(0.08)
		p.Wood = p.Wood.Lighter(0.2)
		p.Paper = t.Panel
		p.Hollow = t.Text
	}
	if t.Bare {
		p.Wall, p.Floor, p.FloorLow = t.Background, t.Background, t.Background
		p.Rubber = t.Inset
		p.Metal = t.Edge
		p.Paper = t.Panel
	}
	p.Eyes = piece(tetris.I).Lighter(0.45).Against(p.Hollow, TextContrast)
	p.Happy = piece(tetris.S).Against(p.Hollow, TextContrast)
	p.Hurt = piece(tetris.Z).Against(p.Hollow, TextContrast)
	return p
}

var shadow = theme.Black.Fade(0.25)

// scatter gives a number from 0 to 1 that looks like chance, but is always the same for the same arguments.
// So scenery needs no state, and what is still is drawn the same on every frame.
func scatter(thing, trait int) float64 {
	const steps = 1 << 16
	mixed := rng.Mix(rng.Mix(uint64(thing)+1) + uint64(trait))
	return float64(mixed%steps) / steps
}

func at(x, y float64) paint.Point { return paint.Point{X: x, Y: y} }

func area(x, y, w, h float64) paint.Rect { return paint.Rect{X: x, Y: y, W: w, H: h} }
