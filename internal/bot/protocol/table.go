package protocol

import (
	"errors"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// A table is the game as a bot knows it. Both ends keep one, and the messages keep the two alike.
type table struct {
	position tetris.Position
	// queue has the piece in play first.
	queue []tetris.Kind
}

// tableOf reads a start message.
func tableOf(start message) table {
	var t table
	t.position.Combo = int(start.Combo)
	t.position.BackToBack = start.BackToBack
	if start.Hold != nil {
		t.position.Held = tetris.Kind(*start.Hold)
	}
	for y, row := range start.Board {
		t.position.SetRow(y, row)
	}
	for _, p := range start.Queue {
		t.queue = append(t.queue, tetris.Kind(p))
	}
	return t
}

// start returns the message that gives a bot this table.
func (t table) start() message {
	m := message{Type: typeStart, Combo: uint16(t.position.Combo), BackToBack: t.position.BackToBack}
	if t.position.Held != tetris.None {
		m.Hold = new(piece(t.position.Held))
	}
	for y := range m.Board {
		m.Board[y] = t.position.Row(y)
	}
	for _, kind := range t.queue {
		m.Queue = append(m.Queue, piece(kind))
	}
	return m
}

var errNoPiece = errors.New("the queue is empty")

// take returns the table once a piece has been taken to be played. Any piece but the queue's first implies a hold.
func (t table) take(kind tetris.Kind) (table, error) {
	if len(t.queue) == 0 {
		return table{}, errNoPiece
	}
	inPlay := t.queue[0]
	t.queue = t.queue[1:]
	switch {
	case kind == inPlay:
		return t, nil
	case kind == t.position.Held:
		// The two change places.
	case t.position.Held == tetris.None && len(t.queue) > 0 && kind == t.queue[0]:
		t.queue = t.queue[1:]
	default:
		return table{}, fmt.Errorf("%v is not in play, and a hold would not bring it", kind)
	}
	t.position.Held = inPlay
	return t, nil
}

// A turn is a legal move, and what comes of it.
type turn struct {
	// named is the move as the other end gave it, but with the spin that it has here.
	named move
	move  tetris.Move
	after table
}

// try checks a move against our rules, and leaves the table as it is.
//
// Games differ on what a spin is. So a move with a spin that it cannot have here is still legal, and gets one that
// it can have. Nothing is gained by a false claim.
func (t table) try(wanted move) (turn, error) {
	kind := tetris.Kind(wanted.Location.Piece)
	after, err := t.take(kind)
	if err != nil {
		return turn{}, err
	}
	cells := wanted.Location.cells()
	isElsewhere := func(m tetris.Move) bool { return inReadingOrder(m.Piece().Cells) != cells }
	ways := slices.DeleteFunc(t.position.AppendMoves(nil, kind), isElsewhere)
	if len(ways) == 0 {
		return turn{}, fmt.Errorf("the %v is out of reach or not at rest", wanted.Location)
	}
	spinsOff := func(m tetris.Move) int {
		difference := int(m.Spin()) - int(wanted.Spin)
		return max(difference, -difference)
	}
	found := slices.MinFunc(ways, func(a, b tetris.Move) int { return spinsOff(a) - spinsOff(b) })
	after.position.Play(found)
	wanted.Spin = spin(found.Spin())
	return turn{named: wanted, move: found, after: after}, nil
}

// leadsTo reports whether another table is this one, perhaps with more pieces in its queue.
func (t table) leadsTo(other table) bool {
	shared := min(len(t.queue), len(other.queue))
	return t.position == other.position && slices.Equal(t.queue, other.queue[:shared])
}
