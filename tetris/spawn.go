package tetris

import "github.com/conveyor/conveyor/tetris/internal/turning"

const turnButtons = TurnRight | TurnLeft | HalfTurn

func (r *ruleSet) spawnPosition(kind Kind) turning.Position {
	at := turning.Position{X: turning.SpawnX}
	lowest, highest := r.piece(kind).Rows(at)
	top := r.spawn.y
	switch r.spawn.anchor {
	case lowestCell:
		top -= lowest
	case highestCell:
		top -= highest
	}
	// Another system's upright piece may be taller than the room above the well.
	at.Top = min(top, r.ceiling-1-highest)
	return at
}

// awaitPiece is a tick between two pieces.
func (g *Game) awaitPiece(in Input) {
	for _, next := range g.rules.order {
		g.act(next, in)
	}
	g.wait--
	if g.wait <= 0 {
		g.nextPiece()
	}
}

// buffer keeps a hold and the newest turn for the piece to come.
func (g *Game) buffer(a action, in Input) {
	switch {
	case a == doHold:
		g.buffered |= in.Pressed & Hold
	case a == doTurn && in.Pressed.Has(turnButtons):
		g.buffered = g.buffered&Hold | in.Pressed&turnButtons
	}
}

// nextPiece brings on the piece that follows a lock.
func (g *Game) nextPiece() {
	if rise := g.rules.levelOnSpawn; rise != nil {
		g.level = rise(g.level)
	}
	g.holdUsed = false
	g.wiping = wipe{}
	early := g.buffered
	g.buffered = 0

	switch g.rules.earlyInput {
	case earlyIgnored:
		g.spawn(g.take())
	case earlyHeld:
		kind, dealt := g.take()
		g.spawnTurned(kind, dealt, g.rules.turnFor(g.down))
	case earlyBuffered:
		g.spawn(g.take())
		if early.Has(Hold) && g.reason == "" {
			g.holdPiece()
		}
		if g.reason == "" {
			g.turn(early)
		}
	}
}

// spawn puts a piece at the top; dealt is false for one that returns from hold.
func (g *Game) spawn(kind Kind, dealt bool) { g.spawnTurned(kind, dealt, 0) }

// spawnTurned is spawn for a piece that comes already turned, if it fits that way.
func (g *Game) spawnTurned(kind Kind, dealt bool, turn int) {
	piece := g.rules.piece(kind)
	at := g.rules.spawnPosition(kind)
	turned := turning.Position{State: turn, X: at.X, Top: at.Top}
	if piece.Fits(&g.stack, turned) {
		at = turned
	}
	fits := piece.Fits(&g.stack, at)
	if fits && g.rules.spawn.drop && piece.Fits(&g.stack, below(at)) {
		at = below(at)
	}
	g.putInPlay(kind, at)
	if dealt {
		g.reportDealt()
	}
	if !fits && !g.rules.spawnInStack {
		g.end(BlockOut, g.rules.pieceAt(kind, at))
		return
	}
	if g.rules.spawn.gravity {
		g.descend(g.gravityRows())
	}
	g.noteRest()
}

func (g *Game) putInPlay(kind Kind, at turning.Position) {
	g.piece = falling{kind: kind, at: at, start: at, repeatCut: g.rules.handling.DASCut}
	g.piece.lowest, _ = g.rules.piece(kind).Rows(at)
}

func (g *Game) reportDealt() {
	g.stats.countDealt(g.piece.kind)
	g.emit(Dealt, 0)
}

// holdPiece is the Hold button.
func (g *Game) holdPiece() {
	if g.rules.hold == HoldOff || g.holdUsed {
		return
	}
	g.holdUsed = true
	g.softSpent = g.rules.handling.SoftGuard
	g.emit(Swapped, 0)
	outgoing := g.piece.kind
	switch {
	case g.rules.hold == HoldNext:
		incoming := g.queue.next[0]
		g.queue.next[0] = outgoing
		g.queue.returned = true
		g.spawn(incoming, true)
	case g.held == None:
		g.held = outgoing
		g.spawn(g.take())
	default:
		incoming := g.held
		g.held = outgoing
		g.spawn(incoming, false)
	}
}
