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
	r := route{Finder: f, well: w, goal: f.plainest(goal)}
	if presses, ok := r.search(start); ok {
		return presses, true
	}
	r = route{Finder: f, well: w, goal: r.goal, tucks: true}
	return r.search(start)
}

func (f *Finder) plainest(at turning.Position) turning.Position {
	twin := f.twins[at.State]
	return turning.Position{State: twin.State, X: at.X + twin.X, Top: at.Top + twin.Top}
}

// route is a breadth-first search that stays on the stack, as Step must not allocate.
type route struct {
	*Finder
	well  *well.Well
	goal  turning.Position
	tucks bool
	seen  [bands]band
	queue [512]struct{ state, x, top int8 }
	size  int
	found bool
}

func (r *route) search(start turning.Position) (int, bool) {
	r.visit(start)
	presses := 0
	for next := 0; !r.found && next < r.size; presses++ {
		for end := r.size; next < end && !r.found; next++ {
			q := r.queue[next]
			r.press(turning.Position{State: int(q.state), X: int(q.x), Top: int(q.top)})
		}
	}
	return presses, r.found
}

func (r *route) press(from turning.Position) {
	for _, step := range [...]int{-1, 1} {
		last := from
		for to := from; r.piece.Fits(r.well, to); to.X += step {
			if last = to; to.X == from.X+step {
				r.visit(to)
			}
		}
		r.visit(last)
	}
	for _, turn := range r.turns {
		if turn == turning.Half {
			continue
		}
		if to, _, ok := r.piece.Turn(r.well, from, turn); ok {
			r.visit(to)
		}
	}
}

func (r *route) visit(at turning.Position) {
	bit := inLane(1<<(well.Width-1-at.X), at.State)
	if r.seen[at.Top+reach]&bit != 0 || r.size == len(r.queue) {
		return
	}
	r.seen[at.Top+reach] |= bit
	q := &r.queue[r.size]
	q.state, q.x, q.top = int8(at.State), int8(at.X), int8(at.Top)
	r.size++

	if plain := r.plainest(at); plain.State == r.goal.State && plain.X == r.goal.X {
		r.found = r.found || r.piece.Dropped(r.well, plain) == r.goal
	}
	if r.tucks {
		r.visit(r.piece.Dropped(r.well, at))
	}
}
