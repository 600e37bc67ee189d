package replay

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
)

// A script is a replay's input lines. Each lasts some ticks, and has one input
// for each seat. Its buttons are held throughout, and all else belongs to its first tick.
type script struct {
	ticks []int32
	// inputs has the seats of each line side by side, so a game for one pays nothing for a second seat.
	inputs []match.Input
}

// newScript returns an empty script with room for some lines.
func newScript(lines, seats int) script {
	return script{ticks: make([]int32, 0, lines), inputs: make([]match.Input, 0, lines*seats)}
}

func (s *script) add(ticks int32, inputs ...match.Input) {
	s.ticks = append(s.ticks, ticks)
	s.inputs = append(s.inputs, inputs...)
}

// line returns the inputs of a line, counted from 0.
func (s *script) line(i int) []match.Input {
	seats := len(s.inputs) / len(s.ticks)
	return s.inputs[i*seats : (i+1)*seats]
}

// snapshot returns the lines so far, which adding more does not change.
func (s *script) snapshot() script {
	return script{ticks: slices.Clip(s.ticks), inputs: slices.Clip(s.inputs)}
}

// A cursor plays a script. A copy goes on from the same place.
type cursor struct {
	script script
	// line is the one being played, and played is how many of its ticks have gone by.
	line   int
	played int32
	// seats holds one tick's inputs, so that a step allocates nothing.
	seats [match.MostSeats]match.Input
}

func (c *cursor) done() bool { return c.line == len(c.script.ticks) }

// next returns each seat's input for the next tick, in a slice that the call after it reuses.
// The cursor must not be done.
func (c *cursor) next() []match.Input {
	inputs := append(c.seats[:0], c.script.line(c.line)...)
	if c.played > 0 {
		keepHolding(inputs)
	}
	c.played++
	if c.played == c.script.ticks[c.line] {
		c.line++
		c.played = 0
	}
	return inputs
}

// keepHolding turns a tick's inputs into those of a following tick on which nothing changes.
func keepHolding(inputs []match.Input) {
	for seat, in := range inputs {
		inputs[seat] = in.Holding()
	}
}
