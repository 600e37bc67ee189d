package tetris

import (
	"math/bits"

	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// lock fixes the piece, clears and scores, and then ends the game or calls the next piece.
func (g *Game) lock() {
	r := g.rules
	at := g.piece.at
	piece := r.pieceAt(g.piece.kind, at)
	if !g.fits(at) {
		g.end(BlockOut, piece)
		return
	}
	lowest, highest := g.shape().Rows(at)
	lockedOut := r.lockOut && lowest >= VisibleRows || r.reachesBar(highest)
	spin := g.spin()
	efficient := g.ratePresses()
	if !efficient && r.goal.takesBack {
		g.takeBack()
		return
	}

	cleared := r.settle(&g.stack, piece.Kind, at)
	g.updateColours(piece, cleared)
	levelBefore := g.level
	outcome := g.scoreLock(cleared, spin)
	g.stats.count(outcome)
	g.countVisit()
	g.events = append(g.events, Event{Kind: Locked, Piece: piece, Clear: outcome})
	g.send(piece, outcome)
	if r.stageOf(g.level) > r.stageOf(levelBefore) {
		g.events = append(g.events, Event{Kind: LevelUp})
	}

	g.piece = falling{}
	g.softSpent = r.handling.SoftGuard
	pushedOut := false
	if cleared == 0 && !lockedOut {
		pushedOut = g.rise()
	}
	switch {
	case g.reachedGoal():
		g.end(GoalReached, Piece{})
	case lockedOut:
		g.end(LockOut, piece)
	case pushedOut:
		g.end(PushedOut, Piece{})
	default:
		g.startDelays(at, cleared)
	}
}

func (r *ruleSet) stageOf(level int) int { return level / max(1, r.levelsPerStage) }

// reachesBar reports whether a locked cell in row y ends the game.
func (r *ruleSet) reachesBar(y int) bool { return r.bar > 0 && y >= r.bar }

// startDelays begins the wait for the next piece, or brings it on at once if there is no wait.
func (g *Game) startDelays(lockedAt turning.Position, cleared well.Lines) {
	g.wait = g.rules.waits.entry(lockedAt)
	if cleared != 0 {
		clearDelay := g.rules.waits.clear(g.now)
		g.wiping.from = g.now
		g.wiping.to = g.now + clearDelay
		g.wait += clearDelay
	}
	if g.wait == 0 {
		g.nextPiece()
	}
}

// settle locks a piece into a stack and clears what the rules let it clear.
func (r *ruleSet) settle(stack *well.Well, kind Kind, at turning.Position) well.Lines {
	piece := r.piece(kind)
	stack.Place(piece.Shapes[at.State], at.X, at.Top)
	if r.keptRows > 0 {
		clear(stack.Rows[r.keptRows:])
	}
	if _, highest := piece.Rows(at); r.reachesBar(highest) {
		return 0
	}
	return stack.Clear()
}

// updateColours makes the colours follow what settle did to the stack, and keeps the cleared rows for the wipe.
func (s *state) updateColours(piece Piece, cleared well.Lines) {
	for _, cell := range piece.Cells {
		s.colours[cell.Y][cell.X] = piece.Kind
	}
	if s.rules.keptRows > 0 {
		clear(s.colours[s.rules.keptRows:])
	}
	s.wiping = wipe{rows: cleared}
	rest := cleared
	for i := range min(cleared.Count(), maxLines) {
		y := bits.TrailingZeros64(uint64(rest))
		s.wiping.cells[i] = s.colours[y]
		rest &^= 1 << y
	}
	well.Collapse(s.colours[:], cleared)
}

// scoreLock brings the streaks, lines, level and score up to date.
func (g *Game) scoreLock(rows well.Lines, spin Spin) Clear {
	c := Clear{Lines: rows.Count(), Rows: uint64(rows), Spin: spin}
	levelBefore := g.level
	if c.Lines == 0 {
		g.combo = 0
	} else {
		c.extendStreaks(&g.combo, &g.backToBack)
		g.backToBack = g.backToBack && g.rules.backToBack
		c.EmptyWell = g.stack.Height() == 0
		g.lines += c.Lines
		g.level = g.rules.levelOnClear(g.tally, c.Lines)
	}
	facts := lockFacts{Clear: c, levelBefore: levelBefore, softDropPoints: g.piece.softDropPoints, now: g.now}
	c.Points = g.rules.score(&g.tally, facts)
	g.score += c.Points
	return c
}

// extendStreaks adds a clear of some lines to the streaks, and notes in it those that it has continued.
func (c *Clear) extendStreaks(combo *int, backToBack *bool) {
	difficult := c.Lines >= maxLines || c.Spin != NoSpin
	c.Combo = *combo
	c.BackToBack = difficult && *backToBack
	*combo++
	*backToBack = difficult
}
