package wellview

import (
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file warns that the game is about to be lost, and shows how it was.

// safeRows is how many rows must be free above the stack for the well not to show its warning stripes.
const safeRows = 3

func (v *View) ended() bool { return v.game.Reason() != "" }

func (v *View) inDanger() bool {
	_, threatened := v.nextIsThreatened()
	return threatened || !v.ended() && v.threatenedHeight() > tetris.VisibleRows-safeRows
}

// threatenedHeight is what the stack's height would be with all the incoming rows under it.
func (v *View) threatenedHeight() int {
	ready, waiting := v.game.Incoming()
	return v.game.Height() + ready + waiting
}

// nextIsThreatened returns where the next piece will spawn, and whether the stack is in its way or about to be.
func (v *View) nextIsThreatened() (tetris.Piece, bool) {
	next := v.game.Next()
	if len(next) == 0 || v.ended() {
		return tetris.Piece{}, false
	}
	spawn, threatened := v.game.SpawnOf(next[0])
	for _, at := range spawn.Cells {
		if below := v.game.Row(at.Y - 1)[at.X]; below != tetris.None {
			threatened = true
		}
	}
	return spawn, threatened
}

// heldHasNoRoom returns where the held piece would come back, and whether Hold would end the game there.
func (v *View) heldHasNoRoom() (tetris.Piece, bool) {
	held, _ := v.game.Held()
	spawn, blocked := v.game.SpawnOf(held)
	return spawn, blocked && !v.ended()
}

// drawWarnings crosses out where a piece may have no room, and the piece that lost the game.
func (v *View) drawWarnings() {
	c := v.canvas
	if next, threatened := v.nextIsThreatened(); threatened {
		v.warn(next)
	}
	if held, noRoom := v.heldHasNoRoom(); noRoom {
		v.warn(held)
	}
	if culprit, ok := v.game.Culprit(); ok {
		for _, at := range culprit.Cells {
			c.Wash(v.cell(at.X, at.Y), c.Bad)
		}
		v.crossOut(culprit, c.OnAccent)
	}
}

// warn crosses out a piece's cells on a dark ground, since the piece in play may be under them.
func (v *View) warn(piece tetris.Piece) {
	c := v.canvas
	for _, at := range piece.Cells {
		c.Disc(v.cell(at.X, at.Y).Middle(), v.well.Cell*0.38, c.Background.Fade(0.85))
	}
	v.crossOut(piece, c.Bad)
}

func (v *View) crossOut(piece tetris.Piece, color theme.Color) {
	if piece.Kind == tetris.None {
		return
	}
	for _, at := range piece.Cells {
		v.canvas.Icon(paint.IconCross, v.cell(at.X, at.Y).Middle(), v.well.Cell*0.7, color)
	}
}
