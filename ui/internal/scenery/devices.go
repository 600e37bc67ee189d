package scenery

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Device is the picture of something to play with.
type Device int

// The devices. A half of the keyboard is the whole of it, with only that half's keys in colour.
const (
	Keyboard Device = iota
	LeftKeys
	RightKeys
	Gamepad
	Mouse
	TouchScreen
)

// Draw draws the device as large as fits in an area, with its buttons in a colour.
func (d Device) Draw(c *paint.Canvas, r paint.Rect, color theme.Color) {
	picture := paint.Picture{Name: "device", Variant: int(d), Color: color, H: 80}
	switch d {
	case Gamepad:
		picture.W = 120
		picture.Draw = func(s *paint.Sketch) { sketchGamepad(s, color) }
	case Mouse:
		picture.W = 52
		picture.Draw = func(s *paint.Sketch) { sketchMouse(s, color) }
	case TouchScreen:
		picture.W = 110
		picture.Draw = func(s *paint.Sketch) { sketchTouchScreen(s, color) }
	default:
		picture.W = 188
		picture.Draw = func(s *paint.Sketch) { sketchKeyboard(s, d, color) }
	}
	unit := min(r.W/picture.W, r.H/picture.H)
	c.Picture(paint.Around(r.Middle(), picture.W*unit, picture.H*unit), picture)
}

// SpareDevices draws some that nobody has picked up, or only a gamepad in a narrow area.
func SpareDevices(c *paint.Canvas, r paint.Rect) {
	const shape = 4.6
	dull := PaletteOf(c.Base()).Metal.Lighter(0.25)
	if r.W < 2*r.H {
		Gamepad.Draw(c, r, dull)
		return
	}
	height := min(r.H, r.W/shape, 70)
	r = r.AtMost(height*shape, height)
	Keyboard.Draw(c, r.Part(0, 0, 0.58, 1), dull)
	Gamepad.Draw(c, r.Part(0.64, 0, 0.36, 1), dull)
}

// sketchCase draws a device's plastic, with a rim by which it shows on any ground.
func sketchCase(s *paint.Sketch, outer, inner paint.Path) {
	p := PaletteOf(s.Theme)
	s.Shade(outer, p.Metal.Lighter(0.35), p.Metal)
	s.Fill(inner, p.Hollow)
}

func sketchKeyboard(s *paint.Sketch, part Device, color theme.Color) {
	const columns, rows, pitch, side = 11, 3, 15.5, 13
	sketchCase(s, paint.Rounded(area(0, 0, 188, 80), 10), paint.Rounded(area(3, 3, 182, 74), 7))
	dull := PaletteOf(s.Theme).Metal.Darker(0.2)
	key := func(r paint.Rect, half Device) {
		if part == Keyboard || part == half {
			s.Fill(paint.Rounded(r, 3), color)
		} else {
			s.Fill(paint.Rounded(r, 3), dull)
		}
	}
	for row := range rows {
		for column := range columns {
			half := LeftKeys
			if column >= columns/2 {
				half = RightKeys
			}
			key(area(10+pitch*float64(column), 10+pitch*float64(row), side, side), half)
		}
	}
	const bottom = 10 + pitch*rows
	key(area(10, bottom, side+pitch/2, side), LeftKeys)
	key(area(10+1.5*pitch, bottom, side+5.5*pitch, side), LeftKeys)
	for column := 8; column < columns; column++ {
		key(area(10+pitch*float64(column), bottom, side, side), RightKeys)
	}
}

func sketchGamepad(s *paint.Sketch, color theme.Color) {
	body := func(inset float64) paint.Path {
		grips := paint.Line(40-2*inset, at(27, 30), at(20, 59)).And(paint.Line(40-2*inset, at(93, 30), at(100, 59)))
		return grips.And(paint.Rounded(area(8, 5, 104, 54).Inset(inset), 22-inset))
	}
	sketchCase(s, body(0), body(3))
	s.Fill(paint.Rounded(area(18, 28, 26, 9), 2).And(paint.Rounded(area(26.5, 19.5, 9, 26), 2)), color)
	for _, button := range [...]paint.Point{at(89, 22), at(99, 32.5), at(89, 43), at(79, 32.5)} {
		s.Fill(paint.Circle(button, 5), color)
	}
	s.Fill(paint.Line(4, at(52, 24), at(56, 24)).And(paint.Line(4, at(64, 24), at(68, 24))), PaletteOf(s.Theme).Metal)
}

func sketchMouse(s *paint.Sketch, color theme.Color) {
	sketchCase(s, paint.Rounded(area(0, 0, 52, 80), 25), paint.Rounded(area(3, 3, 46, 74), 22))
	left := append(paint.Arc(at(24, 25), 17, 0.5, 0.75), at(24, 36), at(7, 36))
	right := append(paint.Arc(at(28, 25), 17, 0.75, 1), at(45, 36), at(28, 36))
	s.Fill(paint.Polygon(left...).And(paint.Polygon(right...)), color)
	s.Fill(paint.Line(10, at(26, 18), at(26, 27)), PaletteOf(s.Theme).Hollow)
	s.Fill(paint.Line(5, at(26, 18), at(26, 27)), PaletteOf(s.Theme).Glow)
}

func sketchTouchScreen(s *paint.Sketch, color theme.Color) {
	sketchCase(s, paint.Rounded(area(0, 0, 110, 72), 10), paint.Rounded(area(4, 4, 102, 64), 6))
	tip := at(52, 32)
	s.Fill(paint.Circle(tip, 22), color.Fade(0.3))
	s.Fill(paint.Circle(tip, 14), color)
	s.Fill(paint.Line(17, tip, at(70, 70)), PaletteOf(s.Theme).Hollow)
	s.Fill(paint.Line(13, tip, at(70, 70)), PaletteOf(s.Theme).Glow)
}
