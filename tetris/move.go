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

// turnsByButton is in order of precedence, for buttons that are pressed together.
var turnsByButton = [...]struct {
	button Buttons
	turn   int
}{
	{TurnRight, turning.Right},
	{TurnLeft, turning.Left},
	{HalfTurn, turning.Half},
}

// turnFor picks the one turn that some buttons ask for, or 0.
func (r *ruleSet) turnFor(buttons Buttons) int {
	for _, choice := range &turnsByButton {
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
	if to.Top > g.piece.at.Top {
		g.noteLift()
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
	for range columns {
		to := g.piece.at
		to.X += direction
		if !g.fits(to) {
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

// autoRepeat shifts the piece for a press of left or right, and again while the button is held.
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

// repeatNewest follows the direction that was pressed last, for as long as it is held.
func (g *Game) repeatNewest(in Input) {
	h := &g.rules.handling
	previous := g.direction
	pressed := in.Pressed.Has(Left | Right)
	bothHeld := in.Held.Has(Left) && in.Held.Has(Right)
	switch {
	case pressed:
		g.direction = directionOf(in.Pressed)
	case !bothHeld:
		g.direction = directionOf(in.Held)
	}

	changed := g.direction != previous
	startsAnew := changed || pressed
	carriesOver := h.KeepDAS && changed && previous != 0
	if g.direction == 0 || startsAnew && !carriesOver {
		g.repeatTicks = 0
	} else {
		g.repeatTicks++
	}
	if g.direction != 0 && in.Pressed.Has(Charged) && g.rules.revision >= feelRevision {
		g.repeatTicks = max(g.repeatTicks, h.firstRepeat())
	}
	if g.piece.kind == None {
		return
	}

	columns := h.repeatsOn(g.repeatTicks)
	if g.piece.repeatCut > 0 {
		g.piece.repeatCut--
		columns = 0
	}
	if pressed {
		columns = max(columns, 1)
	}
	if columns > 0 {
		g.shift(g.direction, columns)
	}
}

func (g *Game) repeatAsConsole(in Input) {
	h := &g.rules.handling
	direction := directionOf(in.Held)
	if g.piece.kind == None || in.Held.Has(SoftDrop) || direction == 0 {
		return
	}
	if in.Pressed.Has(Left | Right) {
		g.repeatTicks = 0
	} else {
		g.repeatTicks++
		if g.repeatTicks < h.DAS {
			return
		}
		g.repeatTicks = h.DAS - h.ARR
	}
	moved := g.shift(direction, 1)
	if !moved {
		// A blocked piece tries again on every tick.
		g.repeatTicks = h.DAS
	}
}
