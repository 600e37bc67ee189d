package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/finder"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// A Fault is a fault of finesse: a placement that took more presses than it needed. It is not an error.
type Fault struct {
	// Piece is where it was put.
	Piece Piece
	// Presses counts the shifts and turns that were spent on it.
	Presses int
	// Fewest is a shortest way there from where the piece appeared, without the last drop.
	Fewest []Press
}

// A Press is one use of a button. If it is Held, the piece goes as far as it can.
type Press struct {
	Button Buttons
	Held   bool
}

var pressesByStep = [...]Press{
	finder.TapLeft:   {Button: Left},
	finder.HoldLeft:  {Button: Left, Held: true},
	finder.TapRight:  {Button: Right},
	finder.HoldRight: {Button: Right, Held: true},
	finder.TurnRight: {Button: TurnRight},
	finder.TurnLeft:  {Button: TurnLeft},
	finder.Drop:      {Button: SoftDrop, Held: true},
}

// A fault is what it takes to work out a Fault, which few callers ask for. Its kind is None if there is none.
type fault struct {
	kind      Kind
	start, at turning.Position
	presses   int
	stack     well.Well
}

// Fault returns what was wrong with the last piece to be locked or taken back, if anything was.
func (g *Game) Fault() (Fault, bool) {
	last := &g.fault
	if last.kind == None {
		return Fault{}, false
	}
	found := Fault{Piece: g.rules.pieceAt(last.kind, last.at), Presses: last.presses}
	for _, step := range g.rules.finderOf(last.kind).Route(&last.stack, last.start, last.at) {
		found.Fewest = append(found.Fewest, pressesByStep[step])
	}
	return found, true
}

// ratePresses compares the shifts and turns spent on the piece with the fewest that would do.
func (s *state) ratePresses() (efficient bool) {
	p := s.piece
	if p.presses > 0 {
		fewest, found := s.rules.finderOf(p.kind).FewestPresses(&s.stack, p.start, p.at)
		if found && p.presses > fewest {
			s.fault = fault{kind: p.kind, start: p.start, at: p.at, presses: p.presses, stack: s.stack}
			return false
		}
	}
	s.fault.kind = None
	s.stats.Efficient++
	return true
}

// takeBack returns the piece to where it appeared, in place of locking it.
func (g *Game) takeBack() {
	g.stats.TakenBack++
	g.emit(TakenBack, 0)
	g.softSpent = g.rules.handling.SoftGuard
	g.putInPlay(g.piece.kind, g.piece.start)
	g.noteRest()
}
