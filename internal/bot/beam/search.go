// Package beam chooses a Tetris move under Modern's rules by a beam search. It plays each piece that it can see in
// turn, and carries only the most promising positions on to the next piece.
//
// Its effort is a count of positions and its weights are integers, so it chooses alike on every machine.
package beam

import (
	"cmp"
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// A Situation is all that a player can see when a piece comes into play.
type Situation struct {
	Position tetris.Position
	// Queue is the piece in play, and then the previews.
	Queue []tetris.Kind
	// HoldSpent means that the piece in play cannot be held, and NoHold that no piece ever can.
	HoldSpent, NoHold bool
	// Incoming is the rows of garbage that have yet to rise.
	Incoming int
	// Hurry is the ticks that there are to think in before the piece has fallen too far, or 0 if there is no hurry.
	Hurry int
}

// A Search can be worked on a slice at a time, and started again. Once its lists have grown it allocates nothing.
type Search struct {
	weights *Weights
	// queue has a piece for each layer. Each may be played, or swapped for the held one.
	queue     []tetris.Kind
	holdSpent bool
	// layer counts the pieces that the parents have played.
	layer             int
	parents, children layer
	// expanded counts the parents whose children have been tried.
	expanded int
	// spent counts the positions tried. The layer ends when it reaches layerEnd, and the search at effort.
	spent, layerEnd, effort int

	openings []opening
	seen     seenTable
	moves    []tetris.Move
}

// An opening is a move of the first piece, with the last layer that it led to and its best score there.
type opening struct {
	move         tetris.Move
	layer, score int
}

// A node is a position that the search has reached.
type node struct {
	position tetris.Position
	threat   threat
	// earned is what the moves that led here were worth.
	earned int
	// opening is the index of the first of those moves.
	opening int
}

// Start forgets any earlier search, and begins one that will try about as many positions as effort says.
func (s *Search) Start(now Situation, weights *Weights, effort int) {
	s.weights = weights
	s.effort = effort
	s.holdSpent = now.HoldSpent
	s.queue = append(s.queue[:0], now.Queue...)
	s.openings = s.openings[:0]
	s.layer = 0
	s.spent = 0

	root := node{position: now.Position, threat: threat{incoming: now.Incoming}}
	switch {
	case now.NoHold:
		root.position.Held = tetris.None
	case root.position.Held == tetris.None && len(s.queue) > 1:
		// Holding with an empty slot brings in the next piece, so the search treats that piece as held.
		root.position.Held = s.queue[1]
		s.queue = slices.Delete(s.queue, 1, 2)
	}
	s.children.reset(1)
	s.children.add(&root, 0)
	s.beginLayer()
}

// Work tries about that many more positions, and reports whether the search is done.
func (s *Search) Work(positions int) (done bool) {
	before := s.spent
	for s.layer < len(s.queue) {
		if s.spent-before >= positions {
			return false
		}
		s.expand(s.parents.at(s.expanded))
		s.expanded++
		if s.expanded == s.parents.size() || s.spent >= s.layerEnd {
			s.endLayer()
		}
	}
	return true
}

// Finish works until the search is done.
func (s *Search) Finish() {
	for s.layer < len(s.queue) {
		s.Work(max(s.effort, 1))
	}
}

// Positions returns how many positions the search has tried.
func (s *Search) Positions() int { return s.spent }

// AppendMoves adds every move of a search that is done to a list, best first. There is none if all end the game.
func (s *Search) AppendMoves(moves []tetris.Move) []tetris.Move {
	slices.SortStableFunc(s.openings, func(a, b opening) int {
		return cmp.Or(cmp.Compare(b.layer, a.layer), cmp.Compare(b.score, a.score))
	})
	for _, o := range s.openings {
		moves = append(moves, o.move)
	}
	return moves
}

// beginLayer makes parents of the children, and shares the effort that is left evenly among the layers to come.
func (s *Search) beginLayer() {
	// A parent seldom has fewer children than this, so a layer seldom runs out of parents before it has had its share.
	const fewChildren = 32
	s.parents, s.children = s.children, s.parents
	s.expanded = 0
	share := (s.effort - s.spent) / max(len(s.queue)-s.layer, 1)
	s.layerEnd = s.spent + share
	shareOfNext := (s.effort - s.spent) / max(len(s.queue)-max(s.layer, 1), 1)
	s.children.reset(max(shareOfNext/fewChildren, 1))
	s.seen.reset(share)
}

func (s *Search) endLayer() {
	s.children.trim()
	s.layer++
	if s.isDecided() {
		s.layer = len(s.queue)
		return
	}
	s.beginLayer()
}

// isDecided reports whether the children all come of one opening, so that looking further could change nothing.
func (s *Search) isDecided() bool {
	for i := 1; i < s.children.size(); i++ {
		if s.children.at(i).opening != s.children.at(0).opening {
			return false
		}
	}
	return true
}

// expand tries each move of the layer's piece, and each move of the held one.
func (s *Search) expand(parent *node) {
	next, held := s.queue[s.layer], parent.position.Held
	s.tryMoves(parent, next, held)
	mayHold := s.layer > 0 || !s.holdSpent
	if mayHold && held != tetris.None && held != next {
		s.tryMoves(parent, held, next)
	}
}

func (s *Search) tryMoves(parent *node, played, kept tetris.Kind) {
	comingTs := countTs(s.queue[s.layer+1:])
	s.moves = parent.position.AppendMoves(s.moves[:0], played)
	s.spent += len(s.moves)
	for _, move := range s.moves {
		child := *parent
		child.position.Held = kept
		outcome := child.position.Play(move)
		child.threat.follow(outcome)
		child.earned += s.weights.ofMove(played, outcome, &child)
		if s.layer == 0 {
			child.opening = len(s.openings)
			s.openings = append(s.openings, opening{move: move, layer: -1})
		} else if s.seen.repeats(&child) {
			continue
		}
		score := child.earned + s.weights.ofPosition(&child, comingTs)
		s.openings[child.opening].note(s.layer, score)
		s.children.add(&child, score)
	}
}

func countTs(queue []tetris.Kind) (count int) {
	for _, kind := range queue {
		if kind == tetris.T {
			count++
		}
	}
	return count
}

func (o *opening) note(layer, score int) {
	if layer > o.layer || score > o.score {
		o.layer = layer
		o.score = score
	}
}
