package tetris

import (
	"cmp"
	"slices"

	"github.com/conveyor/conveyor/tetris/internal/finder"
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// Revision returns the revision of the rules in play.
func (g *Game) Revision() int { return g.rules.revision }

// Ticks returns how many ticks have been played.
func (g *Game) Ticks() Ticks { return g.now }

// Score returns the points so far.
func (g *Game) Score() int64 { return g.score }

// Lines returns the lines cleared so far.
func (g *Game) Lines() int { return g.lines }

// Level returns the level, as the rules count it.
func (g *Game) Level() int { return g.level }

// Grade returns the grade, or "" under rules that have none.
func (g *Game) Grade() string {
	if g.rules.grade == nil {
		return ""
	}
	return g.rules.grade(g.tally)
}

// Stats returns the counts so far.
func (g *Game) Stats() Stats { return g.stats }

// Goal returns what the game is played towards.
func (g *Game) Goal() Goal { return g.rules.goal.Goal }

// GarbageLeft returns how many rows still hold a Garbage cell.
func (g *Game) GarbageLeft() int { return g.garbageLeft() }

// Reason returns why the game ended, or "" while it goes on.
func (g *Game) Reason() Reason { return g.reason }

// Culprit returns the piece that topped out, if one did.
func (g *Game) Culprit() (Piece, bool) { return g.culprit, g.culprit.Kind != None }

// Buttons returns the buttons that do something in this game.
func (g *Game) Buttons() Buttons {
	r := g.rules
	buttons := Left | Right | SoftDrop
	for _, b := range [...]Buttons{TurnRight, TurnLeft, HalfTurn} {
		if r.turnFor(b) != 0 {
			buttons |= b
		}
	}
	if r.hardDrop {
		buttons |= HardDrop
	}
	if r.hold != HoldOff {
		buttons |= Hold
	}
	if r.undo != undoNothing {
		buttons |= Undo
	}
	return buttons
}

// Bar returns the lowest row in which a locked cell ends the game, under rules that have one.
func (g *Game) Bar() (y int, ok bool) { return g.rules.bar, g.rules.bar > 0 }

// Height returns the number of rows up to the highest locked cell.
func (g *Game) Height() int { return g.stack.Height() }

// Row returns the locked cells of row y. Cleared rows go on the tick of the lock.
func (g *Game) Row(y int) [Width]Kind {
	if y < 0 || y >= MaxRows {
		return [Width]Kind{}
	}
	return g.colours[y]
}

// A Wipe is a clear whose delay is still running.
type Wipe struct {
	// Rows has bit y set for each row that is going.
	Rows            uint64
	Elapsed, Length Ticks
	// Before is the visible well as the piece locked.
	Before [VisibleRows][Width]Kind
}

// Wipe returns the clear to show, if one is under way.
func (g *Game) Wipe() (Wipe, bool) {
	w := &g.wiping
	if g.now >= w.to {
		return Wipe{}, false
	}
	shown := Wipe{Rows: uint64(w.rows), Elapsed: g.now - w.from, Length: w.to - w.from}
	clearedBelow := 0
	for y := range shown.Before {
		if w.rows.Has(y) {
			shown.Before[y] = w.cells[min(clearedBelow, len(w.cells)-1)]
			clearedBelow++
		} else {
			shown.Before[y] = g.colours[y-clearedBelow]
		}
	}
	return shown, true
}

// Piece returns the piece in play. There is none between pieces or after the end.
func (g *Game) Piece() (Piece, bool) {
	if g.piece.kind == None {
		return Piece{}, false
	}
	return g.rules.pieceAt(g.piece.kind, g.piece.at), true
}

// Ghost returns where the piece would land, if the rules show that now.
func (g *Game) Ghost() (Piece, bool) {
	if g.piece.kind == None || !g.rules.showsGhost(g.level) {
		return Piece{}, false
	}
	return g.rules.pieceAt(g.piece.kind, g.shape().Dropped(&g.stack, g.piece.at)), true
}

// LockTimer returns how long the piece has rested, and how long it may.
func (g *Game) LockTimer() (rested, limit Ticks) { return g.piece.resting, g.rules.lockDelay }

// Held returns the piece in the hold slot, and whether Hold has been spent on this piece.
func (g *Game) Held() (kind Kind, spent bool) { return g.held, g.holdUsed }

// Next returns the pieces that the rules show ahead, soonest first.
func (g *Game) Next() []Kind { return slices.Clone(g.queue.next[:g.rules.previews]) }

// SpawnOf returns where a piece of that kind would appear, and whether the stack is in its way.
func (g *Game) SpawnOf(kind Kind) (p Piece, blocked bool) {
	if !kind.isPiece() {
		return Piece{}, false
	}
	at := g.rules.spawnPosition(kind)
	return g.rules.pieceAt(kind, at), !g.rules.piece(kind).Fits(&g.stack, at)
}

// Placements lists every place where the piece in play can come to rest by
// shifting, turning and falling, if time were no object. No two cover the same cells.
func (g *Game) Placements() []Piece {
	p := g.piece
	if p.kind == None {
		return nil
	}
	f := g.rules.finderOf(p.kind)
	var search finder.Search
	search.Run(f, new(g.stack.Pack()), g.rules.ceiling, p.at)
	rests := make([]turning.Position, 0, search.Count())
	for place := range search.All {
		rests = append(rests, f.Position(place))
	}
	slices.SortFunc(rests, fromTheFloorUp)
	placements := make([]Piece, len(rests))
	for i, at := range rests {
		placements[i] = g.rules.pieceAt(p.kind, at)
	}
	return placements
}

// fromTheFloorUp is the order of Placements. It must stay as it is, since callers break ties by it.
func fromTheFloorUp(a, b turning.Position) int {
	return cmp.Or(cmp.Compare(a.Top, b.Top), cmp.Compare(a.State, b.State), cmp.Compare(b.X, a.X))
}
