package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Press is the machine at the belt's end, which stamps each block.
type Press struct {
	Face
	// Stroke is how far down the ram is, from 0 to 1.
	Stroke float64
	// Load, if it is set, draws what lies under the ram, in a square.
	Load func(paint.Rect)
	// Smoke is the ticks for which the chimney has smoked.
	Smoke int
}

// PressWidth and PressHeight are the size for which the press was drawn. It can stretch to any other.
const (
	PressWidth  = 196
	PressHeight = 384
)

// pressParts is where a press's parts are.
type pressParts struct {
	unit                   float64
	head, body, base, slot paint.Rect
}

func partsOfPress(r paint.Rect) pressParts {
	parts := pressParts{unit: min(r.W/PressWidth, r.H/PressHeight)}
	parts.head = r.CutTop(128 * parts.unit)
	parts.base = r.CutBottom(36 * parts.unit)
	parts.body = r
	parts.slot = r.Pad(0, 18*parts.unit).AtMost(92*parts.unit, r.H).Moved(6*parts.unit, 0)
	return parts
}

// Anvil returns the square in which a press over an area holds its load.
func Anvil(press paint.Rect) paint.Rect {
	slot := partsOfPress(press).slot
	side := slot.W * 0.62
	return area(slot.Middle().X-side/2, slot.Bottom()-side-slot.W/12, side, side)
}

// Draw draws the press over an area. Its beacon and chimney stand on top of that.
func (press Press) Draw(c *paint.Canvas, r paint.Rect) {
	p := PaletteOf(c.Base())
	parts := partsOfPress(r)
	unit := parts.unit
	radius := 26 * unit
	if c.Bare {
		c.Card(r, radius, c.Panel, c.Text)
		press.Face.Draw(c, parts.head.AtMost(faceWidth*unit, faceHeight*unit))
		c.Outline(parts.slot, 10*unit, 1.5, c.Edge)
	} else {
		press.drawRoof(c, parts, p)
		c.Round(r.Moved(0, 10*unit), radius, shadow)
		c.RoundGradient(area(r.X, r.Y, r.W, parts.head.H+radius), radius, p.Yellow.Lighter(0.15), p.Yellow.Darker(0.04))
		c.Round(area(r.X+16*unit, r.Y+7*unit, r.W-32*unit, 5*unit), 3*unit, p.Yellow.Lighter(0.6))
		press.drawFramed(c, parts.head.Pad(10*unit, 19*unit).Moved(0, 4*unit), p)
		drawPressBase(c, parts, p)
		c.Fill(parts.body, p.Ochre)
		c.Fill(area(r.X, parts.body.Y, r.W, 6*unit), p.Ochre.Darker(0.18))
		c.Round(parts.slot, 10*unit, p.Hollow.Mix(p.Ochre, 0.2))
	}
	stripe := c.Snap(max(10, 24*unit))
	c.Hazard(area(r.X-stripe/4, parts.body.Y, stripe, parts.body.H), p.Yellow, p.Hollow)
	if press.Load != nil {
		press.Load(Anvil(r))
	}
	press.drawPiston(c, parts, Anvil(r), p)
}

func drawPressBase(c *paint.Canvas, parts pressParts, p Palette) {
	const bolts = 4
	unit := parts.unit
	base := parts.base
	c.Round(area(base.X, base.Y-26*unit, base.W, base.H+26*unit), 26*unit, p.Ochre.Mix(p.Yellow, 0.45))
	for i := range bolts {
		c.Disc(base.Pad(8*unit, 0).Column(i, bolts, 0).Middle(), 4*unit, p.Ochre.Darker(0.35))
	}
}

func (press Press) drawPiston(c *paint.Canvas, parts pressParts, anvil paint.Rect, p Palette) {
	unit := parts.unit
	slot := parts.slot
	rest := slot.Y + min(88*unit, slot.H*0.45)
	tip := rest + (anvil.Y+4*unit-rest)*press.Stroke
	middle := slot.Middle().X
	steel := c.Base().Steel.Lighter(0.75)
	c.Gradient(area(middle-10*unit, slot.Y, 20*unit, tip-slot.Y-20*unit), steel.Darker(0.35), steel)
	c.Round(area(middle-32*unit, tip-38*unit, 64*unit, 32*unit), 6*unit, steel)
	c.Round(area(middle-37*unit, tip-12*unit, 74*unit, 12*unit), 4*unit, press.Mood.color(p))
}

// drawRoof draws the beacon, which shines in the mood's colour, and the chimney.
func (press Press) drawRoof(c *paint.Canvas, parts pressParts, p Palette) {
	const puffs, puffTicks = 3, 150
	unit := parts.unit
	roof := parts.head.Part(0, 0, 1, 0)
	beacon := at(roof.X+roof.W*0.3, roof.Y-10*unit)
	color := press.Mood.color(p)
	if press.Mood == Watchful || press.Mood == Dozing {
		color = color.Mix(p.Metal, 0.6)
	}
	c.Disc(beacon, 32*unit, color.Fade(0.2))
	c.Round(area(beacon.X-15*unit, beacon.Y-16*unit, 30*unit, 50*unit), 15*unit, color)

	chimney := area(roof.X+roof.W*0.62, roof.Y-48*unit, 26*unit, 50*unit)
	for i := range puffs {
		risen := float64((press.Smoke+i*puffTicks/puffs)%puffTicks) / puffTicks
		puff := at(chimney.Middle().X+34*unit*risen*risen, chimney.Y-46*unit*risen)
		c.Disc(puff, math.Round((7+12*risen)*unit), p.Metal.Lighter(0.4).Fade(0.45*(1-risen)))
	}
	c.Gradient(chimney, p.Metal, p.Metal.Darker(0.3))
	c.Round(area(chimney.X-3*unit, chimney.Y, chimney.W+6*unit, 8*unit), 2*unit, p.Metal.Lighter(0.1))
}
