package finder

import (
	"slices"

	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A Press is one step of a route.
type Press uint8

// The presses. A hold goes as far as the piece can, and so does Drop, which is free.
const (
	TapLeft Press = iota
	HoldLeft
	TapRight
	HoldRight
	TurnRight
	TurnLeft
	Drop
)

// FewestPresses returns how many taps, holds to the wall and quarter turns it
// takes to bring the piece from start to the cells of goal. Drops are free, but
// one is used before the last press only for a tuck or a spin, which is how
// players count. It reports false if there is no such route.
func (f *Finder) FewestPresses(w *well.Well, start, goal turning.Position) (int, bool) {
	s := pressSearch{Finder: f, well: w, goal: f.canonical(goal)}
	return s.search(start)
}

// Route returns the presses that FewestPresses counts, with the drops between them.
func (f *Finder) Route(w *well.Well, start, goal turning.Position) (route []Press) {
	s := pressSearch{Finder: f, well: w, goal: f.canonical(goal)}
	if _, found := s.search(start); !found {
		return nil
	}
	for i := s.end; i > 0; i = int(s.queue[i].from) {
		route = append(route, s.queue[i].by)
	}
	slices.Reverse(route)
	return route
}

func (f *Finder) canonical(at turning.Position) turning.Position {
	state := &f.states[at.State]
	apart := state.anchor.Sub(f.states[state.twin].anchor)
	return turning.Position{State: state.twin, X: at.X + apart.X, Top: at.Top - apart.Y}
}

// A pressSearch is a breadth-first search by presses. Its arrays are of a fixed size, as Step must not allocate.
type pressSearch struct {
	*Finder
	well *well.Well
	goal turning.Position
	// tucks allows a drop between two presses.
	tucks bool
	seen  [well.MaxHeight + 2*well.Margin][turning.States]uint16
	queue [512]visited
	size  int
	// end is the place in the queue from which the piece drops to the goal, once that is found.
	end   int
	found bool
}

// visited is a position and how it was reached, in few bytes, which keeps the queue quick to clear.
type visited struct {
	state, x, top int8
	by            Press
	// from is the place in the queue of the position before.
	from int16
}

// search tries first without tucks, and then with them.
func (s *pressSearch) search(start turning.Position) (presses int, found bool) {
	presses, found = s.run(start)
	if found {
		return presses, true
	}
	*s = pressSearch{Finder: s.Finder, well: s.well, goal: s.goal, tucks: true}
	return s.run(start)
}

func (s *pressSearch) run(start turning.Position) (presses int, found bool) {
	s.visit(start, 0, Drop)
	next := 0
	for !s.found && next < s.size {
		// Everything that is in the queue now takes the same number of presses.
		for end := s.size; next < end && !s.found; next++ {
			s.press(next)
		}
		presses++
	}
	return presses, s.found
}

var sides = [...]struct {
	step      int
	tap, hold Press
}{{-1, TapLeft, HoldLeft}, {1, TapRight, HoldRight}}

// press visits what one press leads to from a place in the queue: a tap or a hold to either side, or a quarter turn.
func (s *pressSearch) press(place int) {
	queued := s.queue[place]
	from := turning.Position{State: int(queued.state), X: int(queued.x), Top: int(queued.top)}
	for _, side := range sides {
		last := from
		for to := from; s.piece.Fits(s.well, to); to.X += side.step {
			last = to
			if to.X == from.X+side.step {
				s.visit(to, place, side.tap)
			}
		}
		s.visit(last, place, side.hold)
	}
	for _, turn := range s.turns {
		to, _, ok := s.piece.Turn(s.well, from, turn)
		switch {
		case ok && turn == turning.Right:
			s.visit(to, place, TurnRight)
		case ok && turn == turning.Left:
			s.visit(to, place, TurnLeft)
		}
	}
}

// visit queues a new position, and notes whether dropping the piece from there reaches the goal.
func (s *pressSearch) visit(at turning.Position, from int, by Press) {
	seen := &s.seen[at.Top+well.Margin][at.State]
	column := uint16(1) << (at.X + well.Margin)
	if *seen&column != 0 || s.size == len(s.queue) {
		return
	}
	*seen |= column
	place := s.size
	s.queue[place] = visited{state: int8(at.State), x: int8(at.X), top: int8(at.Top), by: by, from: int16(from)}
	s.size++

	twin := s.canonical(at)
	linedUp := twin.State == s.goal.State && twin.X == s.goal.X
	if !s.found && linedUp {
		s.found = s.piece.Dropped(s.well, twin) == s.goal
		s.end = place
	}
	if s.tucks {
		s.visit(s.piece.Dropped(s.well, at), place, Drop)
	}
}
