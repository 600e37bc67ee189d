package tetris

import (
	"math"

	"github.com/conveyor/conveyor/tetris/internal/deal"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A dealing is one randomizer.
type dealing struct {
	pick func(*state) Kind
	// watchesStack means that the piece depends on the stack that it meets, so nothing can be shown ahead.
	watchesStack bool
}

var randomizers = table[Randomizer, dealing]{
	{BagRandomizer, dealing{pick: func(s *state) Kind { return kindOf(s.queue.dealer.Bag()) }}},
	{UniformRandomizer, dealing{pick: func(s *state) Kind { return kindOf(s.queue.dealer.Uniform()) }}},
	{HistoryRandomizer, dealing{pick: func(s *state) Kind { return kindOf(s.queue.dealer.History()) }}},
	{NESRandomizer, dealing{pick: func(s *state) Kind { return kindOf(s.queue.dealer.NES()) }}},
	{WorstRandomizer, dealing{pick: (*state).worstPiece, watchesStack: true}},
}

// queue is the pieces to come.
type queue struct {
	next   [MaxPreviews]Kind
	length int
	// returned means that the next piece has been in play, and was swapped back.
	returned bool
	given    []Kind
	dealer   deal.Dealer
	visits   *deal.Visits
}

func (s *state) draw() Kind {
	if q := &s.queue; len(q.given) > 0 {
		kind := q.given[0]
		q.given = q.given[1:]
		return kind
	}
	return s.rules.dealing.pick(s)
}

// topUp draws no further ahead than is needed, because the console's pieces
// depend on when they are drawn, and the worst piece on the stack it meets.
func (s *state) topUp() {
	ahead := s.rules.previews
	if s.rules.hold == HoldNext {
		ahead = max(ahead, 1)
	}
	for q := &s.queue; q.length < ahead; q.length++ {
		q.next[q.length] = s.draw()
	}
}

// take returns the next piece, and whether it is newly dealt.
func (s *state) take() (Kind, bool) {
	q := &s.queue
	kind, fresh := q.next[0], !q.returned
	q.returned = false
	if q.length == 0 {
		kind = s.draw()
	} else {
		copy(q.next[:], q.next[1:])
		q.length--
	}
	s.topUp()
	return kind, fresh
}

func (s *state) countVisit() {
	if s.rules.dealing.watchesStack {
		s.queue.visits = s.queue.visits.Add(&s.stack)
	}
}

// worstPiece avoids any piece that could lead back to a stack already seen,
// which would let the player loop, and then leaves the highest best case.
func (s *state) worstPiece() Kind {
	worst, fewestRepeats, highest := None, math.MaxInt, 0
	for _, kind := range [...]Kind{S, Z, O, I, L, J, T} {
		repeats, best := 0, math.MaxInt
		rests := s.rules.finders[kind.index()].Find(&s.stack, s.rules.spawnPosition(kind))
		for at := range rests.All {
			after := s.stack
			s.rules.settle(&after, kind, at)
			best = min(best, after.Height())
			if fewestRepeats == 0 && best <= highest {
				break // it cannot be chosen, whatever else it could do
			}
			repeats = max(repeats, s.queue.visits.Count(&after))
		}
		if repeats < fewestRepeats || repeats == fewestRepeats && best > highest {
			worst, fewestRepeats, highest = kind, repeats, best
		}
	}
	return worst
}

// settle locks a piece into a stack and clears what the rules let it clear.
func (r *ruleSet) settle(stack *well.Well, kind Kind, at turning.Position) well.Lines {
	piece := r.piece(kind)
	stack.Place(piece.Shapes[at.State], at.X, at.Top)
	if r.keptRows > 0 {
		clear(stack.Rows[r.keptRows:])
	}
	if _, highest := piece.Rows(at); r.bar > 0 && highest >= r.bar {
		return 0
	}
	return stack.Clear()
}
