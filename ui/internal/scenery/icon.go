package scenery

import (
	"image"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// Icon returns the game's icon, which is the press's face, with a side of some pixels. It is the same in every theme.
func Icon(side int) *image.RGBA {
	picture := paint.Picture{W: iconSide, H: iconSide, Draw: sketchIcon}
	return picture.Render(theme.Load(theme.Default), side, side)
}

// iconSide is that of the smallest icon, in which whole numbers fall on the edges of pixels.
const iconSide = 16

func sketchIcon(s *paint.Sketch) {
	const radius = 3
	p := PaletteOf(s.Theme)
	s.Fill(paint.Rounded(area(0, 0, iconSide, iconSide), radius), p.Ochre)
	s.Shade(paint.Rounded(area(0, 0, iconSide, 15), radius), p.Yellow.Lighter(0.2), p.Yellow.Darker(0.04))

	screen := area(2, 3, 12, 9)
	// Where half a unit is less than a pixel, curves and trimmings would only blur.
	if s.Snap(0.5) >= 1 {
		sketchSmallestFace(s, screen, p)
		return
	}
	s.Fill(paint.Rounded(area(2.5, 1, 11, 0.5), 0.25), p.Yellow.Lighter(0.65))
	for _, x := range [...]float64{3.5, 6.5, 9.5, 12.5} {
		s.Fill(paint.Circle(at(x, 13.75), 0.42), p.Ochre.Darker(0.25))
	}
	s.Fill(paint.Rounded(screen.Inset(-0.5), 2.7), p.Ochre.Darker(0.3))
	s.Fill(paint.Rounded(screen, 2.2), p.Hollow)
	s.Fill(iconEyes(1), p.Eyes)
	s.Fill(paint.Line(0.8, paint.Curve(at(6.1, 9.5), at(8, 11.3), at(9.9, 9.5))...), p.Eyes)
}

func sketchSmallestFace(s *paint.Sketch, screen paint.Rect, p Palette) {
	s.Fill(paint.Rounded(screen, 1.6), p.Hollow)
	s.Fill(iconEyes(0.5), p.Eyes)
	for _, smile := range [...]paint.Rect{area(5, 9, 1, 1), area(6, 10, 4, 1), area(10, 9, 1, 1)} {
		s.Fill(paint.Rounded(smile, 0), p.Eyes)
	}
}

func iconEyes(radius float64) paint.Path {
	left := paint.Rounded(area(5, 5, 2, 3), radius)
	return left.And(left.Moved(4, 0))
}
