package challenge

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

// This file turns a replay's input into a list of what the player did, and back. A replay says what is held
// from one change to the next. People are far more predictable in what they press, when, and for how long.

// An input is everything that a player did in a game of so many ticks.
type input struct {
	ticks int
	// acts is in the order of their ticks.
	acts []act
}

// An act is one press or one move.
type act struct {
	// tick counts from 0.
	tick int
	kind actKind
	// held is how many ticks a button stays down, from 1.
	held int
	move match.Move
}

// An actKind is the number of a button's bit, or that number above firstOnce for a button that is never held.
type actKind int

const (
	buttonCount         = 16
	firstOnce   actKind = buttonCount
	moveKind            = firstOnce + buttonCount
)

func (k actKind) isHeld() bool { return k < firstOnce }

func (k actKind) button() match.Buttons { return 1 << (k % buttonCount) }

// input returns the act as it is on its first tick.
func (a act) input() match.Input {
	switch {
	case a.kind.isHeld():
		return match.Input{Held: a.kind.button(), Pressed: a.kind.button()}
	case a.kind == moveKind:
		return match.Input{}.WithMove(a.move)
	}
	return match.Input{Once: a.kind.button()}
}

// inputOf lists the acts of a replay's first ticks. It stops soon after there are too many for a challenge.
func inputOf(r *replay.Replay, ticks int) input {
	in := input{ticks: ticks}
	// lastPress has the place in acts of each button's.
	var lastPress [buttonCount]int
	tick := 0
	for run, length := range r.Runs() {
		if tick >= ticks || len(in.acts) > maxActs {
			break
		}
		for kind := range firstOnce {
			if run.Pressed&kind.button() != 0 {
				lastPress[kind] = len(in.acts)
				in.acts = append(in.acts, act{tick: tick, kind: kind})
			}
			if run.Held&kind.button() != 0 {
				in.acts[lastPress[kind]].held += min(length, ticks-tick)
			}
			if run.Once&kind.button() != 0 {
				in.acts = append(in.acts, act{tick: tick, kind: firstOnce + kind})
			}
		}
		if run.Move().Verb != 0 {
			in.acts = append(in.acts, act{tick: tick, kind: moveKind, move: run.Move()})
		}
		tick += length
	}
	return in
}

// runs yields each input and how many ticks it lasts, as a replay has them.
func (in input) runs(yield func(match.Input, int) bool) {
	// releases has the tick on which each button is next up.
	var releases [buttonCount]int
	ahead := in.acts
	for tick := 0; tick < in.ticks; {
		var run match.Input
		for len(ahead) > 0 && ahead[0].tick == tick {
			a := ahead[0]
			ahead = ahead[1:]
			switch {
			case a.kind.isHeld():
				run.Pressed |= a.kind.button()
				releases[a.kind] = tick + a.held
			case a.kind == moveKind:
				run = run.WithMove(a.move)
			default:
				run.Once |= a.kind.button()
			}
		}
		end := in.ticks
		if len(ahead) > 0 {
			end = ahead[0].tick
		}
		for kind, release := range releases {
			if release > tick {
				run.Held |= actKind(kind).button()
				end = min(end, release)
			}
		}
		if !yield(run, end-tick) {
			return
		}
		tick = end
	}
}

func (in input) clone() input { return input{ticks: in.ticks, acts: slices.Clone(in.acts)} }
