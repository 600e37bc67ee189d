package forms

import "math/bits"

// Turn returns f after that many quarter turns clockwise of the whole grid.
// A negative number turns the other way.
func (f Form) Turn(quarters int) Form { return f.TurnIn(Size, quarters) }

// TurnIn turns only the top-left square of that side, usually 2 or 3, and
// leaves the other cells where they are. A side above Size counts as Size.
func (f Form) TurnIn(side, quarters int) Form {
	side = min(side, Size)
	for range wrapQuarters(quarters) {
		turned := Empty
		for p := range f.Cells() {
			if p.X < side && p.Y < side {
				p = Point{side - 1 - p.Y, p.X}
			}
			turned |= only(p)
		}
		f = turned
	}
	return f
}

// wrapQuarters brings any number of quarter turns, even a negative one, within 0 to 3.
func wrapQuarters(quarters int) int { return quarters & 3 }

// Mirror swaps left and right.
func (f Form) Mirror() Form {
	const (
		leftHalf    = 0b1100 * everyRow
		leftOfPairs = 0b1010 * everyRow
	)
	// Swap the halves of each row, and then the two cells of each half.
	f = (f&leftHalf)>>2 | (f&^leftHalf)<<2
	return (f&leftOfPairs)>>1 | (f&^leftOfPairs)<<1
}

// Invert swaps present and absent.
func (f Form) Invert() Form { return ^f }

// Shift moves every cell by an offset. Cells that leave the grid are lost.
func (f Form) Shift(by Point) Form {
	if by.X <= -Size || by.X >= Size || by.Y <= -Size || by.Y >= Size {
		return Empty
	}
	// The masks keep a cell that leaves one row from entering the next.
	if by.X >= 0 {
		f >>= by.X
		f &= (wholeRow >> by.X) * everyRow
	} else {
		f &= (wholeRow >> -by.X) * everyRow
		f <<= -by.X
	}
	if by.Y >= 0 {
		return f >> (Size * by.Y)
	}
	return f << (Size * -by.Y)
}

// Corner moves f up and left until it touches both edges.
func (f Form) Corner() Form {
	corner, _ := f.Bounds()
	return f.Shift(Point{}.Sub(corner))
}

// Canonical returns the least of f's eight turns and mirror images, so two
// Forms are alike up to turning and mirroring when their Canonicals are equal.
func (f Form) Canonical() Form {
	least := f
	for _, g := range [...]Form{f, f.Turn(1)} {
		halfTurned := Form(bits.Reverse16(uint16(g)))
		least = min(least, g, g.Mirror(), halfTurned, halfTurned.Mirror())
	}
	return least
}
