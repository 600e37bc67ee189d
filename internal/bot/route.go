package bot

import (
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// A stop is a moment that the bot can reach, and how it got there. Routes are
// found by playing copies of the real game, so they obey whatever rules it has.
type stop struct {
	game  *tetris.Game
	from  *stop
	input tetris.Input
	// ticks is how long input is held, and rest how long nothing is, after it.
	ticks, rest int
}

// patience bounds every wait, since some rules never bring a piece to rest.
const patience = 1200

// then holds some buttons until done says so, which it first asks after one tick.
func (s *stop) then(buttons tetris.Buttons, done func(*tetris.Game) bool) *stop {
	next := &stop{game: s.game.Clone(), from: s, input: tetris.Input{Held: buttons, Pressed: buttons}}
	for in := next.input; next.ticks < patience; in.Pressed = 0 {
		next.game.Step(in)
		if next.ticks++; next.game.Reason() != "" || done(next.game) {
			break
		}
	}
	return next
}

func (s *stop) tap(buttons tetris.Buttons, rest int) *stop {
	next := s.then(buttons, func(*tetris.Game) bool { return true })
	for ; next.rest < rest; next.rest++ {
		next.game.Step(tetris.Input{})
	}
	return next
}

// lock drops the piece where it is.
func (s *stop) lock() *stop {
	pieces := s.game.Stats().Pieces
	locked := func(g *tetris.Game) bool { return g.Stats().Pieces != pieces }
	if s.game.Buttons().Has(tetris.HardDrop) {
		if dropped := s.tap(tetris.HardDrop, 0); locked(dropped.game) {
			return dropped
		}
	}
	return s.then(tetris.SoftDrop, locked)
}

// inputs returns the whole route, a tick each.
func (s *stop) inputs() (inputs []tetris.Input) {
	if s.from == nil {
		return nil
	}
	inputs = append(s.from.inputs(), s.input)
	inputs = append(inputs, slices.Repeat([]tetris.Input{{Held: s.input.Held}}, s.ticks-1)...)
	return append(inputs, make([]tetris.Input, s.rest)...)
}

func inPlay(g *tetris.Game) bool {
	_, ok := g.Piece()
	return ok
}

// starts are the ways to meet the next piece: under some rules a held turn applies at the spawn.
func (s *stop) starts() []*stop {
	if inPlay(s.game) {
		return []*stop{s}
	}
	return []*stop{s.then(0, inPlay), s.then(tetris.TurnRight, inPlay), s.then(tetris.TurnLeft, inPlay)}
}

// An option is a place that the piece can be dropped into, from a stop.
type option struct {
	*stop
	landing cells
}

// explore finds the shortest route to each landing, and ends early at goal.
func explore(starts []*stop, well *stack, rest int, goal cells) (options []option) {
	pieces := starts[0].game.Stats().Pieces
	seen, found := map[tetris.Piece]bool{}, map[cells]bool{}
	resting := func(g *tetris.Game) bool {
		piece, ok := g.Piece()
		return !ok || g.Stats().Pieces != pieces || well.landing(piece.Cells) == piece.Cells
	}
	// Tucks and spins wait until every straight drop has been tried.
	queue, aloft := slices.Clone(starts), []*stop(nil)
	for len(queue)+len(aloft) > 0 {
		if len(queue) == 0 {
			for _, s := range aloft {
				queue = append(queue, s.then(tetris.SoftDrop, resting))
			}
			aloft = nil
		}
		s := queue[0]
		queue = queue[1:]
		piece, ok := s.game.Piece()
		if !ok || seen[piece] || s.game.Stats().Pieces != pieces {
			continue
		}
		seen[piece] = true
		if landing := well.landing(piece.Cells); !found[landing] {
			found[landing], options = true, append(options, option{s, landing})
			if landing == goal {
				break
			}
			if landing != piece.Cells {
				aloft = append(aloft, s)
			}
		}
		for _, button := range [...]tetris.Buttons{tetris.TurnRight, tetris.TurnLeft, tetris.Left, tetris.Right} {
			queue = append(queue, s.tap(button, rest))
		}
	}
	return options
}
