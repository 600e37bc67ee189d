package forms

// A Ring is a Form's Pieces read clockwise from the top left, the outer ring
// and then the inner one:
//
//	 0  1  2  3
//	11 12 13  4
//	10 15 14  5
//	 9  8  7  6
//
// A quarter turn clockwise moves the outer ring on by three and the inner by one.
type Ring [Size * Size]Piece

var ringCells = [len(Ring{})]Point{
	{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}, {3, 3}, {2, 3}, {1, 3}, {0, 3}, {0, 2}, {0, 1},
	{1, 1}, {2, 1}, {2, 2}, {1, 2},
}

// Ring reads f in ring order.
func (f Form) Ring() Ring {
	var r Ring
	for i, p := range ringCells {
		r[i] = f.At(p)
	}
	return r
}

// Form is the inverse of [Form.Ring].
func (r Ring) Form() Form {
	f := Empty
	for i, p := range ringCells {
		f = f.With(p, r[i])
	}
	return f
}

// TopLeft names an orientation by the ring index that sits at the top left:
// 0 unturned, then 9, 6 and 3 after each quarter turn clockwise.
type TopLeft uint8

// Turn returns the orientation that many quarter turns further clockwise.
func (t TopLeft) Turn(quarters int) TopLeft {
	// Turning clockwise brings an earlier corner of the ring to the top left.
	corner := wrapQuarters(-(t.Quarters() + quarters))
	return TopLeft(corner * cornerSpacing)
}

// Quarters returns the clockwise quarter turns, 0 to 3, that lead to t.
func (t TopLeft) Quarters() int {
	corner := int(t / cornerSpacing)
	return wrapQuarters(-corner)
}

// cornerSpacing is how far apart the corners are in a Ring.
const cornerSpacing = Size - 1
