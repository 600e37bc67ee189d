package tetris

import (
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// This file has one well's side of Versus. Whoever plays two wells against each other
// steps both, and then gives each the Steps of the other's Attacked events through Receive.

const (
	// incomingWait is how long rows wait in the meter before they are ready to rise.
	incomingWait Ticks = 20
	// maxRise is the most rows that rise at one lock.
	maxRise = 8
)

// A meter is the rows that are on their way into a well.
type meter struct {
	// attacks has the oldest first. Clones share it, so it is copied before any change.
	attacks []attack
	// holes has no other use, so being attacked never changes the pieces.
	holes rng.Source
}

// An attack is rows that arrived together, and so have their hole in one column.
type attack struct {
	rows, hole int
	readyAt    Ticks
}

// Receive takes an attack of some rows of garbage from the other well. They wait a moment, and then rise under the
// stack as pieces lock, unless clears cancel them first. The attacks are the Steps of the other game's Attacked events.
// It does nothing in a mode other than Versus, or once the game is over.
func (g *Game) Receive(rows int) {
	if rows <= 0 || !g.rules.goal.attacks || g.reason != "" {
		return
	}
	m := &g.incoming
	arrived := attack{rows: rows, hole: m.holes.Below(Width), readyAt: g.now + incomingWait}
	m.attacks = append(slices.Clip(m.attacks), arrived)
}

// Incoming returns the rows that were received and have yet to rise: those that are ready, and those still waiting.
func (g *Game) Incoming() (ready, waiting int) {
	for _, a := range g.incoming.attacks {
		if a.readyAt <= g.now {
			ready += a.rows
		} else {
			waiting += a.rows
		}
	}
	return ready, waiting
}

// Sent returns the rows that the game's clears have sent in Versus, including those that went on cancelling.
func (g *Game) Sent() int { return g.sent }

// takeOldest removes up to some rows of the oldest attack, and returns what it removed.
func (m *meter) takeOldest(most int) attack {
	taken := m.attacks[0]
	if taken.rows <= most {
		m.attacks = m.attacks[1:]
		return taken
	}
	m.attacks = slices.Clone(m.attacks)
	m.attacks[0].rows -= most
	taken.rows = most
	return taken
}

// send spends a clear's rows on cancelling, and announces what is left for the opponent.
func (g *Game) send(piece Piece, outcome Clear) {
	rows := outcome.Attack()
	if rows == 0 || !g.rules.goal.attacks {
		return
	}
	g.sent += rows
	for rows > 0 && len(g.incoming.attacks) > 0 {
		rows -= g.incoming.takeOldest(rows).rows
	}
	g.events = append(g.events, Event{Kind: Attacked, Piece: piece, Steps: rows, Clear: outcome})
}

// rise brings in the rows that are ready, and reports whether they pushed a cell out of the top of the well.
func (g *Game) rise() (overflowed bool) {
	ready, _ := g.Incoming()
	rows := min(ready, maxRise)
	if rows == 0 {
		return false
	}
	overflowed = g.stack.Height()+rows > g.rules.ceiling
	for left := rows; left > 0; {
		taken := g.incoming.takeOldest(left)
		for range taken.rows {
			g.pushUp(taken.hole)
		}
		left -= taken.rows
	}
	g.events = append(g.events, Event{Kind: Rose, Steps: rows})
	return overflowed
}

// pushUp puts a row of garbage under the stack.
func (s *state) pushUp(hole int) {
	ceiling := s.rules.ceiling
	copy(s.stack.Rows[1:ceiling], s.stack.Rows[:])
	copy(s.colours[1:ceiling], s.colours[:])
	s.stack.Rows[0] = well.Full &^ well.Column(hole)
	s.colours[0] = garbageRow(hole)
}

// raiseLevelOnTime is for a mode whose level follows the clock.
func (g *Game) raiseLevelOnTime() {
	every := g.rules.goal.levelEvery
	if every > 0 && g.now%every == 0 && g.reason == "" {
		g.level++
		g.events = append(g.events, Event{Kind: LevelUp})
	}
}
