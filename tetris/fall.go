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
	s.piece.fallProgress += speed.rows * multiple
	rows := s.piece.fallProgress / speed.ticks
	s.piece.fallProgress %= speed.ticks
	return int(rows)
}

// fall is the last part of a tick: gravity, soft drop and the lock check.
func (g *Game) fall(in Input) {
	if g.softSpent {
		in.Held &^= SoftDrop
		in.Pressed &^= SoftDrop
	}
	soft := in.Held.Has(SoftDrop)
	g.timeSoftDrop(in)
	wanted := g.rowsDue(soft)
	fell := g.descend(wanted)

	switch {
	case g.rules.softDrop == softMultiplies && soft:
		g.score += int64(fell)
	case g.rules.softDrop == softPushes && g.piece.softDropTicks > 0:
		g.piece.softDropPoints += fell
	case g.rules.softDrop == softLocks && soft:
		g.piece.softDropPoints++
	}

	blocked := wanted > 0 && fell == 0
	mustLock := g.runLockTimer(soft, blocked)
	if mustLock {
		g.dropGuard = g.rules.handling.DropGuard
		g.lock()
	}
}

// timeSoftDrop counts the ticks of a soft drop that was pressed for this piece.
func (g *Game) timeSoftDrop(in Input) {
	p := &g.piece
	switch {
	case in.Pressed.Has(SoftDrop):
		p.softDropTicks = 1
		p.hang = 0
	case in.Held.Has(SoftDrop) && p.softDropTicks > 0:
		p.softDropTicks++
	default:
		p.softDropTicks = 0
	}
}

// rowsDue is how far gravity and soft drop together want the piece to fall on this tick.
func (g *Game) rowsDue(soft bool) int {
	switch rule := g.rules.softDrop; {
	case rule == softPushes:
		return g.consoleRows()
	case rule == softSteps && g.softStepIsDue(), rule == softLocks && soft:
		return max(1, g.gravityRows())
	case rule == softMultiplies && soft:
		return g.multipliedRows()
	}
	return g.gravityRows()
}

// softStepIsDue reports whether soft drop has just been pressed, or repeats on this tick.
func (g *Game) softStepIsDue() bool {
	sincePress := g.piece.softDropTicks - 1
	return sincePress == 0 || g.rules.handling.repeatsOn(sincePress) > 0
}

// multipliedRows is the rows due in a soft drop at the speed that the player chose.
func (g *Game) multipliedRows() int {
	multiple := g.rules.handling.SoftDrop
	switch {
	case multiple != InstantSoftDrop:
		return g.rowsAtSpeed(int64(multiple))
	case g.rules.lockDelay == 0:
		// With no lock delay an instant drop would lock a piece every other tick.
		return g.rowsAtSpeed(fastestSoftDrop)
	}
	return MaxRows
}

// consoleRows shares one timer between gravity and soft drop, as the NES does.
func (g *Game) consoleRows() int {
	p := &g.piece
	if p.softDropTicks <= 1 {
		p.softDropPoints = 0
	}
	rows := g.gravityRows()
	if p.hang > 0 {
		// The timer runs on while the piece hangs, so a row that came due waits.
		p.hang--
		if rows > 0 {
			p.fallProgress = g.rules.speedAt(g.level).ticks - 1
		}
		return 0
	}
	if p.softDropTicks > 0 && p.softDropTicks%2 == 0 {
		p.fallProgress = 0
		return max(rows, 1)
	}
	return rows
}

// descend lowers the piece by up to that many rows, and returns how many it fell.
func (g *Game) descend(rows int) int {
	fell := g.lower(rows)
	if fell > 0 {
		g.emit(Fell, fell)
	}
	return fell
}

// lower is descend without the event.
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

// bounceTicks is how soon after a hard drop another must be a bouncing switch, since no finger is so quick.
const bounceTicks = 3

func (g *Game) hardDrop() {
	if g.rules.revision >= feelRevision && g.rules.handling.DropGuard > 0 {
		g.dropGuard = bounceTicks
	}
	rows := g.lower(MaxRows)
	g.score += g.rules.hardDropPoints * int64(rows)
	g.emit(HardDropped, rows)
	g.lock()
}

// noteMove restarts the lock timer after a shift or a turn, under rules that allow it.
func (s *state) noteMove() {
	if s.rules.lockReset == ResetOnMove && s.piece.touchedDown {
		s.piece.resting = 0
		s.piece.resets++
	}
	s.noteLowest()
}

// noteLift restarts gravity after a kick upwards, which could otherwise be undone on the same tick.
// The limit keeps a piece from being held in the air for ever.
func (s *state) noteLift() {
	if s.rules.liftsHang && s.piece.lifts < maxResets {
		s.piece.fallProgress = 0
		s.piece.lifts++
	}
}

// noteLowest gives a piece that has reached a new lowest row its time and its moves back, under ResetOnMove.
func (s *state) noteLowest() {
	p := &s.piece
	lowest, _ := s.shape().Rows(p.at)
	if lowest >= p.lowest {
		return
	}
	p.lowest = lowest
	p.lifts = 0
	if s.rules.lockReset == ResetOnMove {
		p.resting = 0
		p.resets = 0
		p.touchedDown = false
	}
}

// noteRest reports whether the piece is at rest, and if so records that it has touched down.
func (s *state) noteRest() bool {
	resting := s.atRest()
	s.piece.touchedDown = s.piece.touchedDown || resting
	return resting
}

// runLockTimer counts a tick of rest, and reports whether the piece must lock now.
// A blocked piece is one that was due to fall and could not.
func (s *state) runLockTimer(soft, blocked bool) bool {
	r := s.rules
	if r.lockDelay == 0 {
		return blocked
	}
	atRest := s.noteRest()
	switch {
	case !atRest:
		return false
	case r.softDrop == softLocks && soft:
		return true
	case r.goal.relaxed:
		// There is no timer, so without a hard drop a soft drop must be able to lock the piece.
		return blocked && !r.hardDrop
	}
	s.piece.resting++
	return s.piece.resting >= r.lockDelay || s.piece.resets >= maxResets
}
