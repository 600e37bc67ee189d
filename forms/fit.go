package forms

// A Fit is what happens when one Form is laid on another. Each cell of the
// laid Form is in exactly one of the three.
type Fit struct {
	// Filled are the cells that land where the base is absent, in the base's coordinates.
	Filled Form
	// Overlap are the cells that land where the base is present, in the base's coordinates.
	Overlap Form
	// Outside are the cells that miss the grid, in the laid Form's own coordinates.
	Outside Form
}

// Fit lays f on base, with f's top-left cell at an offset from the base's.
// Any offset will do, negative ones too.
func (f Form) Fit(base Form, at Point) Fit {
	landed := f.Shift(at)
	return Fit{
		Filled:  landed &^ base,
		Overlap: landed & base,
		Outside: f &^ landed.Shift(Point{}.Sub(at)),
	}
}
