package bot

import (
	"github.com/conveyor/conveyor/tetris"
)

// hands take each piece through three stages: the Thinker is polled, a route is found to the best of its moves that
// is in reach, and the route is played.
type hands struct {
	skill   *skill
	thinker Thinker
	err     error

	// tick is the game's clock as it should be when the hands are next asked, and due is when the piece should lock.
	tick, due tetris.Ticks
	turn      turn
}

// A turn is the work on one piece. The zero turn has not begun.
type turn struct {
	begun, thought bool
	// The turn is over once the count of pieces or the stack is no longer the same.
	pieces int
	stack  tetris.Position
	// moves are those that have yet to be tried, and route is the inputs that have yet to be played.
	moves []tetris.Move
	route []tetris.Input
}

// next returns the input for g's next tick.
func (h *hands) next(g *tetris.Game) tetris.Input {
	h.keepUpWith(g)
	if !h.turn.begun && !h.begin(g) {
		return tetris.Input{}
	}
	if !h.turn.thought {
		h.turn.moves, h.turn.thought, h.err = h.thinker.Poll()
	}
	if h.turn.thought && len(h.turn.route) == 0 {
		h.findRoute(g)
	}
	return h.press(g)
}

// keepUpWith drops a turn that events have overtaken: a lock, rising garbage or a new round.
func (h *hands) keepUpWith(g *tetris.Game) {
	if g.Ticks() != h.tick {
		h.turn = turn{}
		h.due = g.Ticks()
	}
	h.tick = g.Ticks() + 1
	if g.Stats().Pieces != h.turn.pieces || lockedCells(g) != h.turn.stack {
		h.turn = turn{}
	}
}

// lockedCells leaves out the held piece, which changes in the course of a turn.
func lockedCells(g *tetris.Game) tetris.Position {
	position := g.Position()
	position.Held = tetris.None
	return position
}

// begin sets the Thinker to work, and reports false if no piece is in play.
func (h *hands) begin(g *tetris.Game) bool {
	now, ok := SituationOf(g)
	if !ok {
		return false
	}
	now.Hurry = hurryOf(g)
	h.thinker.Think(now)
	h.turn = turn{begun: true, pieces: g.Stats().Pieces, stack: lockedCells(g)}
	// The next few pieces make up for a slow one, so that the level keeps its speed. Time is never saved up.
	period := h.skill.pieceTicks
	h.due = min(max(h.due, g.Ticks()-period), g.Ticks()) + period
	return true
}

// hurryOf returns how many ticks can be spared before the piece is too near the stack to be steered over it,
// or 0 if that is longer than any of our levels thinks.
func hurryOf(g *tetris.Game) int {
	const (
		steeringTicks = 6
		ampleTicks    = 20
		clearance     = 2
	)
	floor := min(g.Height()+clearance, lowestRow(g)-1)
	idle := g.Clone()
	for ticks := range ampleTicks {
		idle.Step(tetris.Input{})
		if lowestRow(idle) < floor || isResting(idle) {
			return max(ticks-steeringTicks, 1)
		}
	}
	return 0
}

func lowestRow(g *tetris.Game) int {
	piece, _ := g.Piece()
	return piece.Cells[len(piece.Cells)-1].Y
}

func isResting(g *tetris.Game) bool {
	rested, _ := g.LockTimer()
	return rested > 0
}

// findRoute tries the next few moves. If none at all is in reach, the piece is dropped where it is.
func (h *hands) findRoute(g *tetris.Game) {
	// Finding that a move is out of reach is slow, so the rest wait for the next tick.
	const triesPerTick = 3
	t := &h.turn
	for range triesPerTick {
		if len(t.moves) == 0 {
			t.route = []tetris.Input{{Pressed: tetris.HardDrop}}
			return
		}
		route, found := h.routeTo(g, t.moves[0])
		if found {
			t.route = route
			return
		}
		t.moves = t.moves[1:]
	}
}

// routeTo presses at the level's own pace, unless the piece falls too fast for that.
func (h *hands) routeTo(g *tetris.Game, move tetris.Move) ([]tetris.Input, bool) {
	route, found := g.Route(move, h.skill.pressTicks)
	if !found && h.skill.pressTicks > 1 {
		return g.Route(move, 1)
	}
	return route, found
}

// press plays the route, but holds back its last input until the piece is due. By then the piece is over its place,
// so it comes to the same if gravity gets there first.
func (h *hands) press(g *tetris.Game) tetris.Input {
	route := h.turn.route
	if len(route) == 0 || len(route) == 1 && g.Ticks()+1 < h.due {
		return tetris.Input{}
	}
	h.turn.route = route[1:]
	return route[0]
}
