package tetris

import (
	"slices"

	"github.com/conveyor/conveyor/tetris/internal/turning"
)

func below(at turning.Position) turning.Position {
	at.Top--
	return at
}

func (s *state) shape() *turning.Piece         { return s.rules.piece(s.piece.kind) }
func (s *state) fits(at turning.Position) bool { return s.shape().Fits(&s.stack, at) }
func (s *state) atRest() bool                  { return !s.fits(below(s.piece.at)) }

// turnFor picks the one turn that some buttons ask for, or 0.
func (r *ruleSet) turnFor(buttons Buttons) int {
	for _, choice := range [...]struct {
		button Buttons
		turn   int
	}{{TurnRight, turning.Right}, {TurnLeft, turning.Left}, {HalfTurn, turning.Half}} {
		if buttons.Has(choice.button) && slices.Contains(r.turns, choice.turn) {
			return choice.turn
		}
	}
	return 0
}

func (g *Game) turn(pressed Buttons) {
	turn := g.rules.turnFor(pressed)
	if turn == 0 {
		return
	}
	g.piece.presses++
	to, test, ok := g.shape().Turn(&g.stack, g.piece.at, turn)
	if !ok {
		g.emit(TurnRefused, 0)
		return
	}
	g.piece.at = to
	g.piece.turnedLast = true
	g.piece.farKick = test > 0 && test == g.shape().FarKick
	g.noteMove()
	g.emit(Turned, turn)
}

// shift moves the piece up to that many columns, and reports whether it moved.
func (g *Game) shift(direction, columns int) bool {
	from := g.piece.at
	for to := from; columns > 0; columns-- {
		if to.X += direction; !g.fits(to) {
			break
		}
		g.piece.at = to
	}
	if g.piece.at == from {
		return false
	}
	g.piece.turnedLast = false
	g.noteMove()
	g.emit(Shifted, g.piece.at.X-from.X)
	return true
}

func (g *Game) autoRepeat(in Input) {
	if g.piece.kind != None && in.Pressed.Has(Left|Right) {
		g.piece.presses++
	}
	if g.rules.repeat == repeatConsole {
		g.repeatAsConsole(in)
	} else {
		g.repeatNewest(in)
	}
}

// directionOf is -1, 0 or 1. Right beats left.
func directionOf(buttons Buttons) int {
	switch {
	case buttons.Has(Right):
		return 1
	case buttons.Has(Left):
		return -1
	}
	return 0
}

func (g *Game) repeatNewest(in Input) {
	h, previous := g.rules.handling, g.direction
	pressed := directionOf(in.Pressed)
	switch {
	case pressed != 0:
		g.direction = pressed
	case !in.Held.Has(Left) || !in.Held.Has(Right):
		g.direction = directionOf(in.Held)
	}
	changed := g.direction != previous
	if g.charge++; g.direction == 0 || (changed || pressed != 0) && (!h.KeepDAS || previous == 0 || !changed) {
		g.charge = 0
	}
	if g.piece.kind == None || g.direction == 0 {
		return
	}
	switch repeating := g.charge >= h.DAS; {
	case repeating && h.ARR == 0:
		g.shift(g.direction, Width)
	case pressed != 0, repeating && (g.charge-h.DAS)%h.ARR == 0:
		g.shift(g.direction, 1)
	}
}

func (g *Game) repeatAsConsole(in Input) {
	h, direction := g.rules.handling, directionOf(in.Held)
	if g.piece.kind == None || in.Held.Has(SoftDrop) || direction == 0 {
		return
	}
	if in.Pressed.Has(Left | Right) {
		g.charge = 0
	} else {
		if g.charge++; g.charge < h.DAS {
			return
		}
		g.charge = h.DAS - h.ARR
	}
	if !g.shift(direction, 1) {
		g.charge = h.DAS
	}
}
