package tetris

import (
	"math"

	"github.com/conveyor/conveyor/tetris/internal/deal"
	"github.com/conveyor/conveyor/tetris/internal/finder"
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
	// given is what is left of the Config's queue.
	given  []Kind
	dealer deal.Dealer
	visits *deal.Visits
}

// draw returns a new piece: one that the Config gave, or else the randomizer's.
func (s *state) draw() Kind {
	if q := &s.queue; len(q.given) > 0 {
		kind := q.given[0]
		q.given = q.given[1:]
		return kind
	}
	return s.rules.dealing.pick(s)
}

// fillQueue draws no further ahead than is needed, because the console's pieces
// depend on when they are drawn, and the worst piece on the stack it meets.
func (s *state) fillQueue() {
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
	kind := q.next[0]
	fresh := !q.returned
	q.returned = false
	if q.length == 0 {
		kind = s.draw()
	} else {
		copy(q.next[:], q.next[1:])
		q.length--
	}
	s.fillQueue()
	return kind, fresh
}

// countVisit records the stack for a randomizer that avoids returning to it.
func (s *state) countVisit() {
	if s.rules.dealing.watchesStack {
		s.queue.visits = s.queue.visits.Add(&s.stack)
	}
}

// worstPiece deals as HATETRIS does. It avoids any piece that could lead back to a stack already seen,
// which would let the player loop. Of the rest, it picks the one whose best placement leaves the highest stack.
func (s *state) worstPiece() Kind {
	worst := None
	worstRepeats := math.MaxInt
	worstHeight := 0
	stack := s.stack.Pack()
	var search finder.Search
	// A tie goes to the earlier piece.
	for _, kind := range [...]Kind{S, Z, O, I, L, J, T} {
		repeats := 0
		bestHeight := math.MaxInt
		f := s.rules.finderOf(kind)
		search.Run(f, &stack, s.rules.ceiling, s.rules.spawnPosition(kind))
		for place := range search.All {
			after := s.stack
			s.rules.settle(&after, kind, f.Position(place))
			bestHeight = min(bestHeight, after.Height())
			if worstRepeats == 0 && bestHeight <= worstHeight {
				break // it cannot be chosen, whatever else it could do
			}
			repeats = max(repeats, s.queue.visits.Count(&after))
		}
		if repeats < worstRepeats || repeats == worstRepeats && bestHeight > worstHeight {
			worst = kind
			worstRepeats = repeats
			worstHeight = bestHeight
		}
	}
	return worst
}
