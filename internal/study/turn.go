package study

import (
	"slices"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/tetris"
)

// A Span is the ticks of one turn. The turn is over on the tick End.
type Span struct{ Start, End int }

// SpanAt returns the latest turn to have started by a tick. It reports false until the survey has seen that turn out.
func (s *Survey) SpanAt(tick int) (Span, bool) {
	after, _ := slices.BinarySearch(s.starts, tick+1)
	i := after - 1
	switch {
	case i < 0 || tick > s.Reached():
		return Span{}, false
	case i < len(s.ends):
		return Span{s.starts[i], s.ends[i]}, true
	}
	// The replay stops with this piece in play.
	return Span{s.starts[i], s.Reached() + 1}, s.Done()
}

// A Turn is what became of one piece.
type Turn struct {
	Span
	// Number counts the pieces from 1. After an undo or a taking back, a number comes again.
	Number int
	// Dealt is the piece that the turn started with.
	Dealt tetris.Kind
	// Placed is where a piece was put. It has no kind if none was.
	Placed tetris.Piece
	// FaultNumber counts the faults from 1. It is 0 for a turn that has no Fault.
	FaultNumber int
	Fault       tetris.Fault
}

// Turn looks into a turn, at the cost of two seeks. Keeping every turn would take too much memory in a long replay.
func (s *Survey) Turn(span Span) Turn {
	before := s.gameAt(span.Start)
	dealt, _ := before.Piece()
	turn := Turn{Span: span, Number: before.Stats().Pieces + 1, Dealt: dealt.Kind}

	// A seek may end on a copy of the game, which has no events, so the last tick is played.
	s.visitor.Seek(span.End - 1)
	stepped := s.visitor.Step()
	if !stepped {
		return turn
	}
	after := tetrisOf(s.visitor)
	if i := slices.IndexFunc(after.Events, places); i >= 0 {
		turn.Placed = after.Events[i].Piece
	}
	if i, wasteful := slices.BinarySearch(s.faults, span.Start); wasteful {
		turn.FaultNumber = i + 1
		turn.Fault, _ = after.Engine.Fault()
	}
	return turn
}

// Choice returns where the bot would have put a piece, had it been given the game at the start of a turn.
func (s *Survey) Choice(span Span) (tetris.Piece, bool) { return bot.Choice(s.gameAt(span.Start)) }

func (s *Survey) gameAt(tick int) *tetris.Game {
	s.visitor.Seek(tick)
	return tetrisOf(s.visitor).Engine
}
