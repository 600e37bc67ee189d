package bot

import (
	"github.com/conveyor/conveyor/internal/bot/beam"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// A Situation is all that a player can see when a piece comes into play.
type Situation = beam.Situation

// A Thinker chooses moves. None of its methods may block, since they are called while a frame waits.
type Thinker interface {
	// Think starts on a Situation, and gives up any earlier one.
	Think(Situation)
	// Poll is called once a tick until it is done, and then gives the moves, best first. They are good until the
	// next Think. A move of another kind than the piece in play means a hold. An error forfeits the match.
	Poll() (moves []tetris.Move, done bool, err error)
}

// positionsPerTick is the slice of a search that is done on one tick.
const positionsPerTick = 5000

// A searcher is our own Thinker.
type searcher struct {
	skill  *skill
	search beam.Search
	moves  []tetris.Move
	// chance decides the slips. It is drawn from the Situation, so a game that is continued goes on as it would have.
	chance rng.Source
}

// newThinker returns the Thinker of a level. It never gives an error.
func newThinker(level int) Thinker { return &searcher{skill: skillOf(level)} }

// Think is part of Thinker.
func (s *searcher) Think(now Situation) {
	s.chance = chanceOf(&now)
	now.Queue = now.Queue[:min(len(now.Queue), 1+s.skill.previews)]
	effort := s.skill.effort
	if now.Hurry > 0 {
		effort = min(effort, now.Hurry*positionsPerTick)
	}
	s.search.Start(now, s.skill.weights, effort)
}

// Poll is part of Thinker.
func (s *searcher) Poll() (moves []tetris.Move, done bool, err error) {
	if !s.search.Work(positionsPerTick) {
		return nil, false, nil
	}
	return s.choices(), true, nil
}

// choices returns the moves of a search that is done. Now and then a low level slips, and puts a lesser one first.
func (s *searcher) choices() []tetris.Move {
	const worstSlip = 4
	s.moves = s.search.AppendMoves(s.moves[:0])
	chance := s.chance
	if len(s.moves) > worstSlip && chance.Below(100) < s.skill.slips {
		lesser := 1 + chance.Below(worstSlip)
		s.moves[0], s.moves[lesser] = s.moves[lesser], s.moves[0]
	}
	return s.moves
}

func chanceOf(now *Situation) rng.Source {
	var mixed uint64
	for y := range now.Position.Height() {
		mixed = rng.Mix(mixed + uint64(now.Position.Row(y)))
	}
	for _, kind := range now.Queue {
		mixed = rng.Mix(mixed + uint64(kind))
	}
	return rng.Source(mixed)
}

// BestMoves thinks a Situation through at a level, and returns the moves, best first.
// There is none if every move would end the game.
func BestMoves(now Situation, level int) []tetris.Move { return skillOf(level).bestMoves(now) }

func (k *skill) bestMoves(now Situation) []tetris.Move {
	s := searcher{skill: k}
	s.Think(now)
	s.search.Finish()
	return s.choices()
}

// SituationOf returns what the player of a game can see. It reports false if no piece is in play.
func SituationOf(g *tetris.Game) (Situation, bool) {
	piece, ok := g.Piece()
	if !ok {
		return Situation{}, false
	}
	_, spent := g.Held()
	ready, waiting := g.Incoming()
	return Situation{
		Position:  g.Position(),
		Queue:     append([]tetris.Kind{piece.Kind}, g.Next()...),
		HoldSpent: spent,
		NoHold:    !g.Traits().HoldSlot,
		Incoming:  ready + waiting,
	}, true
}
