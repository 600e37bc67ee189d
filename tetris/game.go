package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// The size of the well as the player sees it, and the most rows any rules give it.
const (
	Width       = well.Width
	VisibleRows = well.Visible
	MaxRows     = well.MaxHeight
)

// A Game is one game in play. Make it with New.
type Game struct {
	state
	controls
	now    Ticks
	undos  *undoStep
	events []Event
}

// Clone returns a copy that can be played on without changing g.
func (g *Game) Clone() *Game {
	clone := *g
	clone.events = nil
	return &clone
}

// Step plays one tick and returns what happened, in order. The slice is reused
// by the next Step. Once the game is over, Step does nothing.
func (g *Game) Step(in Input) []Event {
	g.events = g.events[:0]
	if g.reason != "" {
		return nil
	}
	in.Held |= in.Pressed
	in.Pressed |= in.Held &^ g.down
	g.down = in.Held
	g.now++
	g.queue.dealer.Tick()

	undone := false
	if in.Pressed.Has(Undo) {
		undone = g.undo()
	}
	if !undone {
		g.play(in)
		g.saveUndoStep()
	}
	g.raiseLevelOnTime()
	if limit := g.rules.goal.Time; limit > 0 && g.now >= limit && g.reason == "" {
		g.end(TimeUp, Piece{})
	}
	return g.events
}

func (g *Game) play(in Input) {
	g.countKeys(in.Pressed)
	if g.dropGuard > 0 {
		g.dropGuard--
		in.Pressed &^= HardDrop
	}
	if in.Pressed.Has(SoftDrop) {
		g.softSpent = false
	}
	if g.piece.kind == None {
		g.awaitPiece(in)
		return
	}
	piecesBefore := g.stats.Pieces
	for _, next := range g.rules.order {
		g.act(next, in)
	}
	// A piece that followed a hard drop has had no time to fall yet.
	if g.piece.kind != None && g.stats.Pieces == piecesBefore {
		g.fall(in)
	}
}

// act does one of a tick's actions, if its button asks for it.
func (g *Game) act(a action, in Input) {
	switch {
	case a == doShift:
		g.autoRepeat(in)
	case g.piece.kind == None:
		g.buffer(a, in)
	case a == doHold && in.Pressed.Has(Hold):
		g.holdPiece()
	case a == doHardDrop && in.Pressed.Has(HardDrop) && g.rules.hardDrop:
		g.hardDrop()
	case a == doTurn:
		g.turn(in.Pressed)
	}
}

// emit reports an event about the piece in play.
func (g *Game) emit(kind EventKind, steps int) {
	piece := g.rules.pieceAt(g.piece.kind, g.piece.at)
	g.events = append(g.events, Event{Kind: kind, Piece: piece, Steps: steps})
}

func (g *Game) end(reason Reason, culprit Piece) {
	g.reason = reason
	g.culprit = culprit
	g.piece = falling{}
	g.wiping = wipe{}
	g.events = append(g.events, Event{Kind: Ended, Piece: culprit})
}
