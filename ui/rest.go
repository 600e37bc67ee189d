package ui

// rest spares a still screen the work of describing the same frame 60 times a second. It still gets every tick.
type rest struct {
	// stillTicks counts those since the picture last changed, or might have had to.
	stillTicks int
}

func (r *rest) wake() { r.stillTicks = 0 }

// skipsFrame reports whether this tick's frame may go undrawn. Whatever starts to move by itself is then seen
// at most a tenth of a second late.
func (r *rest) skipsFrame() bool {
	const ticksToSettle, drawEvery = 12, 6
	return r.stillTicks > ticksToSettle && r.stillTicks%drawEvery != 0
}
