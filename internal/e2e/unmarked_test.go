//go:build linux

package e2e

import "image"

// unmarkedSpot stands in for the ids that the views do not mark yet, on a desktop and on an upright phone.
func (s screen) unmarkedSpot(f frame, id string) (image.Rectangle, bool) {
	places := map[string]image.Rectangle{
		"bin/bar": image.Rect(476, 568, 496, 588),
		"well":    image.Rect(485, 45, 795, 665),
		"belt":    image.Rect(0, 150, 1140, 440),
	}
	if f.Window.W < f.Window.H {
		places = map[string]image.Rectangle{
			"bin/bar": image.Rect(138, 715, 158, 735),
			"cells":   image.Rect(29, 129, 361, 461),
			"belt":    image.Rect(40, 60, 350, 660),
		}
	}
	if id != "block/1" {
		place, known := places[id]
		return place, known
	}
	belt := places["belt"]
	holes := extent(s.picture(), belt, holeColor)
	inSight := holes.Dy() > 2*holes.Dx() && holes.Dy() < 4*holes.Dx() && holes.Min.X > belt.Min.X+60
	cell := holes.Dy() / 3
	corner := middle(holes).Sub(image.Pt(cell*3/2, cell*3/2))
	return image.Rect(0, 0, 4*cell, 4*cell).Add(corner), inSight && holes.Min.Y > belt.Min.Y
}
