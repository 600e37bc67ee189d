package tetris

// An undoStep is a moment that Undo can return to. Steps never change, so
// clones share them, and the moves of one piece share one state.
type undoStep struct {
	earlier *undoStep
	state   *state
	piece   falling
}

// saveUndoStep adds a step if the tick made one: a new piece, or under undoMove any move.
func (g *Game) saveUndoStep() {
	if g.rules.undo == undoNothing || g.piece.kind == None {
		return
	}
	last := g.undos
	newPiece := last == nil || last.state.stats.Pieces != g.stats.Pieces
	everyMove := g.rules.undo == undoMove
	switch {
	case newPiece, everyMove && last.state.holdUsed != g.holdUsed:
		g.undos = &undoStep{earlier: last, state: new(g.state), piece: g.piece}
	case everyMove && last.piece.at != g.piece.at:
		g.undos = &undoStep{earlier: last, state: last.state, piece: g.piece}
	}
}

// undo goes back a step, and reports whether there was one.
func (g *Game) undo() bool {
	if g.undos == nil {
		return false
	}
	// Between pieces the newest step is still the one to return to.
	if g.piece.kind != None {
		if g.undos.earlier == nil {
			return false
		}
		g.undos = g.undos.earlier
	}
	g.state = *g.undos.state
	g.piece = g.undos.piece
	g.piece.softDropTicks = 0
	g.buffered = 0
	g.emit(Undone, 0)
	return true
}
