//go:build linux

package e2e

import (
	"image"
	"image/color"
)

// Colours of the Factory theme.
var (
	backgroundColor = color.RGBA{0x18, 0x21, 0x30, 0xff}
	badColor        = color.RGBA{0xff, 0x6b, 0x79, 0xff}
	holeColor       = color.RGBA{0x0a, 0x0e, 0x15, 0xff}
	accentColor     = color.RGBA{0xff, 0xb9, 0x2e, 0xff}
)

// extent returns the box around the pixels of a colour in a part of a picture.
func extent(picture image.Image, within image.Rectangle, wanted color.RGBA) (box image.Rectangle) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			// Four in a row, so that the soft edge of something else does not count.
			if matches := func(dx int) bool { return color.RGBAModel.Convert(picture.At(x+dx, y)) == wanted }; matches(0) && matches(1) && matches(2) && matches(3) {
				box = box.Union(image.Rect(x, y, x+4, y+1))
			}
		}
	}
	return box
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// Places in a window of 1280x720.
var (
	beltArea = image.Rect(0, 150, 1140, 440)
	barInBin = image.Pt(486, 578)
	// menuButtons crosses the main menu's first button, with or without Continue.
	menuButtons = image.Rect(400, 200, 500, 300)
)

func showsMenu(picture image.Image) bool { return extent(picture, menuButtons, accentColor).Dx() > 90 }

// slotCode is a block whose holes are an upright bar, so that the bar must be turned.
const slotCode = "BBBF"

// holesIn finds a slotCode block's holes, once they are wholly in sight.
func holesIn(picture image.Image, belt image.Rectangle) (image.Point, bool) {
	holes := extent(picture, belt, holeColor)
	return middle(holes), holes.Dy() > 2*holes.Dx() && holes.Dy() < 4*holes.Dx() && holes.Min.X > belt.Min.X+60
}
