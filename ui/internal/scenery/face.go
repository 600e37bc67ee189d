package scenery

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Mood is what the press feels.
type Mood uint8

// The moods.
const (
	Watchful Mood = iota
	Worried
	Pleased
	Wincing
	Dozing
	Glum
)

// A Face is what the press's screen shows.
type Face struct {
	Mood Mood
	// Gaze goes from -1 to 1: X from left to right, and Y from up to down.
	Gaze     paint.Point
	Blinking bool
}

// The size of the screen, in the units of its pictures.
const faceWidth, faceHeight = 120, 80

// color returns the light in which a mood is shown.
func (m Mood) color(p Palette) theme.Color {
	switch m {
	case Worried:
		return p.Gold.Against(p.Hollow, TextContrast)
	case Pleased:
		return p.Happy
	case Wincing:
		return p.Hurt
	}
	return p.Eyes
}

// lines returns all of a mood's face but for open eyes.
func (m Mood) lines() paint.Path {
	line := func(points ...paint.Point) paint.Path { return paint.Line(6, points...) }
	curve := func(from, towards, to paint.Point) paint.Path { return line(paint.Curve(from, towards, to)...) }
	switch m {
	case Worried:
		brows := paint.Line(4, at(25, 18), at(45, 11)).And(paint.Line(4, at(95, 18), at(75, 11)))
		return brows.And(paint.Line(4.5, at(44, 66), at(52, 61), at(60, 66), at(68, 61), at(76, 66)))
	case Pleased:
		eyes := curve(at(22, 38), at(35, 14), at(48, 38)).And(curve(at(72, 38), at(85, 14), at(98, 38)))
		return eyes.And(curve(at(42, 54), at(60, 72), at(78, 54)))
	case Wincing:
		eyes := line(at(26, 21), at(46, 32), at(26, 43)).And(line(at(94, 21), at(74, 32), at(94, 43)))
		return eyes.And(curve(at(45, 66), at(60, 52), at(75, 66)))
	case Dozing:
		eyes := curve(at(22, 34), at(35, 50), at(48, 34)).And(curve(at(72, 34), at(85, 50), at(98, 34)))
		return eyes.And(paint.Circle(at(60, 62), 8).Without(paint.Circle(at(60, 62), 3.5)))
	case Glum:
		eyes := curve(at(24, 34), at(35, 46), at(47, 32)).And(curve(at(73, 32), at(85, 46), at(96, 34)))
		return eyes.And(curve(at(48, 64), at(60, 56), at(72, 64)))
	}
	return curve(at(49, 61), at(60, 66), at(71, 61))
}

// picture returns those lines in white.
func (m Mood) picture() paint.Picture {
	return paint.Picture{Name: "face", Variant: int(m), W: faceWidth, H: faceHeight, Draw: func(s *paint.Sketch) {
		s.Fill(m.lines(), theme.White)
	}}
}

// Draw draws the screen over an area, which should be half as wide again as it is high.
func (f Face) Draw(c *paint.Canvas, r paint.Rect) {
	p := PaletteOf(c.Base())
	unit := r.H / faceHeight
	c.Round(r, 17*unit, p.Hollow)
	color := f.Mood.color(p)
	// The mouth goes half as far as the eyes, which turns the whole head.
	shift := at(f.Gaze.X*12*unit, f.Gaze.Y*5*unit)
	c.Tinted(r.Moved(shift.X/2, shift.Y/2), f.Mood.picture(), color)
	if f.Mood != Watchful && f.Mood != Worried {
		return
	}
	height := 26 * unit
	if f.Blinking {
		height = 6 * unit
	}
	for _, side := range [...]float64{-1, 1} {
		eye := r.Middle().Add(side*24*unit+shift.X, -4*unit+shift.Y)
		c.Round(paint.Around(eye, 17*unit, height), 9*unit, color)
	}
}

// DrawHead draws the screen in the press's head, for where there is no room for the rest.
func (f Face) DrawHead(c *paint.Canvas, r paint.Rect) {
	p := PaletteOf(c.Base())
	c.Slab(r, r.H/4, r.H/14, p.Yellow)
	r.CutBottom(r.H / 14)
	f.drawFramed(c, r.Inset(r.H/9), p)
}

// drawFramed draws the screen in its frame, as large as fits in an area.
func (f Face) drawFramed(c *paint.Canvas, r paint.Rect, p Palette) {
	const frame = 5
	unit := min(r.W/(faceWidth+2*frame), r.H/(faceHeight+2*frame))
	screen := paint.Around(r.Middle(), faceWidth*unit, faceHeight*unit)
	c.Round(screen.Inset(-frame*unit), 21*unit, p.Ochre.Darker(0.3))
	f.Draw(c, screen)
}
