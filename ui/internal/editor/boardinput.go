package editor

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file paints an order's blocks, and lays parts in them.

// takeBoardKeys is takeGridKeys for an order. The cursor crosses from one block to the next.
func (e *Editor) takeBoardKeys(nav input.Nav) bool {
	blocks := e.work.CurrentOrder().Blocks
	e.cursorBlock = e.blockInHand()
	x, y := nav.Step()
	across := e.cursorBlock*forms.Size + e.cursor.X + x
	down := e.cursor.Y + y
	inside := across >= 0 && across < len(blocks)*forms.Size && down >= 0 && down < forms.Size
	switch {
	case nav.Has(input.Accept) && e.laying:
		e.layOrLift()
	case nav.Has(input.Accept):
		solid := blocks[e.cursorBlock].Solid()
		e.work.PaintOrder(e.cursorBlock, solid.With(e.cursor, !solid.At(e.cursor)), false)
		e.stage.Play(sound.Seat)
	case (x != 0 || y != 0) && inside:
		e.cursorBlock = across / forms.Size
		e.cursor = forms.Point{X: across % forms.Size, Y: down}
	default:
		return e.takePageKeys(nav)
	}
	return true
}

func (e *Editor) onBoard(at paint.Point, r paint.Rect) bool {
	_, _, found := e.boardCell(at, r)
	return found
}

// pointAtBoard acts on the block where a press starts. A press on a block that has been shrunk only enlarges it.
func (e *Editor) pointAtBoard(p input.Pointer, r paint.Rect) {
	grids, zoomed := e.boardGrids(r)
	if p.Pressed {
		block, cell, _ := e.boardCell(p.At, r)
		e.dragIsSpent = zoomed && block != e.blockInHand()
		e.cursorBlock = block
		e.cursor = cell
	}
	switch {
	case e.dragIsSpent:
	case e.laying:
		e.layOrLift()
		e.dragIsSpent = true
	default:
		block := e.blockInHand()
		e.stroke(p, grids[block], e.work.CurrentOrder().Blocks[block], func(solid forms.Form, sameDrag bool) {
			e.work.PaintOrder(block, solid, sameDrag)
		})
	}
}

// layOrLift takes out the part at the cursor or, if there is none, lays the one in hand there.
func (e *Editor) layOrLift() {
	e.stage.Withdraw(e.complaint)
	block := e.blockInHand()
	done := e.work.Lift(block, e.cursor) || e.work.Lay(block, e.part, e.cursor)
	if done {
		e.stage.Play(sound.Seat)
		return
	}
	e.stage.Play(sound.TurnRefused)
	if !e.work.CanCount(e.part.Shape, 1) {
		e.complain(fmt.Sprintf("A kit holds at most %d parts.", conveyor.MaxKitParts))
	} else {
		e.complain("That part needs more solid squares there. Turn it, or try another place.")
	}
}
