package forms

import "math/bits"

// Turn returns f after that many quarter turns clockwise of the whole grid.
// A negative number turns the other way.
func (f Form) Turn(quarters int) Form { return f.TurnIn(Size, quarters) }

// TurnIn turns only the top-left square of that side, usually 2 or 3, and
// leaves the other cells where they are. A side above Size counts as Size.
func (f Form) TurnIn(side, quarters int) Form {
	side = min(side, Size)
	for range quarters & 3 {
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

// Mirror swaps left and right.
func (f Form) Mirror() Form {
	f = f&0xCCCC>>2 | f&0x3333<<2
	return f&0xAAAA>>1 | f&0x5555<<1
}

// Invert swaps present and absent.
func (f Form) Invert() Form { return ^f }

// Shift moves every cell by an offset. Cells that leave the grid are lost.
func (f Form) Shift(by Point) Form {
	if by.X <= -Size || by.X >= Size || by.Y <= -Size || by.Y >= Size {
		return Empty
	}
	const everyRow = 0x1111
	if by.X >= 0 {
		f = f >> by.X & (0xF >> by.X * everyRow)
	} else {
		f = f & (0xF >> -by.X * everyRow) << -by.X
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
