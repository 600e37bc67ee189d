package tetris

import (
	"math/bits"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// lock fixes the piece, clears and scores, and then ends the game or calls the next piece.
func (g *Game) lock() {
	r, p := g.rules, g.piece
	piece := r.pieceAt(p.kind, p.at)
	if !g.fits(p.at) {
		g.end(BlockOut, piece)
		return
	}
	lowest, highest := g.shape().Rows(p.at)
	spin := g.spin()
	g.ratePresses()

	rows := r.settle(&g.stack, p.kind, p.at)
	g.paint(piece, rows)
	levelBefore := g.level
	outcome := g.reckon(rows, spin)
	g.stats.count(outcome)
	g.countVisit()
	g.events = append(g.events, Event{Kind: Locked, Piece: piece, Clear: outcome})
	if stage := max(1, r.levelsPerStage); g.level/stage > levelBefore/stage {
		g.events = append(g.events, Event{Kind: LevelUp})
	}

	g.piece = falling{}
	switch {
	case g.reachedGoal():
		g.end(GoalReached, Piece{})
	case r.lockOut && lowest >= VisibleRows, r.bar > 0 && highest >= r.bar:
		g.end(LockOut, piece)
	default:
		g.wait = r.waits.entry(p.at)
		if rows != 0 {
			g.wiping.from, g.wiping.to = g.now, g.now+r.waits.clear(g.now)
			g.wait += g.wiping.to - g.now
		}
		if g.wait == 0 {
			g.nextPiece()
		}
	}
}

// paint makes the colours follow what settle did to the stack.
func (s *state) paint(piece Piece, cleared well.Lines) {
	for _, cell := range piece.Cells {
		if kept := s.rules.keptRows; kept == 0 || cell.Y < kept {
			s.colours[cell.Y][cell.X] = piece.Kind
		}
	}
	if kept := s.rules.keptRows; kept > 0 {
		clear(s.colours[kept:])
	}
	s.wiping = wipe{rows: cleared}
	for i, rest := 0, uint64(cleared); rest != 0 && i < len(s.wiping.cells); i, rest = i+1, rest&(rest-1) {
		s.wiping.cells[i] = s.colours[bits.TrailingZeros64(rest)]
	}
	well.Collapse(s.colours[:], cleared)
}

// reckon brings the streaks, lines, level and score up to date.
func (g *Game) reckon(rows well.Lines, spin Spin) Clear {
	c := Clear{Lines: bits.OnesCount64(uint64(rows)), Rows: uint64(rows), Spin: spin}
	levelBefore := g.level
	if c.Lines == 0 {
		g.combo = 0
	} else {
		difficult := g.rules.backToBack && (c.Lines >= 4 || spin != NoSpin)
		c.Combo, c.BackToBack, c.EmptyWell = g.combo, difficult && g.backToBack, g.stack.Height() == 0
		g.combo++
		g.backToBack = difficult
		g.lines += c.Lines
		g.level = g.rules.levelOnClear(g.tally, c.Lines)
	}
	c.Points = g.rules.score(&g.tally, lockFacts{c, levelBefore, g.piece.pushed, g.now})
	g.score += c.Points
	return c
}

// spin applies the three-corner rule. It finds the T's centre and nub from its
// cells, so it holds under every turning system.
func (s *state) spin() Spin {
	p := s.piece
	if !s.rules.spins || p.kind != T || !p.turnedLast {
		return NoSpin
	}
	shape := s.shape().Shapes[p.at.State]
	var sum forms.Point
	for cell := range shape.Cells() {
		sum = sum.Add(cell)
	}
	centre := forms.Point{X: (sum.X + 2) / 4, Y: (sum.Y + 2) / 4}
	nub := sum.Sub(forms.Point{X: 4 * centre.X, Y: 4 * centre.Y})

	around := s.stack.Window(p.at.X+centre.X-1, p.at.Top-centre.Y+1)
	const corners forms.Form = 0xA0A0
	const middle = 1
	beside := forms.Empty.
		With(forms.Point{X: middle + nub.X + nub.Y, Y: middle + nub.Y + nub.X}, forms.Present).
		With(forms.Point{X: middle + nub.X - nub.Y, Y: middle + nub.Y - nub.X}, forms.Present)
	switch {
	case (around & corners).Count() < 3:
		return NoSpin
	case around&beside == beside || p.farKick:
		return FullSpin
	}
	return MiniSpin
}
