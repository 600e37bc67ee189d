package scenery

import "github.com/conveyor/conveyor/ui/internal/paint"

// gloveSide is the size of a glove's picture in its own units, and gloveTip is how far in from a corner it points.
const gloveSide, gloveTip = 100, 19

// Glove draws a seat's hand with its fingertip at a point. Seat 0's reaches in from the left and has one stud on
// its cuff, and seat 1's from the right with two, so that they differ in more than colour.
func Glove(c *paint.Canvas, tip paint.Point, side float64, seat int) {
	inset := side * gloveTip / gloveSide
	r := area(tip.X-inset, tip.Y-inset, side, side)
	if seat == 0 {
		r.X = tip.X + inset - side
	}
	c.Picture(r, glovePicture(seat))
}

func glovePicture(seat int) paint.Picture {
	return paint.Picture{Name: "glove", Variant: seat, W: gloveSide, H: gloveSide, Draw: func(s *paint.Sketch) {
		// It is described upright, as a left hand, and then leant over.
		shape := func(r paint.Rect, radius float64) paint.Path {
			lean := 0.11
			if seat == 1 {
				r.X = gloveSide - r.Right()
				lean = -lean
			}
			return paint.Rounded(r, radius).Turned(at(gloveSide/2, gloveSide/2), lean)
		}
		finger, palm := area(48, 3, 17, 50), area(25, 36, 43, 42)
		thumb, cuff := area(60, 48, 21, 17), area(28, 74, 38, 18)
		color, ink := SeatColor(s.Theme, seat), PaletteOf(s.Theme).Hollow
		for _, part := range []paint.Rect{finger, palm, thumb, cuff} {
			s.Fill(shape(part.Inset(-4), 12), ink)
		}
		for _, part := range []paint.Rect{finger, palm, thumb} {
			s.Fill(shape(part, 8.5), color)
		}
		for _, x := range []float64{35, 46} {
			s.Fill(shape(area(x, 34, 2.5, 16), 1), ink)
		}
		s.Fill(shape(cuff, 7), color.Lighter(0.6))
		for stud := range seat + 1 {
			s.Fill(shape(cuff.Pad(5, 0).Column(stud, seat+1, 0).AtMost(9, 9), 4.5), ink)
		}
	}}
}
