package finder

import (
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// FewestPresses returns how many taps, holds to the wall and quarter turns it
// takes to bring the piece from start to the cells of goal. Drops are free, but
// one is used before the last press only for a tuck or a spin, which is how
// players count. It reports false if there is no such route.
func (f *Finder) FewestPresses(w *well.Well, start, goal turning.Position) (int, bool) {
	s := pressSearch{Finder: f, well: w, goal: f.canonical(goal)}
	if presses, ok := s.run(start); ok {
		return presses, true
	}
	s = pressSearch{Finder: f, well: w, goal: s.goal, tucks: true}
	return s.run(start)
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
	// seen has a bit for each column of the box, by its state and its top.
	seen  [turning.States][well.MaxHeight + well.Margin]uint16
	queue [512]smallPosition
	size  int
	found bool
}

// A smallPosition is a turning.Position in three bytes, which keeps the queue quick to clear.
type smallPosition struct{ state, x, top int8 }

func (s *pressSearch) run(start turning.Position) (presses int, found bool) {
	s.visit(start)
	next := 0
	for !s.found && next < s.size {
		// Everything that is in the queue now takes the same number of presses.
		for end := s.size; next < end && !s.found; next++ {
			from := s.queue[next]
			s.press(turning.Position{State: int(from.state), X: int(from.x), Top: int(from.top)})
		}
		presses++
	}
	return presses, s.found
}

// press visits what one press leads to: a tap or a hold to either side, or a quarter turn.
func (s *pressSearch) press(from turning.Position) {
	for _, step := range [...]int{-1, 1} {
		last := from
		for to := from; s.piece.Fits(s.well, to); to.X += step {
			last = to
			if to.X == from.X+step {
				s.visit(to)
			}
		}
		s.visit(last)
	}
	for _, turn := range s.turns {
		if turn == turning.Half {
			continue
		}
		if to, _, ok := s.piece.Turn(s.well, from, turn); ok {
			s.visit(to)
		}
	}
}

// visit queues a new position, and notes whether dropping the piece from there reaches the goal.
func (s *pressSearch) visit(at turning.Position) {
	bit := uint16(1) << (at.X + well.Margin)
	if s.seen[at.State][at.Top]&bit != 0 || s.size == len(s.queue) {
		return
	}
	s.seen[at.State][at.Top] |= bit
	s.queue[s.size] = smallPosition{state: int8(at.State), x: int8(at.X), top: int8(at.Top)}
	s.size++

	twin := s.canonical(at)
	linedUp := twin.State == s.goal.State && twin.X == s.goal.X
	if !s.found && linedUp {
		s.found = s.piece.Dropped(s.well, twin) == s.goal
	}
	if s.tucks {
		s.visit(s.piece.Dropped(s.well, at))
	}
}
