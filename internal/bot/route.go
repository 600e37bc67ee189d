package bot

import (
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// A searchNode is a moment that the bot can reach, and how it got there. Routes are
// found by playing copies of the real game, so they obey whatever rules it has.
type searchNode struct {
	game  *tetris.Game
	from  *searchNode
	input tetris.Input
	// ticks is how long input is held, and rest how long nothing is, after it.
	ticks, rest int
}

// longestWait bounds every wait, in ticks, since some rules never bring a piece to rest.
const longestWait = 1200

const noButtons tetris.Buttons = 0

// holdUntil holds some buttons until done says so, which it first asks after one tick.
func (s *searchNode) holdUntil(buttons tetris.Buttons, done func(*tetris.Game) bool) *searchNode {
	in := tetris.Input{Held: buttons, Pressed: buttons}
	next := &searchNode{game: s.game.Clone(), from: s, input: in}
	for next.ticks < longestWait {
		next.game.Step(in)
		next.ticks++
		if next.game.Reason() != "" || done(next.game) {
			break
		}
		in.Pressed = noButtons
	}
	return next
}

// tap presses some buttons for one tick, and then rests for that many more.
func (s *searchNode) tap(buttons tetris.Buttons, rest int) *searchNode {
	next := s.holdUntil(buttons, func(*tetris.Game) bool { return true })
	next.rest = rest
	for range rest {
		next.game.Step(tetris.Input{})
	}
	return next
}

// lock drops the piece where it is.
func (s *searchNode) lock() *searchNode {
	before := placements(s.game)
	locked := func(g *tetris.Game) bool { return placements(g) != before }
	if s.game.Buttons().Has(tetris.HardDrop) {
		// The drop guard may ignore the press.
		dropped := s.tap(tetris.HardDrop, 0)
		// Where no timer locks a piece, the only way is to press until it is heeded.
		for tries := 0; s.game.Traits().Relaxed && !locked(dropped.game) && tries < longestWait; tries++ {
			dropped = dropped.tap(tetris.HardDrop, 0)
		}
		if locked(dropped.game) {
			return dropped
		}
	}
	return s.holdUntil(tetris.SoftDrop, locked)
}

// placements counts the pieces that have been put down, whether or not a drill took them back.
func placements(g *tetris.Game) int {
	stats := g.Stats()
	return stats.Pieces + stats.TakenBack
}

// inputs returns the whole route, a tick each.
func (s *searchNode) inputs() (inputs []tetris.Input) {
	if s.from == nil {
		return nil
	}
	inputs = append(s.from.inputs(), s.input)
	for range s.ticks - 1 {
		inputs = append(inputs, tetris.Input{Held: s.input.Held})
	}
	for range s.rest {
		inputs = append(inputs, tetris.Input{})
	}
	return inputs
}

func inPlay(g *tetris.Game) bool {
	_, ok := g.Piece()
	return ok
}

// starts are the ways to meet the next piece: under some rules a held turn applies at the spawn.
func (s *searchNode) starts() []*searchNode {
	if inPlay(s.game) {
		return []*searchNode{s}
	}
	return []*searchNode{
		s.holdUntil(noButtons, inPlay),
		s.holdUntil(tetris.TurnRight, inPlay),
		s.holdUntil(tetris.TurnLeft, inPlay),
	}
}

// An option is a place that the piece can be dropped into, from a searchNode.
type option struct {
	*searchNode
	landing cells
}

// explore finds the shortest route to each landing, and ends early at goal.
func explore(starts []*searchNode, well *stack, rest int, goal cells) (options []option) {
	pieces := starts[0].game.Stats().Pieces
	seen := map[tetris.Piece]bool{}
	found := map[cells]bool{}
	resting := func(g *tetris.Game) bool {
		piece, ok := g.Piece()
		return !ok || g.Stats().Pieces != pieces || well.landing(piece.Cells) == piece.Cells
	}
	queue := slices.Clone(starts)
	// Nodes in the air are lowered for tucks and spins only once every straight drop has been tried.
	var inTheAir []*searchNode
	for len(queue)+len(inTheAir) > 0 {
		if len(queue) == 0 {
			for _, s := range inTheAir {
				queue = append(queue, s.holdUntil(tetris.SoftDrop, resting))
			}
			inTheAir = nil
		}
		s := queue[0]
		queue = queue[1:]
		piece, ok := s.game.Piece()
		if !ok || seen[piece] || s.game.Stats().Pieces != pieces {
			continue
		}
		seen[piece] = true
		if landing := well.landing(piece.Cells); !found[landing] {
			found[landing] = true
			options = append(options, option{s, landing})
			if landing == goal {
				break
			}
			if landing != piece.Cells {
				inTheAir = append(inTheAir, s)
			}
		}
		for _, button := range [...]tetris.Buttons{tetris.TurnRight, tetris.TurnLeft, tetris.Left, tetris.Right} {
			queue = append(queue, s.tap(button, rest))
		}
	}
	return options
}
