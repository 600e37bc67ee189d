package tetris

// maxResets is how many moves a piece gets after touching down, under ResetOnMove.
const maxResets = 15

// gravityRows runs gravity for a tick, and returns the rows due.
func (s *state) gravityRows() int {
	if !s.rules.falls {
		return 0
	}
	return s.rowsAtSpeed(1)
}

// rowsAtSpeed runs a tick at a multiple of the level's speed, and returns the rows due.
func (s *state) rowsAtSpeed(multiple int64) int {
	speed := s.rules.speedAt(s.level)
	s.piece.fallen += speed.rows * multiple
	rows := s.piece.fallen / speed.ticks
	s.piece.fallen %= speed.ticks
	return int(rows)
}

// fall is the last part of a tick: gravity, soft drop and the lock check.
func (g *Game) fall(in Input) {
	soft := in.Held.Has(SoftDrop)
	wanted := g.rowsDue(in)
	fell := g.descend(wanted)

	switch {
	case g.rules.softDrop == softMultiplies && soft:
		g.score += int64(fell)
	case g.rules.softDrop == softPushes && g.piece.pushing > 0:
		g.piece.pushed += fell
	case g.rules.softDrop == softLocks && soft:
		g.piece.pushed++
	}

	if g.mustLock(soft, wanted > 0 && fell == 0) {
		g.guard = g.rules.handling.DropGuard
		g.lock()
	}
}

// rowsDue is how far gravity and soft drop together want the piece to fall on this tick.
func (g *Game) rowsDue(in Input) int {
	p, h, soft := &g.piece, g.rules.handling, in.Held.Has(SoftDrop)
	switch {
	case in.Pressed.Has(SoftDrop):
		p.pushing, p.hang = 1, 0
	case soft && p.pushing > 0:
		p.pushing++
	default:
		p.pushing = 0
	}

	switch rule := g.rules.softDrop; {
	case rule == softPushes:
		return g.consoleRows()
	case rule == softSteps && (p.pushing == 1 || p.pushing > h.DAS && (p.pushing-1-h.DAS)%max(h.ARR, 1) == 0),
		rule == softLocks && soft:
		return max(1, g.gravityRows())
	case rule == softMultiplies && soft && h.SoftDrop == InstantSoftDrop && g.rules.lockDelay > 0:
		return MaxRows
	case rule == softMultiplies && soft && h.SoftDrop == InstantSoftDrop:
		// With no lock delay an instant drop would lock a piece every other tick.
		return g.rowsAtSpeed(fastestSoftDrop)
	case rule == softMultiplies && soft:
		return g.rowsAtSpeed(int64(h.SoftDrop))
	}
	return g.gravityRows()
}

// consoleRows shares one timer between gravity and soft drop, as the NES does.
func (g *Game) consoleRows() int {
	p := &g.piece
	if p.pushing <= 1 {
		p.pushed = 0
	}
	rows := g.gravityRows()
	if p.hang > 0 {
		// The timer runs on while the piece hangs, so a row that came due waits.
		p.hang--
		if rows > 0 {
			p.fallen = g.rules.speedAt(g.level).ticks - 1
		}
		return 0
	}
	if p.pushing > 0 && p.pushing%2 == 0 {
		p.fallen = 0
		return max(rows, 1)
	}
	return rows
}

// descend lowers the piece by up to that many rows, and returns how many it fell.
func (g *Game) descend(rows int) (fell int) {
	if fell = g.lower(rows); fell > 0 {
		g.emit(Fell, fell)
	}
	return fell
}

func (g *Game) lower(rows int) (fell int) {
	for ; fell < rows && !g.atRest(); fell++ {
		g.piece.at.Top--
	}
	if fell > 0 {
		g.piece.turnedLast = false
		if g.rules.lockReset == ResetOnFall {
			g.piece.resting = 0
		}
		g.noteLowest()
	}
	return fell
}

func (g *Game) hardDrop() {
	rows := g.lower(MaxRows)
	g.score += g.rules.hardDropPoints * int64(rows)
	g.emit(HardDropped, rows)
	g.lock()
}

// noteMove gives a shift or a turn its due on the lock timer.
func (s *state) noteMove() {
	if s.rules.lockReset == ResetOnMove && s.piece.touched {
		s.piece.resting = 0
		s.piece.resets++
	}
	s.noteLowest()
}

func (s *state) noteLowest() {
	p := &s.piece
	if lowest, _ := s.shape().Rows(p.at); lowest < p.lowest {
		p.lowest = lowest
		if s.rules.lockReset == ResetOnMove {
			p.resting, p.resets, p.touched = 0, 0, false
		}
	}
}

func (s *state) noteRest() bool {
	resting := s.atRest()
	s.piece.touched = s.piece.touched || resting
	return resting
}

func (s *state) mustLock(soft, blocked bool) bool {
	r, p := s.rules, &s.piece
	switch {
	case r.lockDelay == 0:
		return blocked
	case !s.noteRest():
		return false
	case r.softDrop == softLocks && soft:
		return true
	case r.goal.relaxed:
		// With neither a timer nor a hard drop, something else has to lock.
		return blocked && !r.hardDrop
	}
	p.resting++
	return p.resting >= r.lockDelay || p.resets >= maxResets
}
