package input

import "math"

// Sizes of one tick's movement, in notches.
const (
	// leastNotch is the least that passes for a click of a wheel. Some browsers give about half the usual.
	leastNotch = 0.45
	// leastPush is the least that cannot be the tremor of a resting finger, or the last of a flick.
	leastPush = 0.1
)

// The ticks of stillness that end a stroke. A flick's inertia stutters as it dies, so a stream gets longer.
const (
	strokeRest = 7
	streamRest = 15
	// streamLength is how many movements make a stream.
	streamLength = 3
)

// A wheel finds the steps that a player means among the movements of a wheel or a trackpad.
//
// No platform says which of the two it is. A wheel moves by one size, or a multiple of it, for each notch.
// A trackpad sends a stream of uneven movements that swells and then dies away for up to a second.
type wheel struct {
	stroke stroke
	// still counts the ticks since the last movement.
	still int
}

// A stroke is a run of movements one way: one roll of a wheel, or one flick with its inertia.
type stroke struct {
	direction, movements int
	// notch is the size of a notch, or 0 once the movements have shown that they are not notches.
	notch float64
	// peak is the largest movement, and lull the smallest since.
	peak, lull float64
}

// step takes a tick's movement in notches. It returns 1 or -1 for each notch and each flick, and otherwise 0.
func (w *wheel) step(movement float64) int {
	if movement == 0 {
		w.still++
		return 0
	}
	size := math.Abs(movement)
	direction := int(math.Copysign(1, movement))
	s := &w.stroke
	pushedAnew := size >= leastPush && (direction != s.direction || s.revivedBy(size))
	newStroke := s.endedBy(w.still) || pushedAnew
	w.still = 0
	if newStroke {
		*s = stroke{direction: direction}
	}
	s.add(size)
	if newStroke || s.notch != 0 {
		return direction
	}
	return 0
}

func (s *stroke) endedBy(stillTicks int) bool {
	if s.movements >= streamLength {
		return stillTicks >= streamRest
	}
	return s.movements == 0 || stillTicks >= strokeRest
}

// revivedBy reports whether a movement is a new flick, made while the last was dying away.
// The margin is wide, since a late frame brings two or three movements at once.
func (s *stroke) revivedBy(size float64) bool {
	const margin = 4
	return s.notch == 0 && s.lull*margin < s.peak && size > s.lull*margin
}

// add takes in a movement. The stroke is one of notches for as long as all of them are multiples of one size.
func (s *stroke) add(size float64) {
	switch {
	case s.movements == 0 && size >= leastNotch:
		s.notch = size
	case s.notch != 0 && (size < leastNotch || !isMultiple(max(size, s.notch), min(size, s.notch))):
		s.notch = 0
	case s.notch != 0:
		s.notch = min(size, s.notch)
	}
	s.movements++
	s.lull = min(s.lull, size)
	if size > s.peak {
		s.peak = size
		s.lull = size
	}
}

// isMultiple allows for a browser's rounding.
func isMultiple(size, unit float64) bool {
	tolerance := unit / 200
	return math.Abs(math.Remainder(size, unit)) < tolerance
}
