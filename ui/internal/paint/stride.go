package paint

// This file lets a thing that moves once a tick be drawn part of the way, on a screen that has more frames than ticks.

// A Stride is how far something has moved in one tick. It lapses at the next, so what stops is drawn at rest.
type Stride struct {
	tick   int
	length float64
}

// pace is where the frame being recorded lies among the ticks.
type pace struct {
	tick int
	// behind is the part of the last tick that the frame is yet to show.
	behind float64
	// striding means that something in the last frame had a Stride.
	striding bool
}

// BeginTick makes every Stride lapse.
func (c *Canvas) BeginTick() { c.pace.tick++ }

// Lengthen adds to how far something has moved in this tick.
func (c *Canvas) Lengthen(s *Stride, by float64) {
	if s.tick != c.pace.tick {
		*s = Stride{tick: c.pace.tick}
	}
	s.length += by
}

// Remaining returns how far short of its true place a thing is to be drawn. Outside RecordBehind that is 0,
// so input always meets things at their true places.
func (c *Canvas) Remaining(s Stride) float64 {
	if s.tick != c.pace.tick || s.length == 0 {
		return 0
	}
	c.pace.striding = true
	return s.length * c.pace.behind
}

// RecordBehind is Record for a frame in which a part of each Stride, from 0 to 1, is still to come.
func (c *Canvas) RecordBehind(part float64, draw func()) {
	c.pace.behind = part
	c.pace.striding = false
	defer func() { c.pace.behind = 0 }()
	c.Record(draw)
}

// Striding reports whether the last frame would differ if it were recorded again less far behind.
func (c *Canvas) Striding() bool { return c.pace.striding }
